package dev.swell.webgpu.internal.guards;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;

/**
 * Keeps a native handle alive while any call uses it. Closing stops new uses at once, and the last user frees the
 * handle, so a close never waits and never pulls a handle from under another thread.
 */
public final class Lifetime {
    private static final int CLOSED = Integer.MIN_VALUE;
    private static final AtomicIntegerFieldUpdater<Lifetime> STATE =
            AtomicIntegerFieldUpdater.newUpdater(Lifetime.class, "state");

    /** The sign bit is {@link #CLOSED}. The rest counts users, of whom the owner is one. */
    private volatile int state = 1;

    public boolean isClosed() {
        return state < 0;
    }

    /** Adds a user, unless closed. */
    public boolean retain() {
        for (int seen = state; seen > 0; seen = state) {
            if (STATE.compareAndSet(this, seen, seen + 1)) {
                return true;
            }
        }
        return false;
    }

    /** Adds a user even if closed. The caller is a user. */
    public void share() {
        STATE.incrementAndGet(this);
    }

    /** Returns true to the first caller alone, who must then {@link #release} the owner's share. */
    public boolean close() {
        return STATE.getAndUpdate(this, seen -> seen | CLOSED) > 0;
    }

    /** Returns true to the last user, who must free the handle. */
    public boolean release() {
        return STATE.decrementAndGet(this) == CLOSED;
    }
}
