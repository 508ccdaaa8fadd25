package dev.swell.webgpu;

import java.util.concurrent.CompletableFuture;

/** Work that has been sent to the GPU. It holds nothing native, so it may simply be dropped. */
public final class Submission {
    private final Queue queue;

    /** wgpu's number for this submission, or 0 until it is sent. */
    volatile long index;

    Submission(Queue queue) {
        this.queue = queue;
    }

    /** {@return whether the GPU has finished this work and all before it} It does not block. */
    public boolean isDone() {
        if (!hasFinished()) {
            queue.poll();
        }
        return hasFinished();
    }

    /** Blocks until the GPU has finished this work and all before it. Later work is not waited for. */
    public void await() {
        if (!hasFinished()) {
            queue.await(this);
        }
    }

    /** {@return a future that completes with this submission, on another thread, once the GPU has finished it} */
    public CompletableFuture<Submission> whenDone() {
        return queue.when(this::hasFinished, () -> this);
    }

    /** Tells what the last poll found. */
    boolean hasFinished() {
        long sent = index;
        return sent != 0 && queue.hasFinished(sent);
    }
}
