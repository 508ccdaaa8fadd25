package dev.swell.benchmarks;

import java.time.Duration;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** How long the suite dwells on each case, and when it gives up on one. */
enum Effort {
    /** Frames share one JVM: they wait on the GPU, so a fresh JIT would add time and no accuracy. */
    QUICK(0, 40, Duration.ofSeconds(270)),
    FULL(1, 200, Duration.ofDays(1));

    /** Many short iterations give a narrower interval than few long ones in the same time. */
    private static final int ITERATIONS = 10;

    /** For frames that each fill an iteration. */
    private static final int FEWER_ITERATIONS = 5;

    /** The part of the limit that is kept for measuring noisy cases again. */
    private static final Duration RESERVE = Duration.ofSeconds(30);

    /**
     * A case's share of this effort.
     *
     * @param frameMillis what a frame is expected to take, or 0 if that is unknown
     * @param stretch how many times the usual length each iteration is
     */
    record Share(double frameMillis, int stretch) {}

    private final int forks;
    private final int iterationMillis;
    private final Duration limit;

    Effort(int forks, int iterationMillis, Duration limit) {
        this.forks = forks;
        this.iterationMillis = iterationMillis;
        this.limit = limit;
    }

    /** Each benchmark's set-up warms it until it is steady, so JMH's own warm-up is only for JMH's loop. */
    ChainedOptionsBuilder options(Share share) {
        return new OptionsBuilder()
                .forks(forks)
                .warmupIterations(1)
                .warmupTime(TimeValue.milliseconds(iterationMillis))
                .measurementIterations(iterations(share))
                .measurementTime(TimeValue.milliseconds((long) share.stretch() * iterationMillis));
    }

    private int iterations(Share share) {
        return share.frameMillis() > share.stretch() * iterationMillis ? FEWER_ITERATIONS : ITERATIONS;
    }

    /** Returns the longest frame to try. Desktops reset a GPU that is busy with one job for two seconds. */
    double slowestFrameMillis(boolean onCpu) {
        return this == FULL && onCpu ? 30_000 : 1000;
    }

    /** Tells whether a case would end in time: before the reserve, unless it is being measured {@code again}. */
    boolean hasTimeFor(Share share, Duration spent, boolean again) {
        // Three frames to warm up, and two for each iteration.
        double millis = (3 + 2 * iterations(share)) * Math.max(share.frameMillis(), share.stretch() * iterationMillis);
        return spent.plusMillis((long) millis).compareTo(again ? limit : limit.minus(RESERVE)) < 0;
    }
}
