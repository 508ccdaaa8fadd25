package dev.swell.webgpu;

import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;

/** How a shader filters and wraps a texture. */
public final class Sampler extends GpuObject implements BindingResource {
    Sampler(Gpu gpu, String label, MemorySegment handle) {
        super(gpu, ObjectKind.SAMPLER, label, handle);
    }
}
