package dev.swell.benchmarks.library;

import dev.swell.webgpu.BindGroup;
import dev.swell.webgpu.BindGroupLayout;
import dev.swell.webgpu.BindGroupLayoutDescriptor;
import dev.swell.webgpu.BufferBindingType;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.DepthStencilState;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.VertexBufferLayout;
import dev.swell.webgpu.VertexFormat;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.stream.IntStream;

/** What both APIs draw: a row of tiny triangles, so that the GPU has next to nothing to do. */
final class Scene {
    static final int MESHES = 16;
    static final int DRAWS = 10_000;
    /** The alignment of dynamic offsets that every adapter accepts. */
    private static final int SLOT_BYTES = 256;

    private static final String COUNT = """
            @group(0) @binding(0) var<storage, read_write> frames: u32;
            @compute @workgroup_size(1) fn count() { frames += 1; }
            """;

    private static final String DRAW = """
            @group(0) @binding(0) var<uniform> shift: vec2f;
            @vertex fn place(@location(0) corner: vec2f) -> @builtin(position) vec4f {
                return vec4f(corner + shift, 0.5, 1);
            }
            @fragment fn shade() -> @location(0) vec4f { return vec4f(shift, 1, 1); }
            """;

    record Mesh(BindGroup group, GpuBuffer vertices, GpuBuffer indices) {}

    final Gpu gpu;
    final MemorySegment uniformData = Arena.ofAuto().allocate((long) MESHES * SLOT_BYTES, Long.BYTES);
    final GpuBuffer uniforms;
    final GpuBuffer frameCount;
    final ComputePipeline counter;
    final BindGroup counterGroup;
    final RenderPipeline pipeline;
    final List<Mesh> meshes;
    final Texture color;
    final Texture depth;
    final RenderPassDescriptor targets;

    Scene(Gpu gpu) {
        this.gpu = gpu;
        for (int mesh = 0; mesh < MESHES; mesh++) {
            uniformData.set(ValueLayout.JAVA_FLOAT, offset(mesh), 2f * mesh / MESHES);
        }
        uniforms = gpu.createBuffer(uniformData, BufferUsage.UNIFORM);
        frameCount = gpu.createBuffer(Integer.BYTES);
        counter = gpu.createComputePipeline(COUNT);
        counterGroup = counter.createBindGroup(0, frameCount);
        color = gpu.createTexture(64, 64, TextureFormat.RGBA8_UNORM);
        depth = gpu.createTexture(64, 64, TextureFormat.DEPTH32_FLOAT);
        targets = new RenderPassDescriptor(new ColorAttachment(color)).depthStencil(new DepthStencilAttachment(depth));
        BindGroupLayout layout = gpu.createBindGroupLayout(
                new BindGroupLayoutDescriptor().buffer(0, BufferBindingType.UNIFORM, true, 2 * Float.BYTES));
        pipeline = gpu.createRenderPipeline(new RenderPipelineDescriptor(gpu.createShaderModule(DRAW))
                .layout(gpu.createPipelineLayout(layout))
                .vertexBuffer(new VertexBufferLayout(2 * Float.BYTES).attribute(0, VertexFormat.FLOAT32X2, 0))
                .target(color.format())
                .depthStencil(new DepthStencilState(depth.format())));
        meshes = IntStream.range(0, MESHES)
                .mapToObj(mesh -> new Mesh(
                        gpu.createBindGroup(layout, uniforms.range(0, SLOT_BYTES)),
                        gpu.createBuffer(new float[] {-1, 0, -0.9f, 0, -1, 0.1f}, BufferUsage.VERTEX),
                        gpu.createBuffer(new int[] {0, 1, 2}, BufferUsage.INDEX)))
                .toList();
    }

    /** The dynamic offset of a draw's uniforms. */
    static int offset(int draw) {
        return draw % MESHES * SLOT_BYTES;
    }
}
