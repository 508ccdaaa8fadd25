package dev.swell.effects.internal.simulation;

/** Small functions that WGSL has and Java lacks. */
public final class Curves {
    private Curves() {}

    /** Returns 0 up to {@code from}, 1 from {@code to} on, and a smooth rise between. */
    public static double smoothstep(double from, double to, double value) {
        double x = Math.clamp((value - from) / (to - from), 0, 1);
        return x * x * (3 - 2 * x);
    }
}
