package dev.swell.cli;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Repeats a frame until the JIT compiler has nothing more to do for it, and a GPU has had time to raise its clocks. */
final class WarmUp {
    private static final Duration ROUND = Duration.ofMillis(250);
    private static final int MOST_ROUNDS = 40;

    /** The compiler's time is counted as each method is finished, and a large one can take several rounds. */
    private static final int QUIET_ROUNDS = 4;

    /** A round is quiet if the compiler worked for less than this. Some method is always reaching its threshold. */
    private static final long QUIET_MILLIS = 15;

    private WarmUp() {}

    static void run(Runnable frame) {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        boolean timed = jit != null && jit.isCompilationTimeMonitoringSupported();
        run(frame, System::nanoTime, timed ? jit::getTotalCompilationTime : () -> 0);
    }

    static void run(Runnable frame, LongSupplier nanos, LongSupplier compilerMillis) {
        long start = nanos.getAsLong();
        long roundStart = start;
        long lastBusy = start;
        long compiled = compilerMillis.getAsLong();
        long now = start;
        while (now - lastBusy < QUIET_ROUNDS * ROUND.toNanos() && now - start < MOST_ROUNDS * ROUND.toNanos()) {
            frame.run();
            now = nanos.getAsLong();
            if (now - roundStart >= ROUND.toNanos()) {
                long total = compilerMillis.getAsLong();
                lastBusy = total - compiled < QUIET_MILLIS ? lastBusy : now;
                compiled = total;
                roundStart = now;
            }
        }
    }
}
