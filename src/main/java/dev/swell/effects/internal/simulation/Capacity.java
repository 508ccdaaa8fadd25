package dev.swell.effects.internal.simulation;

/** Sizes a buffer whose count of elements changes. */
public final class Capacity {
    private Capacity() {}

    /** Returns a length for so many elements: a power of two, so that it seldom changes. */
    public static int roomFor(int count) {
        return Integer.highestOneBit(Math.max(count, 256) - 1) << 1;
    }
}
