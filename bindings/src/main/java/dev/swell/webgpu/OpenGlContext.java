package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceAddRef;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceRelease;

import java.lang.foreign.MemorySegment;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes up for two faults of wgpu's OpenGL backend, whose devices all share one context.
 *
 * <ul>
 *   <li>A thread that waits some seconds for the context, as it does behind a compile, ends the process. So every
 *       device's queue has the same lock, and creating and freeing objects take it too.
 *   <li>Each new device binds a vertex array, on which all devices then rely, and deletes it as it is freed. The others
 *       would draw nothing from then on, so the newest is kept until the last has closed.
 * </ul>
 */
final class OpenGlContext {
    /** Guards the other two fields as well. */
    static final ReentrantLock LOCK = new ReentrantLock(true);

    private static @Nullable MemorySegment newest;
    private static int devices;

    private OpenGlContext() {}

    static boolean isUsedBy(AdapterInfo adapter) {
        return adapter.backend() == BackendType.OPENGL || adapter.backend() == BackendType.OPENGLES;
    }

    /** Runs work that may need the context, in turn with all other such work if the adapter has one. */
    static <T> T inTurn(AdapterInfo adapter, Supplier<T> work) {
        if (!isUsedBy(adapter)) {
            return work.get();
        }
        LOCK.lock();
        try {
            return work.get();
        } finally {
            LOCK.unlock();
        }
    }

    static MemorySegment openDevice(AdapterInfo adapter, Supplier<MemorySegment> request) {
        return inTurn(adapter, () -> {
            MemorySegment device = request.get();
            if (isUsedBy(adapter)) {
                devices++;
                wgpuDeviceAddRef(device);
                keep(device);
            }
            return device;
        });
    }

    static void releaseDevice(AdapterInfo adapter, MemorySegment device) {
        var _ = inTurn(adapter, () -> {
            wgpuDeviceRelease(device);
            if (isUsedBy(adapter) && --devices == 0) {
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
