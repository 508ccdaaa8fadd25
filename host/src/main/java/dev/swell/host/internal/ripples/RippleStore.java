package dev.swell.host.internal.ripples;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The newest ripples, numbered in the order of their births. It takes memory as they come. A ripple keeps its number,
 * so a copy on the GPU can tell which ones it lacks.
 *
 * @param <T> a ripple, as its owner knows it
 */
public final class RippleStore<T> {
    private final int limit;
    private @Nullable Object[] slots = new Object[1];
    private long oldest;
    private long born;

    /** Takes the most ripples to keep. */
    public RippleStore(int limit) {
        this.limit = limit;
    }

    /** Adds the newest ripple. At the limit, the oldest makes way. */
    public void add(T ripple) {
        if (born - oldest == limit) {
            slots[slot(oldest++)] = null;
        } else if (born - oldest == slots.length) {
            @Nullable Object[] larger = new Object[2 * slots.length];
            for (long number = oldest; number < born; number++) {
                larger[(int) number & (larger.length - 1)] = slots[slot(number)];
            }
            slots = larger;
        }
        slots[slot(born++)] = ripple;
    }

    /** Frees the oldest ripples for as long as they pass a test. */
    public void retireWhile(Predicate<? super T> dead) {
        while (oldest < born && dead.test(get(oldest))) {
            slots[slot(oldest++)] = null;
        }
    }

    /** Returns the number of the oldest ripple that is kept. */
    public long oldest() {
        return oldest;
    }

    /** Returns the number that the next ripple will have. */
    public long born() {
        return born;
    }

    /** Returns a view of the ripples from a number on, or from the oldest if that is later. */
    public List<T> since(long number) {
        long first = Math.max(number, oldest);
        int size = (int) (born - first);
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return RippleStore.this.get(first + Objects.checkIndex(index, size));
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    /** Returns a length for a copy of so many ripples: a power of two, so that it seldom changes. */
    public static int roomFor(int count) {
        return Integer.highestOneBit(Math.max(count, 256) - 1) << 1;
    }

    @SuppressWarnings("unchecked") // only add fills the slots
    private T get(long number) {
        return (T) Objects.requireNonNull(slots[slot(number)]);
    }

    private int slot(long number) {
        return (int) number & (slots.length - 1);
    }
}
