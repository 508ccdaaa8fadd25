package dev.swell.canvas;

import dev.swell.webgpu.Submission;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongPredicate;

/** Waits for work that may never end, without shutting out the user who wants to close the window. */
final class Waiter {
    /** A wait that has lasted this long goes on with the events being read. */
    private static final Duration LONG_WAIT = Duration.ofMillis(250);

    /** How long work that is under way may hold up a canvas that has stopped. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private static final long FIRST_PAUSE_NANOS = 20_000;
    private static final long LONGEST_PAUSE_NANOS = 500_000;
    private static final long LONG_WAIT_PAUSE_NANOS = 5_000_000;

    private final BooleanSupplier stopped;
    private final Runnable readEvents;
    private boolean gaveUp;

    Waiter(BooleanSupplier stopped, Runnable readEvents) {
        this.stopped = stopped;
        this.readEvents = readEvents;
    }

    /** Tells whether work was left running. It may hold the device's queue for ever, so nothing may use that again. */
    boolean hasGivenUp() {
        return gaveUp;
    }

    /** Returns whether the work is done. */
    boolean await(Submission work) {
        return await(nanos -> {
            if (!work.isDone()) {
                LockSupport.parkNanos(nanos);
            }
            return work.isDone();
        });
    }

    boolean await(Future<?> work) {
        return await(nanos -> {
            boolean interrupted = Thread.interrupted();
            try {
                work.get(nanos, TimeUnit.NANOSECONDS);
            } catch (InterruptedException _) {
                interrupted = true;
            } catch (TimeoutException | ExecutionException | CancellationException _) {
                // The outcome is the caller's to read.
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            return work.isDone();
        });
    }

    private boolean await(LongPredicate doneWithinNanos) {
        long start = System.nanoTime();
        OptionalLong graceEnds = OptionalLong.empty();
        long pause = FIRST_PAUSE_NANOS;
        while (!gaveUp && !doneWithinNanos.test(pause)) {
            long now = System.nanoTime();
            boolean isLong = now - start > LONG_WAIT.toNanos();
            pause = isLong ? LONG_WAIT_PAUSE_NANOS : Math.min(2 * pause, LONGEST_PAUSE_NANOS);
            if (stopped.getAsBoolean()) {
                graceEnds = OptionalLong.of(graceEnds.orElse(now + GRACE.toNanos()));
                gaveUp = now - graceEnds.getAsLong() > 0;
            } else if (isLong) {
                readEvents.run();
            }
        }
        return !gaveUp;
    }
}
