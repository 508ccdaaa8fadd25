package dev.swell.host;

import dev.swell.host.internal.ShaderFile;
import dev.swell.webgpu.FilterMode;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureView;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Copies a texture into one of another size or format. Thread-safe. */
final class Resampler implements AutoCloseable {
    private record Variant(TextureFormat format, int taps, boolean decode) {}

    private final Gpu gpu;
    private final Sampler bilinear;
    private final Map<Variant, RenderPipeline> pipelines = new ConcurrentHashMap<>();

    Resampler(Gpu gpu) {
        this.gpu = gpu;
        bilinear = gpu.createSampler(new SamplerDescriptor().filter(FilterMode.LINEAR));
    }

    /** Returns a job that leaves the source's values in the target, each the mean of taps by taps samples. */
    Job copy(TextureView source, TextureView target, int taps, BindGroups groups) {
        boolean decode = target.format().isSrgb() && !source.format().isSrgb();
        RenderPipeline pipeline = pipelines.computeIfAbsent(new Variant(target.format(), taps, decode), this::compile);
        return new Job.Render(
                pipeline, groups.get(pipeline.getBindGroupLayout(0), Map.of(0, source, 1, bilinear)), target);
    }

    private RenderPipeline compile(Variant variant) {
        String wgsl = ShaderFile.InJar.own("host/resample.wgsl").read()
                + ShaderFile.InJar.own("library/color.wgsl").read();
        try (ShaderModule module = gpu.createShaderModule(wgsl)) {
            return gpu.createRenderPipeline(new RenderPipelineDescriptor(module)
                    .fragment(module)
                    .target(variant.format())
                    .constant("TAPS", variant.taps())
                    .constant("SRGB_TARGET", variant.decode() ? 1 : 0)
                    .label("resample"));
        }
    }

    @Override
    public void close() {
        pipelines.values().forEach(RenderPipeline::close);
        bilinear.close();
    }
}
