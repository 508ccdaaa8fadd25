package dev.swell.webgpu;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/**
 * Runs shader work on a stack that is deep enough for it. The shader compiler recurses once for each level of an
 * expression, and overflowing a native stack ends the process.
 */
final class Compiler {
    private static final long BASE_STACK = 16L << 20;

    /** One character can add one level. The stack is only reserved, so the unused part costs no memory. */
    private static final long STACK_PER_CHARACTER = 4L << 10;

    private static final long LARGEST_STACK = 2L << 30;

    private Compiler() {}

    /** Waits for the result even if interrupted, since the work cannot be stopped, and keeps the interrupt. */
    static <T> T run(long sourceLength, Supplier<T> work) {
        long stack = Math.min(BASE_STACK + STACK_PER_CHARACTER * sourceLength, LARGEST_STACK);
        Thread.Builder thread =
                Thread.ofPlatform().name("swell-webgpu compiler").daemon().stackSize(stack);
        try {
            return CompletableFuture.supplyAsync(work, thread::start).join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                failure.fillInStackTrace(); // Point at the caller's line, not into the other thread.
                throw failure;
            }
            throw e;
        }
    }
}
