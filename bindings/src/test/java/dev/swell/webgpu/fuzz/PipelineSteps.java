package dev.swell.webgpu.fuzz;

import dev.swell.webgpu.BindGroupDescriptor;
import dev.swell.webgpu.BindGroupLayout;
import dev.swell.webgpu.BindGroupLayoutDescriptor;
import dev.swell.webgpu.BlendFactor;
import dev.swell.webgpu.BlendOperation;
import dev.swell.webgpu.BlendState;
import dev.swell.webgpu.BufferBindingType;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.CompareFunction;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.CullMode;
import dev.swell.webgpu.DepthStencilState;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.IndexFormat;
import dev.swell.webgpu.Pipeline;
import dev.swell.webgpu.PipelineLayout;
import dev.swell.webgpu.PipelineLayoutDescriptor;
import dev.swell.webgpu.PolygonMode;
import dev.swell.webgpu.PrimitiveTopology;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerBindingType;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.ShaderStage;
import dev.swell.webgpu.StencilOperation;
import dev.swell.webgpu.StorageTextureAccess;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureSampleType;
import dev.swell.webgpu.TextureViewDimension;
import dev.swell.webgpu.VertexBufferLayout;
import dev.swell.webgpu.VertexFormat;
import dev.swell.webgpu.VertexStepMode;
import java.util.Arrays;

/** Random shaders, layouts, pipelines and bind groups. Labels tell later steps which of them fit together. */
final class PipelineSteps {
    private static final String WGSL = """
            @group(0) @binding(0) var<storage, read_write> values: array<u32>;
            @group(0) @binding(1) var<uniform> tint: vec4f;
            @group(0) @binding(2) var picture: texture_2d<f32>;
            @group(0) @binding(3) var nearest: sampler;
            override scale = 1u;
            @compute @workgroup_size(scale) fn count(@builtin(global_invocation_id) id: vec3u) {
                values[id.x] += 1;
            }
            @vertex fn place(@location(0) at: vec2f) -> @builtin(position) vec4f { return vec4f(at, 0, 1); }
            @fragment fn shade() -> @location(0) vec4f { return tint * textureSample(picture, nearest, vec2f()); }
            """;

    private final Step step;
    private final Dice dice;

    PipelineSteps(Step step) {
        this.step = step;
        dice = step.dice;
    }

    void run() {
        switch (dice.below(16)) {
            case 0 -> step.call("createShaderModule", this::createModule);
            case 1, 2 -> step.call("createBindGroupLayout", this::createGroupLayout);
            case 3, 4 -> step.call("createPipelineLayout", this::createPipelineLayout);
            case 5 -> step.call("createComputePipeline", this::createComputePipeline);
            case 6, 7 -> step.call("createRenderPipeline", this::createRenderPipeline);
            case 8 -> step.call("getBindGroupLayout", this::getGroupLayout);
            default -> step.call("createBindGroup", this::createBindGroup);
        }
    }

    private String kind() {
        return dice.oneOf("compute", "render");
    }

    private void createModule() {
        var code = new StringBuilder(WGSL);
        if (dice.wild()) {
            int at = dice.below(code.length());
            code.replace(at, at + dice.below(6), dice.oneOf("", "(", "1", "\0", "é", "\t/*", "\r", "vec3u"));
        }
        ShaderSource source = dice.wild()
                ? dice.oneOf(
                        ShaderSource.glsl(dice.oneOf(ShaderStage.values()), "#version 450\nvoid main() {}"),
                        ShaderSource.glsl(ShaderStage.VERTEX, code.toString()),
                        ShaderSource.spirv(new int[dice.below(8)]))
                : ShaderSource.wgsl(code.toString());
        step.keep(step.gpu.createShaderModule(source.label(dice.label())));
    }

    private void createGroupLayout() {
        String kind = kind();
        var layout = new BindGroupLayoutDescriptor().label(kind);
        if (kind.equals("compute")) {
            layout.buffer(dice.number(0), dice.constant(BufferBindingType.STORAGE));
        } else {
            layout.buffer(1, dice.constant(BufferBindingType.UNIFORM), true, dice.size(0))
                    .texture(2, dice.constant(TextureSampleType.FLOAT), dice.constant(TextureViewDimension.D2))
                    .sampler(dice.number(3), dice.constant(SamplerBindingType.FILTERING));
        }
        if (dice.wild()) {
            layout.storageTexture(
                    dice.number(4),
                    dice.oneOf(StorageTextureAccess.values()),
                    dice.oneOf(TextureFormat.values()),
                    dice.oneOf(TextureViewDimension.values()),
                    dice.oneOf(ShaderStage.values()));
        }
        if (dice.wild()) {
            layout.multisampledTexture(5, dice.oneOf(TextureSampleType.values()));
        }
        step.keep(step.gpu.createBindGroupLayout(layout));
    }

    private void createPipelineLayout() {
        String kind = kind();
        var groups = new BindGroupLayout[Math.clamp(dice.number(1), 0, 12)];
        Arrays.setAll(groups, i -> step.labelled(BindGroupLayout.class, kind));
        var layout = new PipelineLayoutDescriptor(groups).label(kind);
        if (step.gpu.features().contains(Feature.PUSH_CONSTANTS) || dice.wild()) {
            ShaderStage stage = kind.equals("compute") ? ShaderStage.COMPUTE : ShaderStage.FRAGMENT;
            layout.pushConstants(dice.number(16), stage, dice.constant(stage));
        }
        step.keep(step.gpu.createPipelineLayout(layout));
    }

    private void createComputePipeline() {
        ShaderModule module = step.pick(ShaderModule.class, any -> true);
        var descriptor = dice.wild()
                ? new ComputePipelineDescriptor(module, dice.label())
                : new ComputePipelineDescriptor(module);
        if (!dice.wild()) {
            descriptor.layout(step.labelled(PipelineLayout.class, "compute"));
        }
        descriptor.constant(dice.wild() ? dice.label() : "scale", dice.real(dice.number(2)));
        step.keep(step.gpu.createComputePipeline(descriptor));
    }

    private void createRenderPipeline() {
        boolean depth = dice.oneIn(3);
        int samples = dice.oneOf(1, 1, 4);
        var descriptor = new RenderPipelineDescriptor(step.pick(ShaderModule.class, any -> true))
                .label(depth + " " + samples)
                .vertexBuffer(new VertexBufferLayout(dice.number(8))
                        .stepMode(dice.constant(VertexStepMode.VERTEX))
                        .attribute(dice.number(0), dice.constant(VertexFormat.FLOAT32X2), dice.number(0)))
                .topology(dice.constant(PrimitiveTopology.TRIANGLE_LIST))
                .cullMode(dice.constant(CullMode.NONE))
                .polygonMode(dice.constant(PolygonMode.FILL))
                .conservative(dice.wild())
                .unclippedDepth(dice.wild())
                .alphaToCoverage(dice.wild())
                .sampleCount(dice.number(samples));
        for (int i = Math.min(dice.number(1), 12); i > 0; i--) {
            if (dice.wild()) {
                descriptor.target(null);
                continue;
            }
            descriptor.target(
                    dice.constant(Step.COLOR),
                    BlendState.of(
                            dice.constant(BlendFactor.ONE),
                            dice.constant(BlendOperation.ADD),
                            dice.constant(BlendFactor.ZERO)));
        }
        if (!dice.wild()) {
            descriptor.layout(step.labelled(PipelineLayout.class, "render"));
        }
        if (dice.wild()) {
            descriptor.stripIndexFormat(dice.oneOf(IndexFormat.values())).vertexBuffer(new VertexBufferLayout(0));
        }
        if (depth) {
            StencilOperation pass = dice.constant(StencilOperation.KEEP);
            descriptor.depthStencil(new DepthStencilState(dice.constant(Step.DEPTH))
                    .depthWriteEnabled(dice.oneIn(2))
                    .depthBias(dice.number(0), dice.real(0), dice.real(0))
                    .stencil(dice.constant(CompareFunction.ALWAYS), pass, pass, pass));
        }
        step.keep(step.gpu.createRenderPipeline(descriptor));
    }

    private void getGroupLayout() {
        Pipeline pipeline = dice.oneIn(2)
                ? step.pick(ComputePipeline.class, any -> true)
                : step.pick(RenderPipeline.class, any -> true);
        step.keep(pipeline.getBindGroupLayout(dice.number(0)));
    }

    private void createBindGroup() {
        String kind = kind();
        var group = new BindGroupDescriptor(step.labelled(BindGroupLayout.class, kind)).label(kind);
        if (kind.equals("compute")) {
            group.entry(dice.number(0), step.buffer(BufferUsage.STORAGE));
        } else {
            group.entry(1, step.buffer(BufferUsage.UNIFORM).range(dice.size(0), dice.size(16)))
                    .entry(2, step.view(Step.COLOR, 1))
                    .entry(dice.number(3), step.pick(Sampler.class, any -> true));
        }
        step.keep(step.gpu.createBindGroup(group));
    }
}
