package dev.swell.webgpu;

import dev.swell.webgpu.internal.guards.BindingNumbers;
import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.Stream;

/** The layouts of a pipeline's bind groups, and its push constants. */
public final class PipelineLayout extends GpuObject {
    /** The one range of push constants, which starts at 0. {@code stages} are wgpu's bits. */
    record PushConstants(int size, long stages) {
        static final PushConstants NONE = new PushConstants(0, 0);
    }

    final PushConstants pushConstants;
    final List<BindingNumbers> groups;

    /** They are retained, since a {@link Probe} may need them after the user has closed them. */
    private final List<BindGroupLayout> layouts;

    PipelineLayout(
            Gpu gpu, String label, MemorySegment handle, PushConstants pushConstants, List<BindGroupLayout> layouts) {
        super(gpu, ObjectKind.PIPELINE_LAYOUT, label, handle);
        this.pushConstants = pushConstants;
        this.layouts = layouts;
        groups = layouts.stream().map(layout -> layout.numbers).toList();
        layouts.forEach(GpuObject::share);
    }

    /** Creates a layout like this one, with one more group. */
    PipelineLayout with(Call call, BindGroupLayout last) {
        call.use(this);
        return PipelineLayoutDescriptor.create(
                call, label(), Stream.concat(layouts.stream(), Stream.of(last)).toList(), pushConstants);
    }

    @Override
    void free() {
        super.free();
        layouts.forEach(GpuObject::release);
    }
}
