package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.internal.EffectFiles;
import dev.swell.webgpu.FilterMode;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDimension;
import dev.swell.webgpu.internal.source.Includes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Copies a texture into one of another size or format. What a texture stores is taken to be sRGB, in any format. */
final class Resampler implements AutoCloseable {
    private record Variant(TextureFormat source, TextureFormat target, int taps, boolean linear, boolean enlarges) {}

    private final Gpu gpu;
    private final Sampler bilinear;
    private final Map<Variant, RenderPipeline> pipelines = new HashMap<>();

    Resampler(Gpu gpu) {
        this.gpu = gpu;
        bilinear = gpu.createSampler(new SamplerDescriptor().filter(FilterMode.LINEAR));
    }

    /** Refuses a texture of the caller's that holds no flat picture. */
    static void requirePicture(TextureView view) {
        TextureFormat format = view.format();
        if (view.dimension() != TextureViewDimension.D2 || view.texture().sampleCount() > 1) {
            throw new SwellException(view + " is not one flat image; give a view of one layer, or resolve its samples");
        }
        if (format.hasDepth() || format.hasStencil() || format.name().endsWith("INT")) {
            throw new SwellException(view + " is " + format + ", which holds no colours; use a UNORM or FLOAT format");
        }
    }

    /**
     * Returns a job that leaves the source's values in the target, each the mean of taps by taps samples. An 8-bit
     * source that is smaller than the target keeps its edges.
     *
     * @param linear whether to store linear light
     */
    Job copy(TextureView source, TextureView target, int taps, boolean linear) {
        Variant variant = new Variant(
                source.format(),
                target.format(),
                taps,
                linear || target.format().isSrgb(),
                source.width() < target.width() || source.height() < target.height());
        return new Job.Render(
                pipelines.computeIfAbsent(variant, this::compile), List.of(source, bilinear), target, null);
    }

    private static boolean holdsFloats(TextureFormat format) {
        return format.name().endsWith("_FLOAT");
    }

    private RenderPipeline compile(Variant variant) {
        String wgsl = EffectFiles.own("host/resample.wgsl").read()
                + Includes.standard("color").read()
                + "fn source_at(uv: vec2f) -> vec4f { return %s(uv); }"
                        .formatted(
                                holdsFloats(variant.source())
                                        ? "blended"
                                        : variant.enlarges() ? "enlarged" : "sampled");
        try (ShaderModule module = gpu.createShaderModule(wgsl)) {
            return gpu.createRenderPipeline(new RenderPipelineDescriptor(module)
                    .fragment(module)
                    .target(variant.target())
                    .constant("TAPS", variant.taps())
                    .constant("LINEAR_SOURCE", variant.source().isSrgb() ? 1 : 0)
                    .constant("LINEAR_TARGET", variant.linear() ? 1 : 0)
                    .label(variant.enlarges() ? "enlarge" : "resample"));
        }
    }

    @Override
    public void close() {
        pipelines.values().forEach(RenderPipeline::close);
        bilinear.close();
    }
}
