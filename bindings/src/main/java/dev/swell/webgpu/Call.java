package dev.swell.webgpu;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUCommandEncoderDescriptor;
import dev.swell.webgpu.ffi.WGPUStringView;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One call into the library, on one thread: it owns the scratch memory of the call's structs, and keeps the device and
 * every object it uses alive until it closes. A whole {@link Gpu#submit} is one call.
 */
final class Call implements SegmentAllocator, AutoCloseable {
    final Gpu gpu;
    private final Arena arena = Arena.ofConfined();
    private final List<GpuObject> used = new ArrayList<>();

    Call(Gpu gpu) {
        gpu.checkErrors();
        gpu.retain();
        this.gpu = gpu;
    }

    /** Returns an object's handle, once it is known to be open, intact and of this device. */
    @SuppressWarnings("ReferenceEquality")
    MemorySegment use(GpuObject object) {
        if (object.lastCall == this) {
            object.requireOpen();
        } else {
            if (object.gpu != gpu) {
                throw new ValidationException(object, "belongs to " + object.gpu + " and cannot be used on " + gpu);
            }
            object.retain();
            used.add(object);
            object.visit(GpuObject::requireIntact);
            object.lastCall = this;
        }
        return object.handle;
    }

    MemorySegment useOrNull(@Nullable GpuObject object) {
        return object == null ? MemorySegment.NULL : use(object);
    }

    MemorySegment useAll(List<? extends GpuObject> objects) {
        MemorySegment handles = allocate(ADDRESS, objects.size());
        for (int i = 0; i < objects.size(); i++) {
            handles.setAtIndex(ADDRESS, i, use(objects.get(i)));
        }
        return handles;
    }

    /** Visits everything that this call has used, and everything reached through that. */
    void visitUsed(Consumer<GpuObject> visitor) {
        for (int i = 0; i < used.size(); i++) {
            used.get(i).visit(visitor);
        }
    }

    /** Returns the buffers and textures among them, whose state decides whether a submit is safe. */
    List<GpuObject> reachedMemory() {
        Set<GpuObject> reached = new LinkedHashSet<>();
        visitUsed(reached::add);
        reached.removeIf(object -> !(object instanceof GpuBuffer || object instanceof Texture));
        return List.copyOf(reached);
    }

    MemorySegment string(String text) {
        return Structs.string(this, WGPUStringView.allocate(this), requireNonNull(text));
    }

    /** Allocates a descriptor, all of which begin with a chain pointer and a label. */
    MemorySegment descriptor(MemoryLayout layout, @Nullable String label) {
        MemorySegment descriptor = allocate(layout);
        if (label != null) {
            Structs.string(this, WGPUCommandEncoderDescriptor.label(descriptor), label);
        }
        return descriptor;
    }

    /** Returns zeroed memory. */
    @Override
    public MemorySegment allocate(long byteSize, long byteAlignment) {
        return arena.allocate(byteSize, byteAlignment);
    }

    @Override
    public void close() {
        arena.close();
        for (int i = 0; i < used.size(); i++) {
            used.get(i).release();
        }
        used.clear();
        gpu.release();
    }
}
