package dev.swell.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Says what the command is doing, if that is still not over after a while. */
final class SlowNotice implements AutoCloseable {
    /** Somebody is watching a terminal. A log needs only what is out of the ordinary. */
    private static final Duration ON_TERMINAL = Duration.ofSeconds(1);

    private static final Duration MORE_IN_LOG = Duration.ofSeconds(9);

    private boolean over;

    SlowNotice(PrintWriter err, String activity) {
        after(
                ON_TERMINAL,
                () -> after(Progress.errorsGoToTerminal() ? Duration.ZERO : MORE_IN_LOG, () -> say(err, activity)));
    }

    private void after(Duration delay, Runnable action) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS)
                .execute(action);
    }

    private synchronized void say(PrintWriter err, String activity) {
        if (!over) {
            err.println("swell: " + activity + "...");
        }
    }

    @Override
    public synchronized void close() {
        over = true;
    }
}
