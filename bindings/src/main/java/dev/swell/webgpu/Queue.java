package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandBufferRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceGetQueue;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDevicePoll;
import static dev.swell.webgpu.ffi.Wgpu.wgpuQueueGetTimestampPeriod;
import static dev.swell.webgpu.ffi.Wgpu.wgpuQueueOnSubmittedWorkDone;
import static dev.swell.webgpu.ffi.Wgpu.wgpuQueueRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuQueueSubmitForIndex;
import static dev.swell.webgpu.ffi.Wgpu.wgpuQueueWriteBuffer;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.swell.webgpu.ffi.WGPUFuture;
import dev.swell.webgpu.ffi.WGPUQueueWorkDoneCallbackInfo;
import dev.swell.webgpu.internal.guards.QuietExit;
import dev.swell.webgpu.internal.interop.Callbacks;
import dev.swell.webgpu.internal.interop.NativeErrors;
import dev.swell.webgpu.internal.opengl.OpenGlContext;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A device's queue, and the lock that makes its checks hold.
 *
 * <p>wgpu aborts on any failure in a submit, so what a submit reaches is checked first. Whatever could change the
 * answer (mapping, destroying, presenting, and polling, which completes maps) takes the same lock.
 */
final class Queue implements QuietExit.Device {
    /** wgpu stages each write until the next submit. Past this much, the queue submits and waits by itself. */
    private static final long STAGING_BUDGET = 256L << 20;

    /** What a small write is taken to cost, so that many of them also reach the budget. */
    private static final long STAGING_OVERHEAD = 16L << 10;

    /** Heap data is copied through a native block that stays in the processor's cache. */
    private static final long BOUNCE_SIZE = 1L << 20;

    /** A wait polls for this long before it sleeps, since falling asleep and waking take longer than a small job. */
    private static final long SPIN_NANOS = 250_000;

    private static final long FIRST_PAUSE_NANOS = 50_000;
    private static final long LONGEST_PAUSE_NANOS = 1_000_000;

    /**
     * Metal lends a queue 4,096 command buffers, and waits for one to finish when asked for more. wgpu takes three for each
     * pass as it finishes an encoder, so about 1,364 passes that are not yet submitted wait for ever (gfx-rs/wgpu 8047).
     */
    static final int METAL_UNSENT_PASSES = 1024;

    /** Unlocks when closed. */
    interface Held extends AutoCloseable {
        @Override
        void close();
    }

    /** Memory that is destroyed once a submission has finished. It is retained until then. */
    private record Doomed(long after, GpuObject memory, Runnable destroy) {}

    final MemorySegment handle;
    final double timestampPeriod;

    /** The frame that a {@link PassTimer} is timing on each thread. */
    @SuppressWarnings("ThreadLocalUsage") // It holds a value only while a frame is recorded.
    final ThreadLocal<@Nullable TimedFrame> timedFrame = new ThreadLocal<>();

    /** How many passes may be finished and not yet submitted. */
    int mostUnsentPasses;

    private final Gpu gpu;
    private final MemorySegment device;
    private final UploadBuffers uploads;
    private final ReentrantLock lock;
    private final Held unlock;

    private final Arena memory = Arena.ofAuto();

    /** The index of the last submission that the GPU has finished. */
    private final MemorySegment finished = memory.allocate(JAVA_LONG);

    // All of these are guarded by the lock.
    private final MemorySegment word = memory.allocate(JAVA_LONG);
    private final MemorySegment onDone = WGPUQueueWorkDoneCallbackInfo.allocate(memory);
    private final SegmentAllocator unusedFuture = SegmentAllocator.prefixAllocator(WGPUFuture.allocate(memory));
    private final Deque<Doomed> doomed = new ArrayDeque<>();
    private @Nullable MemorySegment bounce;
    private Submission upcoming = new Submission(this);
    private long latest;
    private long followed;
    private long staged;
    private boolean drained;

    Queue(Gpu gpu, MemorySegment device) {
        this.gpu = gpu;
        this.device = device;
        lock = gpu.onOpenGl ? OpenGlContext.LOCK : new ReentrantLock();
        unlock = lock::unlock;
        uploads = new UploadBuffers(gpu);
        mostUnsentPasses = gpu.adapter().backend() == BackendType.METAL ? METAL_UNSENT_PASSES : Integer.MAX_VALUE;
        handle = wgpuDeviceGetQueue(device);
        timestampPeriod = wgpuQueueGetTimestampPeriod(handle);
        WGPUQueueWorkDoneCallbackInfo.callback(onDone, Callbacks.WORK_DONE);
        WGPUQueueWorkDoneCallbackInfo.userdata2(onDone, finished);
    }

    boolean hasFinished(long index) {
        return index <= (long) Callbacks.COUNTER.getVolatile(finished, 0L);
    }

    Held lock() {
        lock.lock();
        return unlock;
    }

    /**
     * Sends the next {@code count} parts of a submit, with its writes between them. If one is invalid it sends none, unless
     * they are too long to finish at once: then it has sent those before it.
     */
    Submission submit(PendingSubmit pending, int count) {
        try (var _ = lock()) {
            gpu.requireUsable();
            List<GpuObject> watched = pending.call.watched();
            watched.forEach(GpuObject::requireSubmittable);
            pending.sendValues();
            List<MemorySegment> parts = pending.finish("submit", pending.fitsAtOnce() ? count : 0);
            WritesInSubmit writes = pending.call.writes;
            Submission submission = upcoming;
            int sent = 0;
            try {
                for (; sent < count; sent++) {
                    if (sent == parts.size()) {
                        parts.addAll(pending.finish("submit", 1));
                    }
                    if (writes != null) {
                        writes.sendBefore(sent);
                    }
                    word.set(ADDRESS, 0, parts.get(sent));
                    submission = send(1);
                    wgpuCommandBufferRelease(parts.get(sent));
                    for (GpuObject object : watched) {
                        object.usedBy(submission);
                    }
                }
            } finally {
                for (int i = sent; i < parts.size(); i++) {
                    PendingSubmit.discard(parts.get(i));
                }
            }
            if (writes != null) {
                writes.sendBefore(count);
            }
            pending.submitted();
            return submission;
        }
    }

    /** Submits the staged writes and the {@code count} command buffers, none or one, in {@link #word}. */
    private Submission send(int count) {
        followLatest();
        Submission submission = upcoming;
        latest = wgpuQueueSubmitForIndex(handle, count, word);
        submission.index = latest;
        upcoming = new Submission(this);
        staged = 0;
        destroyUnused();
        return submission;
    }

    /**
     * Destroys memory once all that has been submitted is finished. wgpu waits only for the commands that it knows use it,
     * and forgets its own zeroing of memory in a bind group that is set and never drawn with. The caller holds the lock.
     */
    void destroyWhenUnused(GpuObject memory, Runnable destroy) {
        memory.destroyed = true;
        memory.watched = true;
        if (memory.tryRetain()) {
            doomed.add(new Doomed(latest, memory, destroy));
            poll();
        }
    }

    private void destroyUnused() {
        while (!doomed.isEmpty() && hasFinished(doomed.getFirst().after)) {
            Doomed next = doomed.removeFirst();
            next.destroy.run();
            next.memory.release();
        }
    }

    /** wgpu reports only on its latest submission, so this asks before the next, unless a wait has seen it finish. */
    private void followLatest() {
        if (followed < latest && !hasFinished(latest)) {
            followed = latest;
            WGPUQueueWorkDoneCallbackInfo.userdata1(onDone, MemorySegment.ofAddress(latest));
            wgpuQueueOnSubmittedWorkDone(unusedFuture, handle, onDone);
        }
    }

    private void waitedFor(long index) {
        if (!hasFinished(index)) {
            Callbacks.COUNTER.setVolatile(finished, 0L, index);
        }
        destroyUnused();
    }

    /** Sends the staged writes, if there are any. The caller holds the lock. */
    void flush() {
        if (staged > 0 && !gpu.isLost()) {
            send(0);
        }
    }

    /** Notes that wgpu has staged a write to {@code target} for the next submit. The caller holds the lock. */
    void staged(GpuObject target, long bytes) {
        target.usedBy(upcoming);
        staged += bytes + STAGING_OVERHEAD;
        if (staged > STAGING_BUDGET) {
            waitIdle();
        }
    }

    /** The caller holds the lock, and has checked the range. */
    void writeBuffer(GpuBuffer buffer, long offset, MemorySegment data) {
        long size = data.byteSize();
        if (size >= UploadBuffers.LEAST_BYTES) {
            uploads.write(buffer, offset, data);
            return;
        }
        long step = data.isNative() ? size : BOUNCE_SIZE;
        for (long done = 0; done < size; done += step) {
            long part = Math.min(step, size - done);
            MemorySegment source = data.isNative() ? data : bounce(data.asSlice(done, part));
            wgpuQueueWriteBuffer(handle, buffer.handle, offset + done, source, part);
            NativeErrors.check(buffer);
            staged(buffer, part);
        }
    }

    /** Returns {@code data} in native memory, valid while the caller holds the lock and the call is open. */
    MemorySegment nativeCopy(Call call, MemorySegment data) {
        if (data.isNative()) {
            return data;
        }
        return data.byteSize() <= BOUNCE_SIZE
                ? bounce(data)
                : call.allocate(data.byteSize()).copyFrom(data);
    }

    private MemorySegment bounce(MemorySegment data) {
        if (bounce == null) {
            bounce = memory.allocate(BOUNCE_SIZE, 64);
        }
        return bounce.copyFrom(data);
    }

    /** Delivers the callbacks that are due. It never blocks: whoever holds the lock will be done with it soon. */
    void poll() {
        if (lock.tryLock()) {
            try {
                if (!drained) {
                    followLatest();
                    wgpuDevicePoll(device, 0, MemorySegment.NULL);
                }
                destroyUnused();
            } finally {
                lock.unlock();
            }
        }
    }

    void await(Submission submission) {
        try (var _ = lock()) {
            if (!submission.hasFinished() && !drained) {
                spinUntil(submission.index);
                word.set(JAVA_LONG, 0, submission.index);
                wgpuDevicePoll(device, 1, word);
                waitedFor(submission.index);
            }
        }
    }

    void waitIdle() {
        try (var _ = lock()) {
            if (!drained) {
                flush();
                spinUntil(latest);
                wgpuDevicePoll(device, 1, MemorySegment.NULL);
                waitedFor(latest);
            }
        }
    }

    @Override
    public void whileIdle(Runnable action) {
        try (var _ = lock()) {
            waitIdle();
            action.run();
        }
    }

    private void spinUntil(long index) {
        long start = System.nanoTime();
        while (!hasFinished(index) && !isEmpty() && System.nanoTime() - start < SPIN_NANOS) {
            Thread.onSpinWait();
        }
    }

    private boolean isEmpty() {
        return wgpuDevicePoll(device, 0, MemorySegment.NULL) != 0;
    }

    /** Finishes all work as the device closes, so that nothing is left for a later poll to deliver. */
    void drain() {
        whileIdle(() -> drained = true);
    }

    /** Completes a future from a thread of its own, so that dependent stages never run inside a call to wgpu. */
    <T> CompletableFuture<T> when(BooleanSupplier ready, Supplier<T> result) {
        var future = new CompletableFuture<T>();
        Thread.ofVirtual().name("swell-webgpu waiter").start(() -> {
            try {
                poll();
                for (long pause = FIRST_PAUSE_NANOS; !ready.getAsBoolean(); poll()) {
                    LockSupport.parkNanos(pause);
                    pause = Math.min(2 * pause, LONGEST_PAUSE_NANOS);
                }
                future.complete(result.get());
            } catch (Throwable failure) {
                future.completeExceptionally(failure);
            }
        });
        return future;
    }

    void free() {
        wgpuQueueRelease(handle);
    }
}
