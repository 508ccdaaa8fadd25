package dev.swell.webgpu;

import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Draws that were recorded once and can be replayed in any pass of the same formats. */
public final class RenderBundle extends GpuObject {
    /** Whether it has a pipeline that prints or is checked. */
    final boolean logs;

    RenderBundle(Gpu gpu, String label, MemorySegment handle, List<GpuObject> reached, boolean logs) {
        super(gpu, ObjectKind.RENDER_BUNDLE, label, handle, reached);
        this.logs = logs;
    }
}
