package dev.swell.webgpu.kernels;

import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * How numbers are shared out among workgroups. Each takes one span, a tile at a time. What it needs to know of other
 * spans was worked out by an earlier dispatch, so no workgroup ever waits for another.
 *
 * @param count the numbers in all
 * @param length those in a span
 */
record Spans(long count, int length) {
    static final int THREADS = 256;

    /** A thread's share of a tile. An odd one keeps threads that each read a run on different banks of memory. */
    static final int ITEMS = 15;

    static final int TILE = THREADS * ITEMS;

    /** Enough to keep the largest GPU busy, and few enough for one workgroup to add up their totals. */
    static final int MOST = 2 * TILE;

    /** As many whole spans as one binding can hold, or the rest. */
    record Window(long start, long capacity, int count, int firstSpan, int spans) {
        BindingResource of(GpuBuffer buffer) {
            return Buffers.part(buffer, start * Integer.BYTES, capacity * Integer.BYTES);
        }
    }

    static Spans of(long count) {
        int length = TILE;
        while ((long) length * MOST < count) {
            length *= 2;
        }
        return new Spans(count, length);
    }

    /** Returns how many spans there are. */
    int size() {
        return (int) Math.ceilDiv(count, length);
    }

    /** Windows lie at the same places whatever the count, so that a new count needs no new bind group. */
    List<Window> windows(Gpu gpu) {
        long capacity = TILE * Long.highestOneBit(Buffers.mostBound(gpu) / Integer.BYTES / TILE);
        Buffers.requireBindable(gpu, "a span of " + length + " numbers", (long) length * Integer.BYTES);
        List<Window> windows = new ArrayList<>();
        for (long start = 0; start < count; start += capacity) {
            int held = (int) Math.min(capacity, count - start);
            windows.add(new Window(start, capacity, held, (int) (start / length), Math.ceilDiv(held, length)));
        }
        return windows;
    }
}
