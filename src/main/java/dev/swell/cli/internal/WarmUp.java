package dev.swell.cli.internal;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Repeats a frame until it is steady: the JIT compiler has nothing more to do for it, and it has stopped getting faster, as
 * it does while a GPU raises its clock.
 *
 * @param steady how long that must hold
 * @param longest when to go on all the same
 */
public record WarmUp(Duration steady, Duration longest) {
    /** For code that this JVM has not run. */
    public static final WarmUp COLD = new WarmUp(Duration.ofSeconds(1), Duration.ofSeconds(5));

    /** For another load on code that it has. */
    public static final WarmUp BRIEF = new WarmUp(Duration.ofMillis(160), Duration.ofSeconds(1));

    /** The compiler's time is counted as each method is finished, and a large one can take several rounds. */
    private static final int STEADY_ROUNDS = 4;

    /** The compiler is quiet in a round if it worked for less than this. Some method is always reaching its threshold. */
    private static final long QUIET_MILLIS = 15;

    /** Frames are still getting faster if a round's take less than this share of the best round's before it. */
    private static final double FASTER = 0.9;

    /** Runs the frame at least once. */
    public void run(Runnable frame) {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        boolean timed = jit != null && jit.isCompilationTimeMonitoringSupported();
        run(frame, System::nanoTime, timed ? jit::getTotalCompilationTime : () -> 0);
    }

    void run(Runnable frame, LongSupplier nanos, LongSupplier compilerMillis) {
        long start = nanos.getAsLong();
        long now = start;
        long steadySince = start;
        long compiled = compilerMillis.getAsLong();
        double bestFrameNanos = Double.NaN;
        while (now - steadySince < steady.toNanos() && now - start < longest.toNanos()) {
            long roundStart = now;
            int frames = 0;
            do {
                frame.run();
                frames++;
                now = nanos.getAsLong();
            } while (now - roundStart < steady.toNanos() / STEADY_ROUNDS);
            double frameNanos = (double) (now - roundStart) / frames;
            long total = compilerMillis.getAsLong();
            if (total - compiled >= QUIET_MILLIS || frameNanos < FASTER * bestFrameNanos) {
                steadySince = now;
            }
            compiled = total;
            bestFrameNanos = Double.isNaN(bestFrameNanos) ? frameNanos : Math.min(bestFrameNanos, frameNanos);
        }
    }
}
