package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUMapAsyncStatus_Success;
import static dev.swell.webgpu.ffi.Wgpu.wgpuBufferGetConstMappedRange;
import static dev.swell.webgpu.ffi.Wgpu.wgpuBufferGetMappedRange;
import static dev.swell.webgpu.ffi.Wgpu.wgpuBufferMapAsync;
import static dev.swell.webgpu.ffi.Wgpu.wgpuBufferUnmap;

import dev.swell.webgpu.ffi.WGPUBufferMapCallbackInfo;
import dev.swell.webgpu.internal.interop.Callbacks;
import dev.swell.webgpu.internal.interop.NativeErrors;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A range of a buffer that the CPU may touch until this is closed. The GPU cannot use the buffer meanwhile.
 *
 * <p>Once the mapping, the buffer or the device is closed, any access through {@link #segment()}, its slices or its
 * byte buffers throws {@link IllegalStateException}, on every thread.
 */
public final class Mapping implements AutoCloseable {
    static final long OFFSET_UNIT = 8;
    private static final int PENDING = 0;

    private final GpuBuffer buffer;
    private final Queue queue;
    private final MapMode mode;
    private final long offset;
    private final long size;
    private final boolean atCreation;

    /** The last work to use the buffer. wgpu may grant a map before it ends, if an earlier map was abandoned. */
    private final @Nullable Submission after;

    private volatile int status = PENDING;
    private volatile String failure = "";
    private volatile boolean ended;

    // Both are guarded by the queue's lock.
    private @Nullable Arena arena;
    private @Nullable MemorySegment segment;

    private Mapping(
            GpuBuffer buffer, MapMode mode, long offset, long size, boolean atCreation, @Nullable Submission after) {
        this.buffer = buffer;
        this.queue = buffer.gpu.queue;
        this.mode = mode;
        this.offset = offset;
        this.size = size;
        this.atCreation = atCreation;
        this.after = after;
    }

    static Mapping atCreation(GpuBuffer buffer) {
        var mapping = new Mapping(buffer, MapMode.WRITE, 0, buffer.size(), true, null);
        mapping.status = WGPUMapAsyncStatus_Success();
        return mapping;
    }

    static Mapping request(
            Call call, GpuBuffer buffer, MapMode mode, long offset, long size, @Nullable Submission after) {
        var mapping = new Mapping(buffer, mode, offset, size, false, after);
        MemorySegment onMapped = WGPUBufferMapCallbackInfo.allocate(call);
        WGPUBufferMapCallbackInfo.callback(onMapped, Callbacks.MAPPED);
        WGPUBufferMapCallbackInfo.userdata1(onMapped, Callbacks.once((status, message) -> {
            mapping.failure = message;
            mapping.status = status;
        }));
        wgpuBufferMapAsync(call, buffer.handle, mode.code, offset, size, onMapped);
        NativeErrors.check(buffer);
        return mapping;
    }

    /** {@return the mapped bytes, read-only for {@link MapMode#READ}} Index 0 is the start of the mapped range. */
    @SuppressWarnings("restricted")
    public MemorySegment segment() {
        try (var _ = queue.lock()) {
            requireMapped();
            if (segment == null) {
                MemorySegment bytes = unguarded();
                arena = Arena.ofShared();
                bytes = bytes.reinterpret(arena, null);
                segment = mode == MapMode.READ ? bytes.asReadOnly() : bytes;
            }
            return segment;
        }
    }

    /** Unmaps the buffer. Closing again does nothing, even if the buffer has been mapped anew. */
    @Override
    public void close() {
        try (var _ = queue.lock()) {
            if (!ended) {
                buffer.unmap();
            }
        }
    }

    /** Returns the bytes with no check of their lifetime. The caller keeps them only while it holds the lock. */
    MemorySegment unguarded() {
        requireMapped();
        buffer.gpu.requireUsable();
        if (size == 0) {
            return MemorySegment.NULL;
        }
        MemorySegment start = mode == MapMode.READ
                ? wgpuBufferGetConstMappedRange(buffer.handle, offset, size)
                : wgpuBufferGetMappedRange(buffer.handle, offset, size);
        return start.asSlice(0, size);
    }

    private void requireMapped() {
        if (ended) {
            throw new ValidationException(buffer, "its mapping was used after it was unmapped");
        }
    }

    boolean isReady() {
        return status == WGPUMapAsyncStatus_Success() && isSettled();
    }

    private boolean isSettled() {
        return ended || (status != PENDING && (after == null || after.hasFinished()));
    }

    /** The caller holds the lock. */
    Mapping await() {
        if (after != null) {
            after.await();
        }
        if (!isSettled()) {
            queue.poll();
        }
        if (!isSettled()) {
            queue.waitIdle(); // Raw submissions have used the buffer since.
        }
        requireReady();
        return this;
    }

    /** Runs {@code result} on another thread once mapped. If the future fails or is cancelled, this unmaps. */
    <T> CompletableFuture<T> whenReady(Supplier<T> result) {
        CompletableFuture<T> future = queue.when(this::isSettled, () -> {
            requireReady();
            return result.get();
        });
        var _ = future.whenComplete((value, thrown) -> {
            if (thrown != null) {
                close();
            }
        });
        return future;
    }

    /** Lends the bytes to {@code reader} on another thread, unmaps, runs {@code afterwards}, and gives {@code result}. */
    <T> CompletableFuture<T> readAsync(Consumer<MemorySegment> reader, T result, Runnable afterwards) {
        return whenReady(() -> {
            try (var _ = queue.lock();
                    var _ = this) {
                reader.accept(unguarded());
                return result;
            } finally {
                afterwards.run();
            }
        });
    }

    private void requireReady() {
        if (ended) {
            throw new ValidationException(buffer, "was unmapped or closed before its map completed");
        }
        if (!isReady()) {
            close();
            buffer.gpu.requireUsable();
            throw new GpuException(buffer + ": mapping failed: " + failure);
        }
    }

    /** Cuts off every segment, then unmaps. The caller holds the lock. */
    void end() {
        if (arena != null) {
            try {
                arena.close();
            } catch (IllegalStateException inUse) {
                throw new ValidationException(buffer, "cannot be unmapped while a native call is using its mapping");
            }
        }
        ended = true;
        if (status == PENDING || status == WGPUMapAsyncStatus_Success()) {
            wgpuBufferUnmap(buffer.handle);
            // Only a lost device makes this fail, and closing must still work then.
            if (NativeErrors.take() == null && atCreation) {
                queue.staged(buffer, size);
            }
        }
    }
}
