package dev.swell.webgpu.internal.opengl;

import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceAddRef;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceRelease;

import java.lang.foreign.MemorySegment;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes up for three faults of wgpu's OpenGL backend, whose devices all share one context.
 *
 * <ul>
 *   <li>A thread that waits some seconds for the context, as it does behind a compile, ends the process. So every
 *       device's queue has the same lock, and creating and freeing objects take it too.
 *   <li>Each new device binds a vertex array, on which all devices then rely, and deletes it as it is freed. The others
 *       would draw nothing from then on, so the newest is kept until the last has closed.
 *   <li>It takes no care of a context that the program has made current. That is set aside while the lock is held.
 * </ul>
 */
public final class OpenGlContext {
    /** Guards the other two fields as well. */
    public static final ReentrantLock LOCK = new Turn();

    private static @Nullable MemorySegment newest;
    private static int devices;

    @SuppressWarnings("serial") // It is never serialized.
    private static final class Turn extends ReentrantLock {
        private Runnable restoreForeignContext = () -> {};

        Turn() {
            super(true);
        }

        @Override
        public void lock() {
            super.lock();
            enter();
        }

        @Override
        public boolean tryLock() {
            boolean locked = super.tryLock();
            if (locked) {
                enter();
            }
            return locked;
        }

        private void enter() {
            if (getHoldCount() == 1) {
                try {
                    restoreForeignContext = ForeignGlContext.setAside();
                } catch (RuntimeException | Error e) {
                    super.unlock();
                    throw e;
                }
            }
        }

        @Override
        public void unlock() {
            try {
                if (getHoldCount() == 1) {
                    restoreForeignContext.run();
                }
            } finally {
                super.unlock();
            }
        }
    }

    private OpenGlContext() {}

    /** Runs work that may need the context, in turn with all other such work if the adapter has one. */
    public static <T> T inTurn(boolean onOpenGl, Supplier<T> work) {
        if (!onOpenGl) {
            return work.get();
        }
        LOCK.lock();
        try {
            return work.get();
        } finally {
            LOCK.unlock();
        }
    }

    public static MemorySegment openDevice(boolean onOpenGl, Supplier<MemorySegment> request) {
        return inTurn(onOpenGl, () -> {
            MemorySegment device = request.get();
            if (onOpenGl) {
                devices++;
                wgpuDeviceAddRef(device);
                keep(device);
            }
            return device;
        });
    }

    /** Releases a device, and runs {@code releaseOthers} for the handles that go with it. */
    public static void releaseDevice(boolean onOpenGl, MemorySegment device, Runnable releaseOthers) {
        var _ = inTurn(onOpenGl, () -> {
            releaseOthers.run();
            wgpuDeviceRelease(device);
            if (onOpenGl && --devices == 0) {
                keep(null);
            }
            return device;
        });
    }

    private static void keep(@Nullable MemorySegment device) {
        if (newest != null) {
            wgpuDeviceRelease(newest);
        }
        newest = device;
    }
}
