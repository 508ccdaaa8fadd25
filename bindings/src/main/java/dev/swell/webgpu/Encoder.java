package dev.swell.webgpu;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Records commands. It belongs to the thread that runs its lambda, until the lambda returns; any other use is a
 * {@link ValidationException}. Methods return the encoder, so calls chain.
 *
 * <p>Most mistakes are thrown by the method that makes them, which then records nothing. Those that only wgpu can see,
 * such as a bind group that does not fit the pipeline, are thrown by {@link Gpu#submit} when the lambda has returned.
 *
 * @param <T> the encoder's own type
 */
public abstract sealed class Encoder<T extends Encoder<T>> permits CommandEncoder, PassEncoder {
    final PendingSubmit pending;
    final Call call;
    MemorySegment handle;
    private final Thread thread = Thread.currentThread();

    /** The thread, while it may record; null once ended and while a pass is open. One comparison checks all three. */
    private @Nullable Thread active = thread;

    private boolean ended;

    Encoder(PendingSubmit pending, MemorySegment handle) {
        this.pending = pending;
        this.call = pending.call;
        this.handle = handle;
    }

    /** {@return the native encoder, valid inside the lambda} Calls made with it bypass every check. */
    public MemorySegment handle() {
        requireActive();
        return handle;
    }

    /** Runs {@code commands} inside a group that GPU debuggers show under {@code label}. */
    public final T debugGroup(String label, Runnable commands) {
        requireActive();
        requireNonNull(commands);
        pushDebugGroup(call.string(label));
        return runThen(commands, this::popDebugGroup);
    }

    final T runThen(Runnable commands, Runnable end) {
        try {
            commands.run();
        } finally {
            end.run();
        }
        return self();
    }

    /** Marks this point for GPU debuggers. */
    public final T insertDebugMarker(String label) {
        requireActive();
        debugMarker(call.string(label));
        return self();
    }

    abstract void pushDebugGroup(MemorySegment label);

    abstract void popDebugGroup();

    abstract void debugMarker(MemorySegment label);

    final void requireActive() {
        if (!Thread.currentThread().equals(active)) {
            throw new ValidationException(this, whyInactive());
        }
    }

    private String whyInactive() {
        if (!Thread.currentThread().equals(thread)) {
            return "belongs to the thread '" + thread.getName() + "' that runs its lambda";
        }
        return ended ? "used after its lambda returned" : "cannot record while one of its passes is open";
    }

    final void suspend() {
        active = null;
    }

    final boolean isSuspended() {
        return active == null && !ended;
    }

    final void resume() {
        active = thread;
    }

    void end() {
        active = null;
        ended = true;
    }

    @SuppressWarnings("unchecked") // Each permitted subclass passes itself as T.
    final T self() {
        return (T) this;
    }
}
