package dev.swell.webgpu.hazards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.swell.webgpu.BindGroupLayout;
import dev.swell.webgpu.BindGroupLayoutDescriptor;
import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.ColorWrite;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.DepthStencilState;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.IndexFormat;
import dev.swell.webgpu.MapMode;
import dev.swell.webgpu.QueryType;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.ShaderStage;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureSampleType;
import dev.swell.webgpu.TextureViewDescriptor;
import dev.swell.webgpu.TextureViewDimension;
import dev.swell.webgpu.ValidationException;
import dev.swell.webgpu.VertexBufferLayout;
import dev.swell.webgpu.VertexFormat;
import dev.swell.webgpu.VertexStepMode;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Zero, absent and undefined values, on most of which wgpu aborts. */
final class ValueHazards extends Hazards {
    public void noEnumCanSayUndefined() {
        assertThat(Stream.of(
                                TextureFormat.class,
                                VertexFormat.class,
                                IndexFormat.class,
                                VertexStepMode.class,
                                QueryType.class,
                                TextureViewDimension.class,
                                ShaderStage.class,
                                BufferUsage.class,
                                ColorWrite.class,
                                MapMode.class)
                        .flatMap(type -> Stream.of(type.getEnumConstants()))
                        .map(Object::toString))
                .noneMatch(name -> name.matches("UNDEFINED|NONE|.*NOT_USED|FORCE32"));
    }

    public void everyFormatIsOneThatWgpuKnows() {
        List<String> refused = new ArrayList<>();
        for (TextureFormat format : TextureFormat.values()) {
            try {
                gpu.createTexture(120, 120, format).view();
            } catch (ValidationException e) {
                refused.add(e.getMessage());
            }
        }
        assertThat(refused).allMatch(message -> message.contains("feature"));
        var layout = new VertexBufferLayout(16);
        RenderPipelineDescriptor pipeline = red();
        for (VertexFormat format : VertexFormat.values()) {
            layout.attribute(0, format, 0);
        }
        // wgpu converts every format before it sees the clash.
        assertRefused(() -> gpu.createRenderPipeline(pipeline.vertexBuffer(layout)), "same location");
    }

    public void nullInPlaceOfAValueOrAResource() {
        BindGroupLayout layout = doubler().getBindGroupLayout(0);
        GpuBuffer buffer = gpu.createBuffer(16, BufferUsage.MAP_READ);
        List<ThrowingCallable> calls = List.of(
                () -> gpu.createTexture(1, 1, null),
                () -> gpu.createBuffer(4, (BufferUsage) null),
                () -> gpu.createQuerySet(null, 1),
                () -> gpu.createShaderModule((String) null),
                () -> gpu.createBindGroup(layout, (BindingResource) null),
                () -> gpu.submit(null),
                () -> buffer.map(null),
                () -> ShaderSource.glsl(null, ""),
                () -> new VertexBufferLayout(4).stepMode(null),
                () -> new VertexBufferLayout(4).attribute(0, null, 0),
                () -> new BindGroupLayoutDescriptor().buffer(0, null),
                () -> new BindGroupLayoutDescriptor().texture(0, TextureSampleType.FLOAT, null));
        calls.forEach(call -> assertThatNullPointerException().isThrownBy(call));
    }

    public void rangesOfSizeZero() {
        GpuBuffer empty = buffer("empty", 0, BufferUsage.STORAGE, BufferUsage.VERTEX, BufferUsage.INDEX);
        assertRefused(() -> doubler().createBindGroup(0, empty), "'empty'", "size 0");
        gpu.submit(commands -> commands.renderPass(
                texture("target"), pass -> pass.setVertexBuffer(0, empty).setIndexBuffer(empty, IndexFormat.UINT16)));
        GpuBuffer kept = gpu.createBuffer(new int[] {1});
        gpu.submit(commands -> commands.clearBuffer(empty).clearBuffer(kept, 0, 0));
        assertThat(kept.readInts()).containsExactly(1);
    }

    public void stridesAndCountsOfZero() {
        Texture texture = texture("picture");
        GpuBuffer rows = gpu.createBuffer(1024);
        refuseCommands(c -> c.copyBufferToTexture(rows, 0, 0, texture.region()), "bytesPerRow 0");
        refuseCommands(c -> c.copyTextureToBuffer(texture.region(), rows, 0, 256, 0), "rowsPerImage 0");
        assertRefused(() -> texture.region().write(MemorySegment.ofArray(new int[16]), 0), "bytesPerRow 0");
        assertRefused(() -> texture.createView(new TextureViewDescriptor().mipLevels(0, 0)), "mip levels 0");
        assertRefused(() -> texture.createView(new TextureViewDescriptor().arrayLayers(0, 0)), "array layers 0");
        assertRefused(() -> gpu.createSampler(new SamplerDescriptor().maxAnisotropy(0)), "maxAnisotropy 0");
        assertRefused(() -> gpu.createRenderPipeline(red().sampleCount(0)), "sampleCount 0");
    }

    public void wholeSizeInACopy() {
        refuseCommands(c -> c.copyBufferToBuffer(gpu.createBuffer(4), 0, gpu.createBuffer(4), 0, -1), "-1 bytes");
    }

    public void depthWritesOnAFormatWithoutDepth() {
        var stencilOnly = new DepthStencilState(TextureFormat.STENCIL8).depthWriteEnabled(true);
        assertRefused(() -> gpu.createRenderPipeline(red().depthStencil(stencilOnly)), "needs a format with depth");
    }

    public void depthSliceOnAFlatView() {
        var pass = new RenderPassDescriptor(new ColorAttachment(texture("flat")).depthSlice(0));
        refuseCommands(c -> c.renderPass(pass, _ -> {}), "'flat'", "depthSlice");
    }

    /** Load and store operations, depth writes, entry points, step modes and limits all have real defaults. */
    public void everythingLeftAtItsDefault() {
        Texture color = texture("color");
        Texture depth = gpu.createTexture(4, 4, TextureFormat.DEPTH32_FLOAT);
        RenderPipeline pipeline = gpu.createRenderPipeline(
                red().depthStencil(new DepthStencilState(depth.format())).vertexBuffer(new VertexBufferLayout(4)));
        var targets =
                new RenderPassDescriptor(new ColorAttachment(color)).depthStencil(new DepthStencilAttachment(depth));
        GpuBuffer vertices = gpu.createBuffer(12, BufferUsage.VERTEX);
        gpu.createSampler(new SamplerDescriptor());
        gpu.submit(c -> c.renderPass(
                targets,
                pass -> pass.setPipeline(pipeline).setVertexBuffer(0, vertices).draw(3)));
        assertThat(color.readInts()).containsOnly(0xff0000ff);
        assertThat(depth.readFloats()).containsOnly(0.5f);
    }
}
