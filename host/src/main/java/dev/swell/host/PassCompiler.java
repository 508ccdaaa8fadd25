package dev.swell.host;

import static dev.swell.webgpu.internal.access.SourceAccess.SOURCES;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.internal.wgsl.WgslErrors;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.BackendType;
import dev.swell.webgpu.BindGroupLayout;
import dev.swell.webgpu.BindGroupLayoutDescriptor;
import dev.swell.webgpu.BufferBindingType;
import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.DeviceLostException;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuException;
import dev.swell.webgpu.Pipeline;
import dev.swell.webgpu.PipelineLayout;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.SamplerBindingType;
import dev.swell.webgpu.ShaderException;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.ShaderStage;
import dev.swell.webgpu.StorageTextureAccess;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureSampleType;
import dev.swell.webgpu.TextureViewDimension;
import dev.swell.webgpu.internal.source.Line;
import java.util.Locale;

/** Makes the pipeline of one of an effect's passes, and places a mistake in the user's file. Thread-safe. */
final class PassCompiler {
    private final Gpu gpu;
    private final Effect effect;
    private final FloatTargets floatTargets;

    PassCompiler(Gpu gpu, Effect effect) {
        this.gpu = gpu;
        this.effect = effect;
        floatTargets = FloatTargets.of(gpu);
    }

    /**
     * Tells whether a pass runs in a compute pipeline. Lavapipe runs a fragment shader faster, and some GPUs run
     * one many times slower than the same code in a compute shader.
     */
    boolean computes(Pass pass) {
        if (!(pass.work() instanceof Pass.Draw draw)) {
            return true;
        }
        if (effect.pipeline() == PipelineKind.COMPUTE && draw.fragmentOnly() != null) {
            throw new SwellException(pass.name() + " uses " + draw.fragmentOnly()
                    + ", which a compute pipeline cannot run; use --pipeline render");
        }
        if (draw.target() != null && !floatTargets.canRenderTo(Resources.format(draw.target()))) {
            if (draw.fragmentOnly() != null) {
                throw LineErrors.at(
                        pass.line(),
                        pass.name() + " uses " + draw.fragmentOnly()
                                + ", which on this adapter cannot draw in 32-bit floats; do without it, or draw in rgba16float");
            }
            return true;
        }
        return switch (effect.pipeline()) {
            case RENDER -> false;
            case COMPUTE -> true;
            case AUTO ->
                draw.fragmentOnly() == null
                        && draw.preferred() != Pass.Entry.FRAGMENT
                        && gpu.adapter().type() != AdapterType.CPU;
        };
    }

    /** Compiles a pass that draws in this format, into a tile or the whole of a picture of this size. */
    Pipeline compile(Pass pass, Settings settings, TextureFormat format, boolean tiled, Extent size) {
        Pass.Output output = new Pass.Output(
                format.name().toLowerCase(Locale.ROOT).replace("_", ""),
                effect.keepsAlpha() || (pass.work() instanceof Pass.Draw draw && draw.target() != null),
                tiled,
                size,
                gpu.adapter().backend() == BackendType.D3D12,
                gpu.debugger().isChecking());
        boolean compute = computes(pass);
        Pass.Code code = pass.coder().write(compute ? Pass.Entry.COMPUTE : Pass.Entry.FRAGMENT, settings, output);
        try (BindGroupLayout bindings = gpu.createBindGroupLayout(layout(pass, compute, format, tiled));
                ShaderModule module = module(code, compute ? ShaderStage.COMPUTE : ShaderStage.FRAGMENT);
                PipelineLayout layout = gpu.createPipelineLayout(bindings)) {
            if (compute) {
                ComputePipelineDescriptor descriptor = new ComputePipelineDescriptor(module, code.entryPoint());
                return gpu.createComputePipeline(descriptor.layout(layout).label(pass.name()));
            }
            Pass.Code vertexCode = pass.coder().write(Pass.Entry.VERTEX, settings, output);
            try (ShaderModule vertex = module(vertexCode, ShaderStage.VERTEX)) {
                RenderPipelineDescriptor descriptor = new RenderPipelineDescriptor(vertex, vertexCode.entryPoint())
                        .fragment(module, code.entryPoint())
                        .target(format);
                return gpu.createRenderPipeline(descriptor.layout(layout).label(pass.name()));
            }
        } catch (DeviceLostException e) {
            String reason = "the GPU's driver gave up the device while it compiled " + pass.name();
            throw new SwellException(
                    String.valueOf(LineErrors.at(pass.line(), reason).getMessage()), e);
        } catch (GpuException e) {
            Line line = e instanceof ShaderException refusal ? SOURCES.line(refusal) : null;
            if (line != null && e instanceof ShaderException refusal) {
                // GLSL has been rewritten, so its columns are not the user's.
                throw code.glsl()
                        ? LineErrors.at(line, refusal.reason())
                        : WgslErrors.explain(effect.program(), line, refusal.column(), refusal.reason());
            }
            throw LineErrors.at(pass.line(), String.valueOf(e.getMessage()));
        }
    }

    private ShaderModule module(Pass.Code code, ShaderStage stage) {
        ShaderSource source = code.glsl() ? ShaderSource.glsl(stage, code.text()) : ShaderSource.wgsl(code.text());
        return gpu.createShaderModule(SOURCES.placed(source, code.lines()).label(effect.name()));
    }

    private BindGroupLayoutDescriptor layout(Pass pass, boolean compute, TextureFormat output, boolean tiled) {
        BindGroupLayoutDescriptor layout = new BindGroupLayoutDescriptor().label(pass.name());
        ShaderStage stage = compute ? ShaderStage.COMPUTE : ShaderStage.FRAGMENT;
        pass.bindings().forEach((binding, resource) -> {
            switch (resource) {
                case Resource.BuiltIn.FRAME -> layout.buffer(binding, BufferBindingType.UNIFORM);
                case Resource.BuiltIn.RIPPLES -> layout.buffer(binding, BufferBindingType.READ_ONLY_STORAGE, stage);
                case Resource.OfWater.MAPS, Resource.OfWater.TRAINS ->
                    layout.texture(binding, TextureSampleType.FLOAT, TextureViewDimension.D2_ARRAY, stage);
                case Resource.OfWater.NOISE, Resource.OfWater.BED ->
                    layout.texture(binding, TextureSampleType.FLOAT, TextureViewDimension.D2, stage);
                case Resource.OfWater.SAMPLER -> layout.sampler(binding, SamplerBindingType.FILTERING, stage);
                case Resource.Sampler sampler ->
                    layout.sampler(
                            binding,
                            sampler.smooth() ? SamplerBindingType.FILTERING : SamplerBindingType.NON_FILTERING,
                            stage);
                case Resource.BuiltIn.PARAMS, Resource.BuiltIn.TURN, Resource.OfWater.UNIFORM ->
                    layout.buffer(binding, BufferBindingType.UNIFORM, stage);
                case Resource.Table _ -> layout.buffer(binding, BufferBindingType.READ_ONLY_STORAGE, stage);
                case Resource.Uniform _ -> layout.buffer(binding, BufferBindingType.UNIFORM, stage);
                case Resource.Image slot -> layout.texture(binding, TextureSampleType.FLOAT, slot.shape(), stage);
                case Resource.Target target -> layout.texture(binding, sampleType(target), target.shape(), stage);
                case Resource.Measured(Resource.Target target) ->
                    layout.texture(binding, sampleType(target), target.shape(), stage);
                case Resource.Writable(Resource.Target target, var _) ->
                    layout.storageTexture(
                            binding, StorageTextureAccess.WRITE_ONLY, Resources.format(target), target.shape(), stage);
                case Resource.Storage _ -> layout.buffer(binding, BufferBindingType.STORAGE, stage);
                case Resource.DriverData data ->
                    layout.buffer(
                            binding,
                            Resource.isOpen(data.layout())
                                    ? BufferBindingType.READ_ONLY_STORAGE
                                    : BufferBindingType.UNIFORM,
                            stage);
            }
        });
        boolean inPieces = switch (pass.work()) {
            case Pass.Dispatch dispatch -> dispatch.divisible();
            case Pass.Launch launch -> launch.divisible();
            case Pass.Draw _ -> compute || tiled;
        };
        if (inPieces) {
            layout.buffer(Pass.PIECE_BINDING, BufferBindingType.UNIFORM, stage);
        }
        if (compute && pass.work() instanceof Pass.Draw) {
            layout.storageTexture(
                    Pass.OUTPUT_BINDING, StorageTextureAccess.WRITE_ONLY, output, TextureViewDimension.D2, stage);
        }
        return layout;
    }

    private TextureSampleType sampleType(Resource.Target target) {
        return target.format().endsWith("32float") && !gpu.features().contains(Feature.FLOAT32_FILTERABLE)
                ? TextureSampleType.UNFILTERABLE_FLOAT
                : TextureSampleType.FLOAT;
    }
}
