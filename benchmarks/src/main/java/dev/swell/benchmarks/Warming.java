package dev.swell.benchmarks;

import dev.swell.cli.internal.WarmUp;
import java.util.HashSet;
import java.util.Set;

/** Warms each case up until it is steady: at length if it is the first in this JVM to run its code. */
public final class Warming {
    private static final Set<String> WARM = new HashSet<>();

    private Warming() {}

    /** Repeats a frame. Cases that run the same Java give the same {@code code}. */
    public static void run(String code, Runnable frame) {
        (WARM.add(code) ? WarmUp.COLD : WarmUp.BRIEF).run(frame);
    }
}
