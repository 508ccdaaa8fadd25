package dev.swell.water;

import java.util.Arrays;

/** A queue of indices that gives back the one with the least key first. Of equal keys, the least index comes first. */
final class MinHeap {
    private long[] entries = new long[1024];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void add(float key, int index) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        // With a negative float's other bits flipped, floats are in the order of their bits.
        int bits = Float.floatToRawIntBits(key);
        rise(size++, (long) (bits ^ (bits >> 31 >>> 1)) << 32 | index);
    }

    int remove() {
        int least = (int) entries[0];
        int hole = 0;
        size--;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            child += entries[child + 1] < entries[child] ? 1 : 0;
            entries[hole] = entries[child];
            hole = child;
        }
        if (hole < size) {
            rise(hole, entries[size]);
        }
        return least;
    }

    private void rise(int from, long entry) {
        int hole = from;
        for (; hole > 0 && entries[(hole - 1) / 2] > entry; hole = (hole - 1) / 2) {
            entries[hole] = entries[(hole - 1) / 2];
        }
        entries[hole] = entry;
    }
}
