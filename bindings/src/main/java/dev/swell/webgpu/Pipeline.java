package dev.swell.webgpu;

import java.lang.foreign.MemorySegment;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiled shaders with their fixed state. */
public abstract sealed class Pipeline extends GpuObject permits ComputePipeline, RenderPipeline {
    final PipelineLayout.PushConstants pushConstants;
    private final Derived<BindGroupLayout> groupLayouts = new Derived<>();

    Pipeline(Gpu gpu, ObjectKind kind, String label, MemorySegment handle, @Nullable PipelineLayout layout) {
        super(gpu, kind, label, handle);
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
                        gpu, label() + " group " + index, groupLayout(call.use(this), index), Set.of())));
    }

    /** Creates a bind group for {@code @group(index)}, with {@code resources} at bindings 0, 1, 2 and so on. */
    public final BindGroup createBindGroup(int index, BindingResource... resources) {
        return gpu.createBindGroup(getBindGroupLayout(index), resources);
    }

    /** Closes this pipeline and the layouts that {@link #getBindGroupLayout} returned. */
    @Override
    public final void close() {
        super.close();
        groupLayouts.close();
    }

    abstract MemorySegment groupLayout(MemorySegment pipeline, int index);
}
