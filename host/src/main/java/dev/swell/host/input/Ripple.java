package dev.swell.host.input;

import dev.swell.host.internal.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A drop on the water.
 *
 * @param x from 0 at the picture's left to 1 at its right
 * @param y from 0 at the bottom to 1 at the top, unlike the pointer's
 * @param birth when it fell, in seconds
 * @param amplitude how hard, from 0 to 100; a click is 0.95
 */
public record Ripple(double x, double y, double birth, double amplitude) implements InputEvent {
    /** The most ripples that can be alive at once. */
    public static final int MAX_ALIVE = 1_048_576;

    /** The greatest amplitude. */
    public static final double MAX_AMPLITUDE = 100;

    /** Throws a {@link dev.swell.SwellException} for a value out of range. */
    public Ripple {
        Numbers.within("x", x, 0, 1);
        Numbers.within("y", y, 0, 1);
        Numbers.within("birth", birth, -Input.MAX_TIME, Input.MAX_TIME);
        Numbers.within("amplitude", amplitude, 0, MAX_AMPLITUDE);
    }

    /**
     * Returns the benchmarks' load: ripples spread evenly over the picture and over the two seconds before
     * {@code time}, the same on every call, and weaker as they grow many so that the water stays about as rough.
     */
    public static List<Ripple> spread(int count, double time) {
        Numbers.within("the ripple count", count, 0, MAX_ALIVE);
        double amplitude = 0.95 * Math.min(1, Math.sqrt(12.0 / count));
        Random random = new Random(1);
        List<Ripple> ripples = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double age = 2 * (count - i - 0.5) / count;
            ripples.add(new Ripple(random.nextDouble(), random.nextDouble(), time - age, amplitude));
        }
        return ripples;
    }

    @Override
    public double time() {
        return birth;
    }
}
