package dev.swell.benchmarks;

import java.time.Duration;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** How long the suite dwells on each case, and when it gives up on one. */
enum Effort {
    /** Frames share one JVM: they wait on the GPU, so a fresh JIT would add time and no accuracy. */
    QUICK(0, 1, 200, Duration.ofSeconds(270)),
    FULL(1, 3, 400, Duration.ofDays(1));

    private static final int ITERATIONS = 5;

    private final int forks;
    private final int warmUps;
    private final int iterationMillis;
    private final Duration limit;

    Effort(int forks, int warmUps, int iterationMillis, Duration limit) {
        this.forks = forks;
        this.warmUps = warmUps;
        this.iterationMillis = iterationMillis;
        this.limit = limit;
    }

    ChainedOptionsBuilder forFrames() {
        return iterationsOf(iterationMillis);
    }

    /** A device's jobs are steadier than frames, and their set-up has already warmed the GPU. */
    ChainedOptionsBuilder forDevice() {
        return iterationsOf(iterationMillis / 2);
    }

    private ChainedOptionsBuilder iterationsOf(int millis) {
        return new OptionsBuilder()
                .forks(forks)
                .warmupIterations(warmUps)
                .warmupTime(TimeValue.milliseconds(millis))
                .measurementIterations(ITERATIONS)
                .measurementTime(TimeValue.milliseconds(millis));
    }

    /** Returns the longest frame to try. Desktops reset a GPU that is busy with one job for two seconds. */
    double slowestFrameMillis(boolean onCpu) {
        return this == FULL && onCpu ? 30_000 : 1000;
    }

    /** Tells whether a case with frames of this length would end within the run's limit. */
    boolean hasTimeFor(double frameMillis, Duration spent) {
        long frames = 1L + warmUps + 2 * ITERATIONS;
        return spent.plusMillis(frames * (long) Math.max(frameMillis, iterationMillis))
                        .compareTo(limit)
                < 0;
    }
}
