package dev.swell.webgpu;

import dev.swell.webgpu.internal.guards.BindingNumbers;
import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** The layouts of a pipeline's bind groups, and its push constants. */
public final class PipelineLayout extends GpuObject {
    /** The one range of push constants, which starts at 0. {@code stages} are wgpu's bits. */
    record PushConstants(int size, long stages) {
        static final PushConstants NONE = new PushConstants(0, 0);
    }

    final PushConstants pushConstants;
    final List<BindingNumbers> groups;

    PipelineLayout(
            Gpu gpu, String label, MemorySegment handle, PushConstants pushConstants, List<BindingNumbers> groups) {
        super(gpu, ObjectKind.PIPELINE_LAYOUT, label, handle);
        this.pushConstants = pushConstants;
        this.groups = groups;
    }
}
