package dev.swell.webgpu.internal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/**
 * Runs shader work on a stack that is deep enough for it. Both wgpu's compiler and our reader recurse once for each
 * term of a long sum, and overflowing a native stack ends the process.
 */
public final class DeepStack extends Thread {
    private static final long BASE_STACK = 16L << 20;

    /** One character can add one level. The stack is only reserved, so the unused part costs no memory. */
    private static final long STACK_PER_CHARACTER = 4L << 10;

    private static final long LARGEST_STACK = 2L << 30;

    private final long size;

    private DeepStack(Runnable work, long size) {
        super(null, work, "swell-webgpu compiler", size);
        this.size = size;
        setDaemon(true);
    }

    /** Waits for the result even if interrupted, since the work cannot be stopped, and keeps the interrupt. */
    public static <T> T run(long sourceLength, Supplier<T> work) {
        long size = Math.min(BASE_STACK + STACK_PER_CHARACTER * sourceLength, LARGEST_STACK);
        if (Thread.currentThread() instanceof DeepStack current && current.size >= size) {
            return work.get();
        }
        try {
            return CompletableFuture.supplyAsync(work, task -> new DeepStack(task, size).start())
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                failure.fillInStackTrace(); // Point at the caller's line, not into the other thread.
                throw failure;
            }
            throw e;
        }
    }
}
