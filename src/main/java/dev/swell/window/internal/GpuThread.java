package dev.swell.window.internal;

import dev.swell.canvas.Canvas;
import dev.swell.host.internal.files.Failures;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * Does the window's GPU work while the window's thread waits. A renderer may wait for the GPU, and under an endless loop
 * it would wait for ever, with nobody left to notice Escape.
 */
final class GpuThread {
    /** How long a compile that is under way may keep a closed window's program waiting. */
    private static final long PATIENCE_SECONDS = 2;

    private final Canvas canvas;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("swell-window-gpu").daemon().factory());
    private boolean busy;

    GpuThread(Canvas canvas) {
        this.canvas = canvas;
    }

    /** Tells whether work is under way. The canvas hands over events meanwhile, and they must not touch its state. */
    boolean isBusy() {
        return busy;
    }

    /** Throws what the work throws. If the window is closed and the work does not end, returns and stays busy. */
    void run(Runnable work) {
        busy = true;
        CompletableFuture<Void> outcome = CompletableFuture.runAsync(work, thread);
        if (canvas.await(outcome)) {
            busy = false;
            Failures.join(outcome);
        }
    }

    /** Does some last work, and returns whether it has ended in time. Otherwise it is left to run. */
    boolean finish(Runnable work) {
        CompletableFuture<Boolean> outcome =
                CompletableFuture.runAsync(work, thread).thenApply(_ -> true);
        thread.shutdown();
        return !busy && Failures.join(outcome.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS));
    }
}
