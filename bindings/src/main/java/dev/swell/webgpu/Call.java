package dev.swell.webgpu;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUCommandEncoderDescriptor;
import dev.swell.webgpu.ffi.WGPUStringView;
import dev.swell.webgpu.internal.interop.ScratchMemory;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One call into the library, on one thread: it owns the scratch memory of the call's structs, and keeps the device and
 * every object it uses alive until it closes. A whole {@link Gpu#submit} is one call.
 */
final class Call implements SegmentAllocator, AutoCloseable {
    final Gpu gpu;
    private final Thread thread = Thread.currentThread();
    private long id;
    private final boolean ofSubmit;
    private final List<GpuObject> retained = new ArrayList<>();
    private GpuObject[] used = new GpuObject[16];
    private int usedCount;
    private int usedAtMark;

    /** A submit's commands. */
    @Nullable
    PendingSubmit pending;

    /** The writes that have been made while they were recorded, if there are any. */
    @Nullable
    WritesInSubmit writes;

    private @Nullable ScratchMemory scratch;

    Call(Gpu gpu) {
        this(gpu, false);
    }

    private Call(Gpu gpu, boolean ofSubmit) {
        gpu.checkErrors();
        gpu.retain();
        this.gpu = gpu;
        this.ofSubmit = ofSubmit;
        id = gpu.calls.incrementAndGet();
    }

    /** Starts a call that may use many objects. See {@link OpenSubmits}. */
    static Call ofSubmit(Gpu gpu) {
        var call = new Call(gpu, true);
        gpu.openSubmits.add(call);
        return call;
    }

    /** Takes a share of {@code object}, to release when this call closes. Other threads may give one too. */
    synchronized void keep(GpuObject object) {
        retained.add(object);
    }

    /** Returns an object's handle, once it is known to be open, intact and of this device. */
    @SuppressWarnings("ReferenceEquality")
    MemorySegment use(GpuObject object) {
        if (object.gpu != gpu) {
            throw new ValidationException(object, "belongs to " + object.gpu + " and cannot be used on " + gpu);
        }
        if (object.lastCall == id) {
            object.requireOpen();
        } else {
            enlist(object);
        }
        return object.handle;
    }

    private void enlist(GpuObject object) {
        if (usedCount == used.length) {
            used = Arrays.copyOf(used, 4 * usedCount);
        }
        if (ofSubmit && !object.ofWindow) {
            object.requireOpen();
        } else {
            object.retain();
            keep(object);
        }
        used[usedCount++] = object;
        for (GpuObject memory : object.reached) {
            if (memory.watched) {
                memory.requireIntact();
            }
        }
        object.lastCall = id;
        if (writes != null) {
            writes.used(object);
        }
    }

    /** Returns the handle of a buffer, of which a command uses these bytes. */
    MemorySegment use(GpuBuffer buffer, long offset, long size) {
        MemorySegment handle = use(buffer);
        if (writes != null) {
            writes.used(buffer, offset, size);
        }
        return handle;
    }

    /** Tells whether anything was used since the last mark. From here on, each object's first use counts anew. */
    boolean markUses() {
        boolean any = usedCount > usedAtMark;
        usedAtMark = usedCount;
        id = gpu.calls.incrementAndGet();
        return any;
    }

    /** Starts afresh, once the commands so far have been sent. */
    void forgetUses() {
        usedCount = 0;
        markUses();
        writes = null;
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

    /** Returns what is {@link GpuObject#watched} among all that this call has used or reached. */
    List<GpuObject> watched() {
        List<GpuObject> watched = new ArrayList<>();
        for (int i = 0; i < usedCount; i++) {
            if (used[i].watched) {
                watched.add(used[i]);
            }
            for (GpuObject memory : used[i].reached) {
                if (memory.watched) {
                    watched.add(memory);
                }
            }
        }
        return watched;
    }

    boolean isOnThisThread() {
        return thread.equals(Thread.currentThread());
    }

    /** Tells whether this call has used or reached a buffer or a texture. */
    boolean reaches(GpuObject memory) {
        for (int i = 0; i < usedCount; i++) {
            if (used[i].equals(memory) || Arrays.asList(used[i].reached).contains(memory)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the buffers and textures that this call has used or reached. */
    List<GpuObject> reachedMemory() {
        Set<GpuObject> reached = new LinkedHashSet<>();
        for (int i = 0; i < usedCount; i++) {
            reached.add(used[i]);
            reached.addAll(Arrays.asList(used[i].reached));
        }
        reached.removeIf(object -> !(object instanceof GpuBuffer || object instanceof Texture));
        reached.removeIf(gpu.debugger().log::is); // Sharing it must not order one submit after another.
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
        if (scratch == null) {
            scratch = ScratchMemory.borrow();
        }
        return scratch.allocate(byteSize, byteAlignment);
    }

    @Override
    public void close() {
        if (scratch != null) {
            scratch.giveBack();
        }
        if (ofSubmit) {
            gpu.openSubmits.remove(this);
        }
        for (int i = 0; i < retained.size(); i++) {
            retained.get(i).release();
        }
        gpu.release();
    }
}
