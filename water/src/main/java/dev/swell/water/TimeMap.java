package dev.swell.water;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Values in the order of their times. It is immutable, and a changed copy shares all but about log n of its nodes: it
 * is a treap (Seidel and Aragon, 1996), whose priorities are hashes of the times.
 */
final class TimeMap<V> {
    private record Node<V>(
            double time,
            int priority,
            V value,
            @Nullable Node<V> earlier,
            @Nullable Node<V> later) {
        Node<V> between(@Nullable Node<V> left, @Nullable Node<V> right) {
            return new Node<>(time, priority, value, left, right);
        }
    }

    private final @Nullable Node<V> root;

    TimeMap() {
        this(null);
    }

    private TimeMap(@Nullable Node<V> root) {
        this.root = root;
    }

    /** Returns the last value before a time. */
    @Nullable
    V before(double time) {
        V found = null;
        for (Node<V> node = root; node != null; node = node.time < time ? node.later : node.earlier) {
            found = node.time < time ? node.value : found;
        }
        return found;
    }

    /** Returns the last value before a time, or at it. */
    @Nullable
    V upTo(double time) {
        return before(Math.nextUp(time));
    }

    /** Returns the first value after a time. */
    @Nullable
    V after(double time) {
        V found = null;
        for (Node<V> node = root; node != null; node = node.time > time ? node.earlier : node.later) {
            found = node.time > time ? node.value : found;
        }
        return found;
    }

    TimeMap<V> with(double time, V value) {
        int priority = new SplittableRandom(Double.doubleToLongBits(time)).nextInt();
        var node = new Node<>(time, priority, value, null, null);
        return new TimeMap<>(join(join(head(root, time), node), tail(root, time)));
    }

    TimeMap<V> without(double time) {
        return new TimeMap<>(join(head(root, time), tail(root, time)));
    }

    /** Returns this with only the values after a time. */
    TimeMap<V> tail(double time) {
        return new TimeMap<>(tail(root, time));
    }

    private static <V> @Nullable Node<V> head(@Nullable Node<V> node, double time) {
        if (node == null) {
            return null;
        }
        return node.time < time ? node.between(node.earlier, head(node.later, time)) : head(node.earlier, time);
    }

    private static <V> @Nullable Node<V> tail(@Nullable Node<V> node, double time) {
        if (node == null) {
            return null;
        }
        return node.time > time ? node.between(tail(node.earlier, time), node.later) : tail(node.later, time);
    }

    private static <V> @Nullable Node<V> join(@Nullable Node<V> first, @Nullable Node<V> second) {
        if (first == null || second == null) {
            return first == null ? second : first;
        }
        return first.priority > second.priority
                ? first.between(first.earlier, join(first.later, second))
                : second.between(join(first, second.earlier), second.later);
    }
}
