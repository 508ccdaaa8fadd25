package dev.swell.webgpu;

import dev.swell.webgpu.internal.guards.Lifetime;
import dev.swell.webgpu.internal.interop.NativeErrors;
import dev.swell.webgpu.internal.interop.NativeInstance;
import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Something that a {@link Gpu} created and owns. It lives until it or its device is closed. */
public abstract sealed class GpuObject implements AutoCloseable
        permits BindGroup,
                BindGroupLayout,
                GpuBuffer,
                Pipeline,
                PipelineLayout,
                QuerySet,
                RenderBundle,
                Sampler,
                ShaderModule,
                Surface,
                Texture,
                TextureView {
    private static final GpuObject[] NOTHING = {};

    final Gpu gpu;
    final MemorySegment handle;

    /** The buffers and textures that commands reach through this. */
    final GpuObject[] reached;

    private final ObjectKind kind;
    private final String label;
    private final Lifetime lifetime = new Lifetime();

    /** Spares a call from retaining this twice. A race between threads costs only a second retain. */
    long lastCall;

    volatile boolean destroyed;

    /** Whether a submit must ask this: it is destroyed, can be mapped, or is a surface's frame. Few objects are. */
    volatile boolean watched;

    /** Whether this is a surface or part of a frame, whose release must not wait for submits that never used it. */
    boolean ofWindow;

    private final AtomicBoolean kept = new AtomicBoolean();

    /** Whether the device's {@link BindGroupCache} may hold a group of this. */
    volatile boolean inCachedGroup;

    /** Takes a handle that wgpu has just returned, and throws if creating it failed. */
    GpuObject(Gpu gpu, ObjectKind kind, String label, MemorySegment handle) {
        this(gpu, kind, label, handle, List.of());
    }

    GpuObject(Gpu gpu, ObjectKind kind, String label, MemorySegment handle, List<? extends GpuObject> reached) {
        this.reached = reached.toArray(NOTHING);
        this.gpu = gpu;
        this.kind = kind;
        this.label = label;
        this.handle = NativeErrors.checked(handle, kind, label);
    }

    /** Runs the last step of creating an object, and closes the object if that fails. */
    static <T extends GpuObject> T prepared(T object, Consumer<T> step) {
        try {
            step.accept(object);
            return object;
        } catch (RuntimeException e) {
            object.close();
            throw e;
        }
    }

    /** Notes that the library keeps an object for later calls, so that it is not taken for a leak. */
    static <T extends GpuObject> T keptByDevice(T fresh) {
        GpuObject object = fresh;
        NativeInstance.KEPT.merge(object.kind, 1L, Long::sum);
        object.kept.set(true);
        if (object.isClosed()) { // Another thread has closed the device.
            object.stopKeeping();
        }
        return fresh;
    }

    private void stopKeeping() {
        if (kept.getAndSet(false)) {
            NativeInstance.KEPT.merge(kind, -1L, Long::sum);
        }
    }

    /** {@return the device that owns this object} */
    public final Gpu gpu() {
        return gpu;
    }

    /** {@return the name given in the descriptor, or a number such as "#7"} */
    public final String label() {
        return label;
    }

    /**
     * {@return the native handle, for the functions in the {@code ffi} package} It is valid until this object closes.
     * Do not release it. Calls made with it bypass every check.
     */
    public final MemorySegment handle() {
        requireOpen();
        return handle;
    }

    /** {@return whether this object or its device has been closed} */
    public final boolean isClosed() {
        return lifetime.isClosed();
    }

    /**
     * Gives this object up. Passing it to any call is an error from now on, but views, bind groups, pipelines and
     * commands already made from it keep working, and its memory is freed after the last of them, and after any {@link
     * Gpu#submit} that is recording now. Closing again does nothing.
     */
    @Override
    public void close() {
        if (lifetime.close()) {
            gpu.disown(this);
            stopKeeping();
            if (inCachedGroup) {
                gpu.bindGroups.forget(this);
            }
            if (!ofWindow) {
                gpu.openSubmits.keepAlive(this, lifetime);
            }
            release();
        }
    }

    /** {@return the kind and the label, as error messages give them} */
    @Override
    public final String toString() {
        return kind.describe(label);
    }

    final void requireOpen() {
        if (isClosed()) {
            throw closedError();
        }
    }

    final boolean tryRetain() {
        return lifetime.retain();
    }

    /** Retains this once more, closed or not. The caller has retained it already. */
    final void share() {
        lifetime.share();
    }

    final void retain() {
        if (!tryRetain()) {
            throw closedError();
        }
    }

    final void release() {
        if (lifetime.release()) {
            try (var _ = gpu.onOpenGl ? gpu.queue.lock() : null) {
                free();
            }
        }
    }

    ValidationException closedError() {
        return new ValidationException(this, "used after it was " + (destroyed ? "destroyed" : "closed"));
    }

    void free() {
        kind.release(handle);
    }

    /** Throws if this is destroyed, which is for good and so can be refused while recording. */
    final void requireIntact() {
        if (destroyed) {
            throw closedError();
        }
    }

    /** Throws if commands that reach this cannot be submitted now. The caller holds the queue's lock. */
    void requireSubmittable() {
        requireIntact();
    }

    /** Notes that {@code submission} reaches this. The caller holds the queue's lock. */
    void usedBy(Submission submission) {}
}
