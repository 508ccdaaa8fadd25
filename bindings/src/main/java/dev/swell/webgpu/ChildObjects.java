package dev.swell.webgpu;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Objects that a parent makes on demand, keeps by number, and closes with itself. */
final class ChildObjects<T extends GpuObject> {
    private final Map<Integer, T> made = new ConcurrentHashMap<>(2);
    private volatile boolean closed;

    /** Makes the object anew if someone has closed it. {@code factory} throws if the parent is closed. */
    T get(int key, Supplier<T> factory) {
        T known = made.get(key);
        if (known != null && !known.isClosed()) {
            return known;
        }
        // The factory runs outside the map's lock, since it may take the queue's. The loser of a race is closed.
        T fresh = factory.get();
        T kept = made.merge(key, fresh, (old, same) -> old.isClosed() ? same : old);
        if (closed || !kept.equals(fresh)) {
            fresh.close();
        }
        return kept;
    }

    void close() {
        closed = true;
        made.values().forEach(GpuObject::close);
    }
}
