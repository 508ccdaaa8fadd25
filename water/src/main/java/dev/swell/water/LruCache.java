package dev.swell.water;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** The values of the few keys that were used last. The others are closed. */
final class LruCache<K, V> {
    private final SequencedMap<K, V> values = new LinkedHashMap<>();
    private final int most;
    private final Consumer<V> close;

    LruCache(int most, Consumer<V> close) {
        this.most = most;
        this.close = close;
    }

    V get(K key, Function<K, V> create) {
        V value = values.computeIfAbsent(key, create);
        values.putLast(key, value);
        if (values.size() > most) {
            close.accept(values.pollFirstEntry().getValue());
        }
        return value;
    }

    void clear() {
        values.values().forEach(close);
        values.clear();
    }
}
