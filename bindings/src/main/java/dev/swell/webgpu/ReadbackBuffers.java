package dev.swell.webgpu;

import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/** The mappable buffers through which a device's reads come back. They are kept, so a steady loop creates none. */
final class ReadbackBuffers {
    private static final long MOST_BYTES_KEPT = 256L << 20;
    private static final int MOST_BUFFERS_KEPT = 64;
    private static final long LEAST_BYTES = 4096;

    /** While one part of a large read is copied out, the GPU fills the next ones. */
    private static final int PARTS_IN_FLIGHT = 3;

    private final Gpu gpu;

    /** From the least recently used to the most. */
    private final List<GpuBuffer> idle = new ArrayList<>();

    ReadbackBuffers(Gpu gpu) {
        this.gpu = gpu;
    }

    /** Submits {@code copy}, which fills the first {@code size} bytes of a buffer, and lends those to {@code reader}. */
    void read(long size, BiConsumer<CommandEncoder, GpuBuffer> copy, Consumer<MemorySegment> reader) {
        GpuBuffer buffer = filled(size, copy);
        try {
            buffer.readMapped(0, size, reader);
        } finally {
            giveBack(buffer);
        }
    }

    /** Returns the size of the parts of a large read or write: enough that a submit for each costs little. */
    static long partBytes(Gpu gpu) {
        return Math.min(8L << 20, Long.highestOneBit(gpu.limit(Limit.MAX_BUFFER_SIZE)));
    }

    /** Lends an aligned range of a buffer to {@code reader} part by part, each with its offset in the buffer. */
    void readInParts(GpuBuffer source, long start, long size, ObjLongConsumer<MemorySegment> reader) {
        long step = partBytes(gpu);
        long end = start + size;
        Deque<GpuBuffer> inFlight = new ArrayDeque<>();
        try (var _ = gpu.queue.lock()) { // No other thread's work may come between two parts.
            long asked = start;
            for (long next = start; next < end; next += step) {
                for (; asked < end && inFlight.size() < PARTS_IN_FLIGHT; asked += step) {
                    long from = asked;
                    long length = Math.min(step, end - from);
                    inFlight.add(
                            filled(step, (commands, to) -> commands.copyBufferToBuffer(source, from, to, 0, length)));
                }
                long offset = next;
                inFlight.getFirst().readMapped(0, Math.min(step, end - next), bytes -> reader.accept(bytes, offset));
                giveBack(inFlight.removeFirst());
            }
        } finally {
            inFlight.forEach(this::giveBack);
        }
    }

    /** Does the same as {@link #read}, but calls {@code reader} on another thread and then completes with {@code result}. */
    <T> CompletableFuture<T> readAsync(
            long size, BiConsumer<CommandEncoder, GpuBuffer> copy, Consumer<MemorySegment> reader, T result) {
        GpuBuffer buffer = filled(size, copy);
        // The caller gets a copy, since cancelling this one would leave the buffer neither in use nor idle.
        return buffer.requestMap(MapMode.READ, 0, size)
                .readAsync(reader, result, () -> giveBack(buffer))
                .copy();
    }

    private GpuBuffer filled(long size, BiConsumer<CommandEncoder, GpuBuffer> copy) {
        GpuBuffer buffer = take(size);
        return GpuObject.prepared(buffer, _ -> gpu.submit(commands -> copy.accept(commands, buffer), List.of()));
    }

    private GpuBuffer take(long size) {
        synchronized (idle) {
            GpuBuffer best = idle.stream()
                    .filter(buffer -> buffer.size() >= size)
                    .min(Comparator.comparingLong(GpuBuffer::size))
                    .orElse(null);
            if (best != null) {
                idle.remove(best);
                return best;
            }
        }
        return GpuObject.keptByDevice(gpu.createBuffer(new BufferDescriptor(Math.max(size, LEAST_BYTES))
                .usage(BufferUsage.MAP_READ)
                .label("for reading back")));
    }

    private void giveBack(GpuBuffer buffer) {
        if (buffer.size() > MOST_BYTES_KEPT) {
            buffer.close();
            return;
        }
        List<GpuBuffer> surplus = new ArrayList<>();
        synchronized (idle) {
            idle.add(buffer);
            while (idle.size() > MOST_BUFFERS_KEPT
                    || idle.stream().mapToLong(GpuBuffer::size).sum() > MOST_BYTES_KEPT) {
                surplus.add(idle.removeFirst());
            }
        }
        surplus.forEach(GpuBuffer::close); // This takes the queue's lock, whose holder may be waiting for the list.
    }
}
