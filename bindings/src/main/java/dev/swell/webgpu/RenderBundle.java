package dev.swell.webgpu;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Consumer;

/** Draws that were recorded once and can be replayed in any pass of the same formats. */
public final class RenderBundle extends GpuObject {
    private final List<GpuObject> reached;

    RenderBundle(Gpu gpu, String label, MemorySegment handle, List<GpuObject> reached) {
        super(gpu, ObjectKind.RENDER_BUNDLE, label, handle);
        this.reached = reached;
    }

    @Override
    void visit(Consumer<GpuObject> visitor) {
        reached.forEach(visitor);
    }
}
