package dev.swell.webgpu;

import java.lang.foreign.MemorySegment;
import java.util.Set;

/** The types of a bind group's resources. */
public final class BindGroupLayout extends GpuObject {
    /** The bindings that take a dynamic offset. An automatic layout has none. */
    final Set<Integer> dynamic;

    BindGroupLayout(Gpu gpu, String label, MemorySegment handle, Set<Integer> dynamic) {
        super(gpu, ObjectKind.BIND_GROUP_LAYOUT, label, handle);
        this.dynamic = Set.copyOf(dynamic);
    }
}
