package dev.swell.webgpu;

import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Draws that were recorded once and can be replayed in any pass of the same formats. */
public final class RenderBundle extends GpuObject {
    RenderBundle(Gpu gpu, String label, MemorySegment handle, List<GpuObject> reached) {
        super(gpu, ObjectKind.RENDER_BUNDLE, label, handle, reached);
    }
}
