package dev.swell.webgpu;

import java.lang.foreign.MemorySegment;
import java.util.List;

/** Resources that a shader sees together as one {@code @group}. It keeps their memory alive. */
public final class BindGroup extends GpuObject {
    BindGroup(Gpu gpu, String label, MemorySegment handle, List<GpuObject> reached) {
        super(gpu, ObjectKind.BIND_GROUP, label, handle, reached);
    }
}
