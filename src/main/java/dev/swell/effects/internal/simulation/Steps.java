package dev.swell.effects.internal.simulation;

import dev.swell.host.Frame;

/** Converts between seconds and the fixed steps of a simulation. */
public final class Steps {
    /** The length of a step. */
    public static final double SECONDS = 1.0 / Frame.STEPS_PER_SECOND;

    private Steps() {}

    /** Returns the latest step at a time, which may be negative. */
    public static long at(double time) {
        return (long) Math.floor(time * Frame.STEPS_PER_SECOND);
    }

    /** Returns the step from which an event acts: the next, so that it cannot alter a frame that came before it. */
    public static long after(double time) {
        return at(time) + 1;
    }

    /** Returns how far a time is from its step to the next, from 0 to 1. */
    public static double fraction(double time) {
        return time * Frame.STEPS_PER_SECOND - (double) at(time);
    }

    /** Returns the length of so many steps. */
    public static double seconds(long steps) {
        return (double) steps / Frame.STEPS_PER_SECOND;
    }
}
