package dev.swell.webgpu.internal.source;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** A thread that runs a build again whenever one of the files that it read is saved. */
public final class Reloader implements Executor, AutoCloseable {
    private static final long POLL_MILLIS = 60;

    private final ScheduledExecutorService thread;
    private final AtomicBoolean due = new AtomicBoolean();

    public Reloader(String threadName) {
        thread = Executors.newSingleThreadScheduledExecutor(
                Thread.ofPlatform().name(threadName).daemon().factory());
    }

    /**
     * Starts to poll.
     *
     * @param watch is emptied before each build, which adds to it the files that it opens. From now on it is this thread's
     * @param build must throw nothing. If it fails and the watch has changed, it may have read half a file, and will run
     *     again
     */
    public void start(FileWatch watch, Runnable build) {
        var _ = thread.scheduleWithFixedDelay(() -> turn(watch, build), 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void turn(FileWatch watch, Runnable build) {
        if (due.getAndSet(false)) {
            watch.clear();
            build.run();
        } else if (watch.changed()) {
            rebuild(); // The build waits a turn, for the editor to finish writing.
        }
    }

    /** Asks for a build in the next turn, whether or not a file has changed. */
    public void rebuild() {
        due.set(true);
    }

    /** Runs work between two builds. */
    @Override
    public void execute(Runnable work) {
        thread.execute(work);
    }

    /** Starts no other build, and returns what is done once the last has ended. */
    public Future<?> stop() {
        Future<?> end = thread.submit(() -> {});
        thread.shutdown();
        return end;
    }

    /** Waits for a build that is under way. */
    @Override
    public void close() {
        thread.close();
    }
}
