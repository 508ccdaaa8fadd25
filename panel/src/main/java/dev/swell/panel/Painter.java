package dev.swell.panel;

import static org.lwjgl.nuklear.Nuklear.NK_ANTI_ALIASING_ON;
import static org.lwjgl.nuklear.Nuklear.NK_CONVERT_SUCCESS;
import static org.lwjgl.nuklear.Nuklear.NK_FORMAT_COUNT;
import static org.lwjgl.nuklear.Nuklear.NK_FORMAT_FLOAT;
import static org.lwjgl.nuklear.Nuklear.NK_FORMAT_R8G8B8A8;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_ATTRIBUTE_COUNT;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_COLOR;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_POSITION;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_TEXCOORD;
import static org.lwjgl.nuklear.Nuklear.nk__draw_begin;
import static org.lwjgl.nuklear.Nuklear.nk__draw_next;
import static org.lwjgl.nuklear.Nuklear.nk_buffer_clear;
import static org.lwjgl.nuklear.Nuklear.nk_buffer_free;
import static org.lwjgl.nuklear.Nuklear.nk_buffer_init;
import static org.lwjgl.nuklear.Nuklear.nk_buffer_init_fixed;
import static org.lwjgl.nuklear.Nuklear.nk_convert;

import dev.swell.webgpu.BlendState;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.FilterMode;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuObject;
import dev.swell.webgpu.IndexFormat;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPassEncoder;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.VertexBufferLayout;
import dev.swell.webgpu.VertexFormat;
import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkConvertConfig;
import org.lwjgl.nuklear.NkDrawCommand;
import org.lwjgl.nuklear.NkDrawVertexLayoutElement;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Draws Nuklear's triangles over a picture, through buffers that are made once. */
final class Painter implements AutoCloseable {
    /** As many as 16-bit indices reach. */
    private static final int MAX_VERTICES = 1 << 16;

    private static final int VERTEX_BYTES = 20;
    private static final int UV_OFFSET = 8;
    private static final int COLOR_OFFSET = 16;
    private static final int CURVE_SEGMENTS = 16;

    private final ByteBuffer vertices = BufferUtils.createByteBuffer(MAX_VERTICES * VERTEX_BYTES);
    private final ByteBuffer indices = BufferUtils.createByteBuffer(MAX_VERTICES * 4 * Short.BYTES);
    private final NkDrawVertexLayoutElement.Buffer layout = NkDrawVertexLayoutElement.create(4);
    private final NkConvertConfig config = NkConvertConfig.create();
    private final NkBuffer commands = NkBuffer.create();
    private final GpuBuffer vertexBuffer;
    private final GpuBuffer indexBuffer;
    private final Texture glyphs;
    private final Sampler sampler;
    private final RenderPipeline pipeline;

    Painter(Gpu gpu, TextureFormat format, Fonts fonts, NkAllocator allocator) {
        layout.get(0).set(NK_VERTEX_POSITION, NK_FORMAT_FLOAT, 0);
        layout.get(1).set(NK_VERTEX_TEXCOORD, NK_FORMAT_FLOAT, UV_OFFSET);
        layout.get(2).set(NK_VERTEX_COLOR, NK_FORMAT_R8G8B8A8, COLOR_OFFSET);
        layout.get(3).set(NK_VERTEX_ATTRIBUTE_COUNT, NK_FORMAT_COUNT, 0);
        config.vertex_layout(layout)
                .vertex_size(VERTEX_BYTES)
                .vertex_alignment(Float.BYTES)
                .tex_null(fonts.white)
                .circle_segment_count(CURVE_SEGMENTS)
                .arc_segment_count(CURVE_SEGMENTS)
                .curve_segment_count(CURVE_SEGMENTS)
                .global_alpha(1)
                .shape_AA(NK_ANTI_ALIASING_ON)
                .line_AA(NK_ANTI_ALIASING_ON);
        nk_buffer_init(commands, allocator, 4096);

        vertexBuffer = gpu.createBuffer(vertices.capacity(), BufferUsage.VERTEX, BufferUsage.COPY_DST);
        indexBuffer = gpu.createBuffer(indices.capacity(), BufferUsage.INDEX, BufferUsage.COPY_DST);
        glyphs = fonts.texture;
        sampler = gpu.createSampler(new SamplerDescriptor().filter(FilterMode.LINEAR));
        try (ShaderModule shader = gpu.createShaderModule(ShaderSource.load(Painter.class, "panel.wgsl"))) {
            pipeline = gpu.createRenderPipeline(new RenderPipelineDescriptor(shader)
                    .constant("SRGB_TARGET", format.isSrgb() ? 1 : 0)
                    .vertexBuffer(new VertexBufferLayout(VERTEX_BYTES)
                            .attribute(0, VertexFormat.FLOAT32X2, 0)
                            .attribute(1, VertexFormat.FLOAT32X2, UV_OFFSET)
                            .attribute(2, VertexFormat.UNORM8X4, COLOR_OFFSET))
                    .target(format, BlendState.ALPHA));
        }
    }

    /** Draws what the context has laid out. */
    void paint(NkContext context, Texture target) {
        nk_buffer_clear(commands);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            NkBuffer vertexOutput = NkBuffer.calloc(stack);
            NkBuffer indexOutput = NkBuffer.calloc(stack);
            nk_buffer_init_fixed(vertexOutput, vertices);
            nk_buffer_init_fixed(indexOutput, indices);
            if (nk_convert(context, commands, vertexOutput, indexOutput, config) != NK_CONVERT_SUCCESS) {
                return; // More than any screen's worth of rows and text.
            }
            vertexBuffer.write(0, MemoryUtil.memSlice(vertices, 0, (int) vertexOutput.allocated()));
            indexBuffer.write(0, MemoryUtil.memSlice(indices, 0, Math.ceilDiv((int) indexOutput.allocated(), 4) * 4));
        }

        RenderPassDescriptor over = new RenderPassDescriptor(new ColorAttachment(target).load());
        target.gpu().submit(encoder -> encoder.renderPass(over, pass -> draw(context, pass, target)));
    }

    private void draw(NkContext context, RenderPassEncoder pass, Texture target) {
        pass.setPipeline(pipeline)
                .bind("size", new float[] {target.width(), target.height()})
                .bind("glyphs", glyphs)
                .bind("bilinear", sampler)
                .setVertexBuffer(0, vertexBuffer)
                .setIndexBuffer(indexBuffer, IndexFormat.UINT16);
        int first = 0;
        for (NkDrawCommand command = nk__draw_begin(context, commands);
                command != null;
                command = nk__draw_next(command, commands, context)) {
            NkRect clip = command.clip_rect();
            int left = Math.clamp(Math.round(clip.x()), 0, target.width());
            int top = Math.clamp(Math.round(clip.y()), 0, target.height());
            int right = Math.clamp(Math.round(clip.x() + clip.w()), left, target.width());
            int bottom = Math.clamp(Math.round(clip.y() + clip.h()), top, target.height());
            if (command.elem_count() > 0 && right > left && bottom > top) {
                pass.setScissorRect(left, top, right - left, bottom - top)
                        .drawIndexed(command.elem_count(), 1, first, 0, 0);
            }
            first += command.elem_count();
        }
    }

    @Override
    public void close() {
        List.of(pipeline, sampler, indexBuffer, vertexBuffer).forEach(GpuObject::close);
        nk_buffer_free(commands);
    }
}
