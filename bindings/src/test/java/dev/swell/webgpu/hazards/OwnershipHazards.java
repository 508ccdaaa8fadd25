package dev.swell.webgpu.hazards;

import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.swell.webgpu.BindGroup;
import dev.swell.webgpu.BindGroupLayout;
import dev.swell.webgpu.BindGroupLayoutDescriptor;
import dev.swell.webgpu.BufferBindingType;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuObject;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.IndexFormat;
import dev.swell.webgpu.PipelineLayout;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.QueryType;
import dev.swell.webgpu.RenderBundle;
import dev.swell.webgpu.RenderBundleDescriptor;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPassEncoder;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerBindingType;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureSampleType;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDimension;
import dev.swell.webgpu.support.Shaders;
import java.util.List;
import java.util.function.Consumer;

/** Every place that takes an object, given one that is closed, of another device, or null. */
final class OwnershipHazards extends Hazards {
    private static final String SHADER = Shaders.RED + "@compute @workgroup_size(1) fn main() {}";

    /** One object of each kind. */
    private record Kit(
            GpuBuffer buffer,
            Texture texture,
            TextureView view,
            TextureView depth,
            Sampler sampler,
            ShaderModule module,
            BindGroupLayout groupLayout,
            BindGroup group,
            PipelineLayout layout,
            ComputePipeline compute,
            RenderPipeline render,
            QuerySet timestamps,
            QuerySet occlusion,
            RenderBundle bundle) {
        static final Kit NULLS =
                new Kit(null, null, null, null, null, null, null, null, null, null, null, null, null, null);

        static Kit on(Gpu gpu) {
            ShaderModule module = gpu.createShaderModule(SHADER);
            BindGroupLayout groupLayout = gpu.createBindGroupLayout(new BindGroupLayoutDescriptor());
            return new Kit(
                    gpu.createBuffer(
                            1024,
                            BufferUsage.UNIFORM,
                            BufferUsage.VERTEX,
                            BufferUsage.INDEX,
                            BufferUsage.INDIRECT,
                            BufferUsage.QUERY_RESOLVE),
                    gpu.createTexture(1, 1, COLOR),
                    gpu.createTexture(1, 1, COLOR).view(),
                    gpu.createTexture(1, 1, TextureFormat.DEPTH32_FLOAT).view(),
                    gpu.createSampler(new SamplerDescriptor()),
                    module,
                    groupLayout,
                    gpu.createBindGroup(groupLayout),
                    gpu.createPipelineLayout(),
                    gpu.createComputePipeline(new ComputePipelineDescriptor(module)),
                    gpu.createRenderPipeline(new RenderPipelineDescriptor(module).target(COLOR)),
                    gpu.createQuerySet(QueryType.TIMESTAMP, 2),
                    gpu.createQuerySet(QueryType.OCCLUSION, 1),
                    gpu.createRenderBundle(new RenderBundleDescriptor(COLOR), _ -> {}));
        }

        List<GpuObject> all() {
            return List.of(
                    buffer,
                    texture,
                    view,
                    depth,
                    sampler,
                    module,
                    groupLayout,
                    group,
                    layout,
                    compute,
                    render,
                    timestamps,
                    occlusion,
                    bundle);
        }
    }

    public void closedObjects() {
        Kit closed = Kit.on(gpu);
        closed.all().forEach(GpuObject::close);
        closed.all().forEach(GpuObject::close);
        uses().forEach(use -> assertRefused(() -> use.accept(closed), "used after it was closed"));
        List<Runnable> ownMethods = List.of(
                () -> closed.buffer().write(0, new int[1]),
                closed.buffer()::readBytes,
                () -> closed.texture().write(new int[1]),
                closed.texture()::readBytes,
                closed.timestamps()::read,
                () -> closed.compute().getBindGroupLayout(0));
        ownMethods.forEach(call -> assertRefused(call, "used after it was closed"));
        closed.all().forEach(object -> assertRefused(object::handle, object + ": used after it was closed"));
    }

    public void objectsOfAnotherDevice() {
        try (Gpu other = Gpu.open(
                new GpuOptions().requiredFeatures(Feature.TIMESTAMP_QUERY).label("other"))) {
            Kit foreign = Kit.on(other);
            uses().forEach(use -> assertRefused(() -> use.accept(foreign), "belongs to device 'other'"));
        }
    }

    public void nulls() {
        uses().forEach(use -> assertThatNullPointerException().isThrownBy(() -> use.accept(Kit.NULLS)));
    }

    /** The control: each use is valid, so the cases above fail for their own reason. */
    public void soundObjects() {
        Kit sound = Kit.on(gpu);
        uses().forEach(use -> use.accept(sound));
    }

    private List<Consumer<Kit>> uses() {
        Kit own = Kit.on(gpu);
        var entry = new BindGroupLayoutDescriptor();
        BindGroupLayout layout = gpu.createBindGroupLayout(entry.buffer(0, BufferBindingType.UNIFORM)
                .texture(1, TextureSampleType.FLOAT, TextureViewDimension.D2)
                .sampler(2, SamplerBindingType.FILTERING));
        return List.of(
                k -> gpu.createBindGroup(k.groupLayout()),
                k -> gpu.createBindGroup(layout, k.buffer(), own.view(), own.sampler()),
                k -> gpu.createBindGroup(layout, own.buffer(), k.view(), own.sampler()),
                k -> gpu.createBindGroup(layout, own.buffer(), k.texture(), own.sampler()),
                k -> gpu.createBindGroup(layout, own.buffer(), own.view(), k.sampler()),
                k -> gpu.createPipelineLayout(k.groupLayout()),
                k -> gpu.createComputePipeline(new ComputePipelineDescriptor(k.module())),
                k -> gpu.createComputePipeline(new ComputePipelineDescriptor(own.module()).layout(k.layout())),
                k -> gpu.createRenderPipeline(new RenderPipelineDescriptor(k.module()).target(COLOR)),
                k -> gpu.createRenderPipeline(red().fragment(k.module())),
                k -> gpu.createRenderPipeline(red().layout(k.layout())),
                k -> gpu.createRenderBundle(new RenderBundleDescriptor(COLOR), draws -> draws.setPipeline(k.render())),
                k -> gpu.submit(c -> c.clearBuffer(k.buffer())),
                k -> gpu.submit(c -> c.copyBufferToBuffer(k.buffer(), own.buffer())),
                k -> gpu.submit(c -> c.copyBufferToBuffer(own.buffer(), k.buffer())),
                k -> gpu.submit(c ->
                        c.copyBufferToTexture(k.buffer(), 0, 256, own.texture().region())),
                k -> gpu.submit(c -> c.copyTextureToBuffer(k.texture().region(), own.buffer(), 0, 256)),
                k -> gpu.submit(c -> c.copyTextureToTexture(own.texture(), k.texture())),
                k -> gpu.submit(c -> c.writeTimestamp(k.timestamps(), 0)),
                k -> gpu.submit(c -> c.resolveQuerySet(k.timestamps(), 0, 0, own.buffer(), 0)),
                k -> gpu.submit(c -> c.resolveQuerySet(own.timestamps(), 0, 0, k.buffer(), 0)),
                k -> gpu.submit(c -> c.renderPass(k.view(), _ -> {})),
                k -> begin(new RenderPassDescriptor().depthStencil(new DepthStencilAttachment(k.depth()))),
                k -> begin(new RenderPassDescriptor(new ColorAttachment(own.view())).occlusionQuerySet(k.occlusion())),
                k -> begin(new RenderPassDescriptor(new ColorAttachment(own.view()))
                        .timestampWrites(k.timestamps(), 0, 1)),
                k -> compute(pass -> pass.setPipeline(k.compute())),
                k -> compute(pass -> pass.setBindGroup(0, k.group())),
                k -> compute(pass -> pass.setPipeline(own.compute()).dispatchWorkgroupsIndirect(k.buffer(), 0)),
                k -> draw(pass -> pass.setPipeline(k.render())),
                k -> draw(pass -> pass.setVertexBuffer(0, k.buffer())),
                k -> draw(pass -> pass.setIndexBuffer(k.buffer(), IndexFormat.UINT16)),
                k -> draw(pass -> pass.setPipeline(own.render()).drawIndirect(k.buffer(), 0)),
                k -> draw(pass -> pass.executeBundles(k.bundle())));
    }

    private void begin(RenderPassDescriptor pass) {
        gpu.submit(commands -> commands.renderPass(pass, _ -> {}));
    }

    private void compute(Consumer<ComputePassEncoder> dispatches) {
        gpu.submit(commands -> commands.computePass(dispatches));
    }

    private void draw(Consumer<RenderPassEncoder> draws) {
        gpu.submit(commands -> commands.renderPass(texture("target"), draws));
    }
}
