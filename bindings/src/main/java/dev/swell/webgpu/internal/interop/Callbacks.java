package dev.swell.webgpu.internal.interop;

import static dev.swell.webgpu.ffi.Wgpu.WGPUErrorType_OutOfMemory;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.swell.webgpu.DeviceLostException;
import dev.swell.webgpu.GpuOutOfMemoryException;
import dev.swell.webgpu.ValidationException;
import dev.swell.webgpu.ffi.WGPUBufferMapCallback;
import dev.swell.webgpu.ffi.WGPUDeviceLostCallback;
import dev.swell.webgpu.ffi.WGPUQueueWorkDoneCallback;
import dev.swell.webgpu.ffi.WGPURequestDeviceCallback;
import dev.swell.webgpu.ffi.WGPUUncapturedErrorCallback;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The process's few upcall stubs. They run inside wgpu, which holds its own locks and cannot survive an exception, so
 * each copies what it is told and returns.
 */
public final class Callbacks {
    /** Receives a status, and the message that came with it. */
    public interface Listener {
        void called(int status, String message);
    }

    private static final Map<Long, Listener> LISTENERS = new ConcurrentHashMap<>();
    private static final AtomicLong TOKENS = new AtomicLong();

    public static final MemorySegment ERROR = WGPUUncapturedErrorCallback.allocate(
            (device, type, message, token, unused) -> noteError(type, Structs.string(message)), Arena.global());

    public static final MemorySegment DEVICE_LOST = WGPUDeviceLostCallback.allocate(
            (device, reason, message, token, unused) -> {
                String text = Structs.string(message);
                NativeErrors.note(DeviceLostException.class, text);
                fire(token, reason, text);
            },
            Arena.global());

    public static final MemorySegment MAPPED = WGPUBufferMapCallback.allocate(
            (status, message, token, unused) -> fire(token, status, Structs.string(message)), Arena.global());

    public static final VarHandle COUNTER = JAVA_LONG.varHandle();

    /** Stores its first user datum, a submission's index, in the {@link #COUNTER} that its second points to. */
    public static final MemorySegment WORK_DONE = WGPUQueueWorkDoneCallback.allocate(
            (status, index, counter) -> COUNTER.setVolatile(counter, 0L, index.address()), Arena.global());

    /** Stores the device where its second user datum points. */
    public static final MemorySegment DEVICE_READY = WGPURequestDeviceCallback.allocate(
            (status, device, message, token, result) -> {
                result.set(ADDRESS, 0, device);
                fire(token, status, Structs.string(message));
            },
            Arena.global());

    private Callbacks() {}

    /** Returns the user datum that makes a stub call {@code listener}, once. */
    public static MemorySegment once(Listener listener) {
        long token = TOKENS.incrementAndGet();
        LISTENERS.put(token, listener);
        return MemorySegment.ofAddress(token);
    }

    public static void forget(MemorySegment token) {
        LISTENERS.remove(token.address());
    }

    /** wgpu-native gives a driver's lack of memory the type of a validation error, so its last cause is read too. */
    private static void noteError(int type, String text) {
        boolean noMemory = type == WGPUErrorType_OutOfMemory() || text.strip().endsWith("Not enough memory left.");
        NativeErrors.note(noMemory ? GpuOutOfMemoryException.class : ValidationException.class, text);
    }

    private static void fire(MemorySegment token, int status, String message) {
        Listener listener = LISTENERS.remove(token.address());
        if (listener != null) {
            listener.called(status, message);
        }
    }
}
