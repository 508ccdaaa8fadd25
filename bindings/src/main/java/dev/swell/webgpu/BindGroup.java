package dev.swell.webgpu;

import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Resources that a shader sees together as one {@code @group}. It keeps their memory alive. */
public final class BindGroup extends GpuObject {
    /** The parts of buffers that it binds: first those with dynamic offsets, in the order of their bindings. */
    final List<BufferRange> ranges;

    /** For {@link BindGroupCache}, and guarded by it. */
    boolean usedSinceSweep;

    BindGroup(Gpu gpu, String label, MemorySegment handle, List<GpuObject> reached, List<BufferRange> ranges) {
        super(gpu, ObjectKind.BIND_GROUP, label, handle, reached);
        this.ranges = ranges;
    }
}
