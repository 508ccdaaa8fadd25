package dev.swell.water;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Something that is being compiled on a thread of its own, beside others. */
final class Compiling<T> {
    private final CompletableFuture<T> result;

    Compiling(Supplier<T> compile) {
        result = CompletableFuture.supplyAsync(
                compile, Thread.ofPlatform().name("swell-water-compiler").daemon()::start);
    }

    /** Waits for it, and throws what compiling threw. */
    T get() {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Waits for it to end, in whatever way. */
    void await() {
        var _ = result.handle((_, _) -> true).join();
    }
}
