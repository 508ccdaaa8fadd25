package dev.swell.webgpu.internal.interop;

import java.lang.foreign.MemorySegment;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Copies a large block on several threads, since one core copies more slowly than the bus to a GPU carries.
 *
 * <p>The caller may hold the queue's lock, which the pool's threads may all be waiting for. So it takes slices itself,
 * and waits only for those that another thread has begun.
 */
public final class ParallelCopy implements Runnable {
    private static final long LEAST_BYTES = 2L << 20;
    private static final int SLICES = 16;
    private static final int HELPERS = Math.min(3, Runtime.getRuntime().availableProcessors() - 1);

    /** Never started. It stands for every thread but a confined segment's owner. */
    private static final Thread STRANGER = Thread.ofVirtual().unstarted(() -> {});

    private final MemorySegment source;
    private final MemorySegment destination;
    private final AtomicInteger nextSlice = new AtomicInteger();
    private final Phaser unfinished = new Phaser(SLICES);
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    private ParallelCopy(MemorySegment source, MemorySegment destination) {
        this.source = shared(source);
        this.destination = shared(destination);
    }

    /** Does what {@code destination.copyFrom(source)} does, for segments that do not overlap. */
    public static void copy(MemorySegment source, MemorySegment destination) {
        if (source.byteSize() < LEAST_BYTES) {
            destination.copyFrom(source);
            return;
        }
        // This refuses a segment that is closed, read-only, too short or another thread's.
        MemorySegment.copy(source, source.byteSize() - 1, destination, source.byteSize() - 1, 1);
        var copy = new ParallelCopy(source, destination);
        try {
            for (int i = 0; i < HELPERS; i++) {
                ForkJoinPool.commonPool().execute(copy);
            }
        } finally {
            copy.run();
            copy.unfinished.awaitAdvance(0);
        }
        switch (copy.failure.get()) {
            case RuntimeException failure -> throw failure;
            case Error failure -> throw failure;
            case null, default -> {}
        }
    }

    /** Only the calling thread can close a confined segment, and it stays here until every slice is copied. */
    @SuppressWarnings("restricted")
    private static MemorySegment shared(MemorySegment segment) {
        return segment.isAccessibleBy(STRANGER)
                ? segment
                : MemorySegment.ofAddress(segment.address()).reinterpret(segment.byteSize());
    }

    @Override
    public void run() {
        for (int slice = nextSlice.getAndIncrement(); slice < SLICES; slice = nextSlice.getAndIncrement()) {
            long start = source.byteSize() * slice / SLICES;
            long end = source.byteSize() * (slice + 1) / SLICES;
            try {
                MemorySegment.copy(source, start, destination, start, end - start);
            } catch (RuntimeException | Error e) {
                failure.set(e);
            } finally {
                unfinished.arrive();
            }
        }
    }
}
