package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUIndexFormat_Undefined;
import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_PrimitiveStateExtras;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateRenderPipeline;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUColorTargetState;
import dev.swell.webgpu.ffi.WGPUFragmentState;
import dev.swell.webgpu.ffi.WGPUMultisampleState;
import dev.swell.webgpu.ffi.WGPUPrimitiveState;
import dev.swell.webgpu.ffi.WGPUPrimitiveStateExtras;
import dev.swell.webgpu.ffi.WGPURenderPipelineDescriptor;
import dev.swell.webgpu.ffi.WGPUVertexBufferLayout;
import dev.swell.webgpu.ffi.WGPUVertexState;
import dev.swell.webgpu.internal.guards.QuietExit;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.ObjectKind;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a {@link RenderPipeline}. The default draws a list of filled triangles, culls none, and takes one sample.
 * It needs at least one {@link #target} or a {@link #depthStencil}.
 */
public final class RenderPipelineDescriptor extends PipelineDescriptor<RenderPipelineDescriptor> {
    private record Target(
            @Nullable TextureFormat format, @Nullable BlendState blend, List<ColorWrite> channels) {
        boolean isWritable() {
            return format != null && !channels.isEmpty();
        }
    }

    private final Stage vertex;
    private @Nullable Stage fragment;
    private boolean withoutFragment;

    /** Each takes the shader's inputs that it feeds out of a list of those still unfed. */
    private final List<Function<List<ShaderReflection.Location>, VertexBufferLayout>> buffers = new ArrayList<>();

    private boolean fedByName;
    private final List<Target> targets = new ArrayList<>();
    private PrimitiveTopology topology = PrimitiveTopology.TRIANGLE_LIST;
    private @Nullable IndexFormat stripIndexFormat;
    private FrontFace frontFace = FrontFace.CCW;
    private CullMode cullMode = CullMode.NONE;
    private PolygonMode polygonMode = PolygonMode.FILL;
    private boolean conservative;
    private boolean unclippedDepth;
    private @Nullable DepthStencilState depthStencil;
    private int sampleCount = 1;
    private int sampleMask = -1;
    private boolean alphaToCoverage;

    /** Runs the module's only vertex entry point, and its only fragment entry point if it has one. */
    public RenderPipelineDescriptor(ShaderModule module) {
        vertex = new Stage(ShaderStage.VERTEX, module, null);
    }

    /** Runs the named vertex entry point, and the module's only fragment entry point if it has one. */
    public RenderPipelineDescriptor(ShaderModule module, String vertexEntryPoint) {
        vertex = new Stage(ShaderStage.VERTEX, module, requireNonNull(vertexEntryPoint));
    }

    /** Runs the only fragment entry point of {@code module}. */
    public RenderPipelineDescriptor fragment(ShaderModule module) {
        fragment = new Stage(ShaderStage.FRAGMENT, module, null);
        return this;
    }

    /** Runs the named fragment entry point of {@code module}. */
    public RenderPipelineDescriptor fragment(ShaderModule module, String entryPoint) {
        fragment = new Stage(ShaderStage.FRAGMENT, module, requireNonNull(entryPoint));
        return this;
    }

    /** Runs no fragment shader, even if the module's would discard or write depth. There must be no targets. */
    public RenderPipelineDescriptor withoutFragment() {
        fragment = null;
        withoutFragment = true;
        return this;
    }

    /** Adds the layout of the next vertex buffer slot, from 0. */
    public RenderPipelineDescriptor vertexBuffer(VertexBufferLayout layout) {
        requireNonNull(layout);
        buffers.add(inputs -> {
            inputs.removeIf(input -> layout.feeds(input.location()));
            return layout;
        });
        return this;
    }

    /**
     * Adds the next vertex buffer slot, which holds a struct for each vertex. Its members feed the shader's inputs of the
     * same names, and the columns of a matrix {@code model} feed {@code model0}, {@code model1} and so on.
     *
     * @param layout from {@link DataLayout#vertices}, or a shader's own struct or array of structs
     */
    public RenderPipelineDescriptor vertices(DataLayout layout) {
        return byName(VertexFields.of(layout, VertexStepMode.VERTEX));
    }

    /** Adds the next vertex buffer slot, which holds a struct for each instance. See {@link #vertices}. */
    public RenderPipelineDescriptor instances(DataLayout layout) {
        return byName(VertexFields.of(layout, VertexStepMode.INSTANCE));
    }

    private RenderPipelineDescriptor byName(VertexFields fields) {
        fedByName = true;
        buffers.add(fields::feed);
        return this;
    }

    /** Adds the next colour target, from {@code @location(0)}, with no blending. Null leaves the location unused. */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public RenderPipelineDescriptor target(@Nullable TextureFormat format) {
        targets.add(new Target(format, null, List.of(ColorWrite.ALL)));
        return this;
    }

    /** Adds the next colour target, blended. */
    public RenderPipelineDescriptor target(TextureFormat format, BlendState blend) {
        targets.add(new Target(requireNonNull(format), requireNonNull(blend), List.of(ColorWrite.ALL)));
        return this;
    }

    /** Lets the target added last receive only these channels, which may be none. */
    public RenderPipelineDescriptor writeMask(ColorWrite... channels) {
        if (targets.isEmpty()) {
            throw new ValidationException("render pipeline", "writeMask needs a target before it");
        }
        Target last = targets.getLast();
        targets.set(targets.size() - 1, new Target(last.format(), last.blend(), List.of(channels)));
        return this;
    }

    /** Sets how vertices form primitives. */
    public RenderPipelineDescriptor topology(PrimitiveTopology topology) {
        this.topology = requireNonNull(topology);
        return this;
    }

    /** Sets the index format of an indexed strip, whose largest index then restarts the strip. */
    public RenderPipelineDescriptor stripIndexFormat(IndexFormat format) {
        stripIndexFormat = requireNonNull(format);
        return this;
    }

    /** Sets the winding of front faces. The default is counter-clockwise. */
    public RenderPipelineDescriptor frontFace(FrontFace frontFace) {
        this.frontFace = requireNonNull(frontFace);
        return this;
    }

    /** Sets which faces are discarded. */
    public RenderPipelineDescriptor cullMode(CullMode cullMode) {
        this.cullMode = requireNonNull(cullMode);
        return this;
    }

    /** Draws triangles as edges or corners, with {@link Feature#POLYGON_MODE_LINE} or its sibling. */
    public RenderPipelineDescriptor polygonMode(PolygonMode polygonMode) {
        this.polygonMode = requireNonNull(polygonMode);
        return this;
    }

    /** Shades every pixel that a triangle touches at all. It needs {@link Feature#CONSERVATIVE_RASTERIZATION}. */
    public RenderPipelineDescriptor conservative(boolean enabled) {
        conservative = enabled;
        return this;
    }

    /** Clamps depth in place of clipping it. It needs {@link Feature#DEPTH_CLIP_CONTROL}. */
    public RenderPipelineDescriptor unclippedDepth(boolean enabled) {
        unclippedDepth = enabled;
        return this;
    }

    /** Turns on depth and stencil tests. */
    public RenderPipelineDescriptor depthStencil(DepthStencilState state) {
        depthStencil = requireNonNull(state);
        return this;
    }

    /** Sets the sample count, which must be that of the pass's attachments. */
    public RenderPipelineDescriptor sampleCount(int count) {
        sampleCount = count;
        return this;
    }

    /** Writes only the samples whose bits are set. */
    public RenderPipelineDescriptor sampleMask(int mask) {
        sampleMask = mask;
        return this;
    }

    /** Turns the first target's alpha into sample coverage. */
    public RenderPipelineDescriptor alphaToCoverage(boolean enabled) {
        alphaToCoverage = enabled;
        return this;
    }

    @Override
    List<Stage> stages() {
        if (fragment != null) {
            return List.of(vertex, fragment);
        }
        if (withoutFragment && !targets.isEmpty()) {
            throw new ValidationException("render pipeline", "has targets, so it cannot be withoutFragment()");
        }
        return withoutFragment || (targets.isEmpty() && !FragmentStage.isNeededWithoutColor(vertex))
                ? List.of(vertex)
                : List.of(vertex, new Stage(ShaderStage.FRAGMENT, vertex.module(), null));
    }

    @Override
    Set<Integer> halfTargets() {
        return IntStream.range(0, targets.size())
                .filter(location ->
                        String.valueOf(targets.get(location).format()).endsWith("16_FLOAT"))
                .boxed()
                .collect(Collectors.toSet());
    }

    RenderPipeline create(Call call, Attempt attempt) {
        String name = labelOrNumber();
        String subject = ObjectKind.RENDER_PIPELINE.describe(name);
        requireKnownConstants(subject);
        Rules.atLeast(subject, "sampleCount", sampleCount, 1);
        call.gpu.capabilities.requireWithin(
                subject, "the count of targets", targets.size(), Limit.MAX_COLOR_ATTACHMENTS);

        MemorySegment descriptor = call.descriptor(WGPURenderPipelineDescriptor.layout(), name);

        write(call, WGPURenderPipelineDescriptor.vertex(descriptor), vertex, attempt);
        writeVertex(call, WGPURenderPipelineDescriptor.vertex(descriptor), subject);
        writePrimitive(call, WGPURenderPipelineDescriptor.primitive(descriptor));
        MemorySegment multisample = WGPURenderPipelineDescriptor.multisample(descriptor);
        WGPUMultisampleState.count(multisample, sampleCount);
        WGPUMultisampleState.mask(multisample, sampleMask);
        WGPUMultisampleState.alphaToCoverageEnabled(multisample, Structs.bool(alphaToCoverage));
        if (depthStencil != null) {
            WGPURenderPipelineDescriptor.depthStencil(descriptor, depthStencil.toStruct(call, subject));
        }
        List<Stage> stages = stages();
        if (stages.size() > 1) {
            FragmentStage.requireMatchingTargets(
                    subject,
                    stages.getLast(),
                    targets.stream().map(Target::isWritable).toList());
            WGPURenderPipelineDescriptor.fragment(descriptor, fragmentState(call, stages.getLast(), attempt));
        }
        WGPURenderPipelineDescriptor.layout(descriptor, layoutHandle(call, attempt));
        MemorySegment handle = QuietExit.compiling(() -> wgpuDeviceCreateRenderPipeline(call.gpu.handle, descriptor));
        return new RenderPipeline(call.gpu, name, handle, this, attempt);
    }

    private void writeVertex(Call call, MemorySegment state, String subject) {
        List<ShaderReflection.Location> unfed = new ArrayList<>();
        if (fedByName) {
            ShaderReflection shader = vertex.module().reflection();
            vertex.function().ifPresent(function -> unfed.addAll(shader.locations(function.parameters())));
        }
        MemorySegment array = WGPUVertexBufferLayout.allocateArray(buffers.size(), call);
        int count = 0;
        for (var buffer : buffers) {
            buffer.apply(unfed).write(call, WGPUVertexBufferLayout.asSlice(array, count++));
        }
        if (!unfed.isEmpty()) {
            throw new ValidationException(
                    subject,
                    "no vertex buffer has a field for the shader's input '"
                            + unfed.getFirst().name() + "'");
        }
        WGPUVertexState.bufferCount(state, count);
        WGPUVertexState.buffers(state, array);
    }

    private void writePrimitive(Call call, MemorySegment state) {
        MemorySegment extras =
                Structs.extension(call, WGPUPrimitiveStateExtras.layout(), WGPUSType_PrimitiveStateExtras());
        WGPUPrimitiveStateExtras.polygonMode(extras, polygonMode.code);
        WGPUPrimitiveStateExtras.conservative(extras, Structs.bool(conservative));
        WGPUPrimitiveState.nextInChain(state, extras);
        WGPUPrimitiveState.topology(state, topology.code);
        WGPUPrimitiveState.stripIndexFormat(
                state, stripIndexFormat != null ? stripIndexFormat.code : WGPUIndexFormat_Undefined());
        WGPUPrimitiveState.frontFace(state, frontFace.code);
        WGPUPrimitiveState.cullMode(state, cullMode.code);
        WGPUPrimitiveState.unclippedDepth(state, Structs.bool(unclippedDepth));
    }

    private MemorySegment fragmentState(Call call, Stage stage, Attempt attempt) {
        MemorySegment array = WGPUColorTargetState.allocateArray(targets.size(), call);
        int count = 0;
        Optional<List<Integer>> outputs = FragmentStage.outputs(stage);
        for (Target target : targets) {
            // wgpu would fill a target that the shader has no output for with whatever the driver likes.
            int location = count;
            boolean written = outputs.map(all -> all.contains(location)).orElse(true);
            MemorySegment struct = WGPUColorTargetState.asSlice(array, count++);
            WGPUColorTargetState.format(struct, formatCode(target.format()));
            WGPUColorTargetState.writeMask(
                    struct, written ? Structs.bits(target.channels(), channel -> channel.code) : 0);
            if (target.blend() != null) {
                WGPUColorTargetState.blend(struct, target.blend().toStruct(call));
            }
        }
        MemorySegment state = WGPUFragmentState.allocate(call);
        write(call, state, stage, attempt);
        WGPUFragmentState.targetCount(state, count);
        WGPUFragmentState.targets(state, array);
        return state;
    }
}
