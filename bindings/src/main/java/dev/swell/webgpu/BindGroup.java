package dev.swell.webgpu;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Consumer;

/** Resources that a shader sees together as one {@code @group}. It keeps their memory alive. */
public final class BindGroup extends GpuObject {
    private final List<GpuObject> reached;

    BindGroup(Gpu gpu, String label, MemorySegment handle, List<GpuObject> reached) {
        super(gpu, ObjectKind.BIND_GROUP, label, handle);
        this.reached = reached;
    }

    @Override
    void visit(Consumer<GpuObject> visitor) {
        reached.forEach(visitor);
    }
}
