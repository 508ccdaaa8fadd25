package dev.swell.webgpu;

import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiled shaders with their fixed state. */
public abstract sealed class Pipeline extends GpuObject permits ComputePipeline, RenderPipeline {
    final PipelineLayout.PushConstants pushConstants;

    /** Null unless it prints or is checked. */
    final @Nullable Probe probe;

    private final ChildObjects<BindGroupLayout> groupLayouts = new ChildObjects<>();
    private final List<PipelineDescriptor.Stage> stages;
    private final @Nullable PipelineLayout layout;
    private volatile @Nullable ShaderBindings bindings;

    Pipeline(
            Gpu gpu,
            ObjectKind kind,
            String label,
            MemorySegment handle,
            PipelineDescriptor<?> descriptor,
            @Nullable Probe probe) {
        super(gpu, kind, label, handle);
        this.probe = probe == null || probe.isEmpty() ? null : probe;
        stages = descriptor.stages();
        layout = descriptor.layout;
        pushConstants = layout != null ? layout.pushConstants : PipelineLayout.PushConstants.NONE;
    }

    /**
     * {@return the layout of {@code @group(index)}} It is created once, and closes with this pipeline. An automatic
     * layout has only the bindings that the shaders use, and fits no other pipeline.
     */
    public final BindGroupLayout getBindGroupLayout(int index) {
        Rules.atLeast(this, "group index", index, 0);
        return groupLayouts.get(
                index,
                () -> gpu.create(call -> new BindGroupLayout(
                        gpu,
                        label() + " group " + index,
                        groupLayout(call.use(this), index),
                        bindings().numbers(index))));
    }

    /** {@return the layout of a variable or a type of this pipeline's WGSL} See {@link ShaderReflection#layoutOf}. */
    public final DataLayout layoutOf(String variableOrType) {
        List<ShaderReflection> shaders = bindings().shaders;
        if (shaders.isEmpty()) {
            throw new ValidationException(this, "only WGSL has reflection, and this is GLSL or SPIR-V");
        }
        try {
            return shaders.getFirst().layoutOf(variableOrType);
        } catch (ValidationException notInTheFirstStage) {
            return shaders.getLast().layoutOf(variableOrType);
        }
    }

    /** Creates a bind group for {@code @group(index)}. See {@link Gpu#createBindGroup(BindGroupLayout, BindingResource...)}. */
    public final BindGroup createBindGroup(int index, BindingResource... resources) {
        return gpu.createBindGroup(getBindGroupLayout(index), resources);
    }

    /** Closes this pipeline and the layouts that {@link #getBindGroupLayout} returned. */
    @Override
    public final void close() {
        super.close();
        groupLayouts.close();
    }

    @Override
    final void free() {
        super.free();
        if (probe != null) {
            probe.release();
        }
    }

    final ShaderBindings bindings() {
        ShaderBindings known = bindings;
        if (known == null) {
            known = new ShaderBindings(stages, layout);
            bindings = known;
        }
        return known;
    }

    abstract MemorySegment groupLayout(MemorySegment pipeline, int index);
}
