package dev.swell.webgpu;

import dev.swell.webgpu.internal.guards.BindingNumbers;
import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;

/** The types of a bind group's resources. */
public final class BindGroupLayout extends GpuObject {
    final BindingNumbers numbers;

    BindGroupLayout(Gpu gpu, String label, MemorySegment handle, BindingNumbers numbers) {
        super(gpu, ObjectKind.BIND_GROUP_LAYOUT, label, handle);
        this.numbers = numbers;
    }
}
