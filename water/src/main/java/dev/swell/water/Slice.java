package dev.swell.water;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What pressed on the water during one short slice of time. */
final class Slice {
    /** Two numbers that are lighter to keep, by the thousand, than JOML's doubles. */
    record Pair(float x, float y) {
        Pair(double x, double y) {
            this((float) x, (float) y);
        }
    }

    /** The struct {@code Press}. */
    record Press(Pair centre, Pair forward, Pair halfSize, float impulse, float foam) {}

    private final List<Press> presses = new ArrayList<>();
    private double[] times = new double[4];
    private double latest = Double.NEGATIVE_INFINITY;

    // Sums that give the middle of the presses, weighted by their strength.
    private double weight;
    private double weightedX;
    private double weightedZ;

    /** Adds a press whose centre is at x and z in the world. */
    void add(Press press, double x, double z, double seconds) {
        if (presses.size() == times.length) {
            times = Arrays.copyOf(times, 2 * times.length);
        }
        times[presses.size()] = seconds;
        presses.add(press);
        latest = Math.max(latest, seconds);
        double strength = Math.abs(press.impulse) * press.halfSize.x * press.halfSize.y;
        weight += strength;
        weightedX += strength * x;
        weightedZ += strength * z;
    }

    /** Returns the presses that have happened by a time, in a list that holds until the next {@link #add}. */
    List<Press> pressesBy(double seconds) {
        return seconds >= latest
                ? presses
                : IntStream.range(0, presses.size())
                        .filter(i -> times[i] <= seconds)
                        .mapToObj(presses::get)
                        .toList();
    }

    /** Returns how far a place is from the middle of the presses, or 0 if there are none. */
    double distance(double x, double z) {
        return weight == 0 ? 0 : Math.hypot(weightedX / weight - x, weightedZ / weight - z);
    }
}
