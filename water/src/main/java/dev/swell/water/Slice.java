package dev.swell.water;

import java.util.ArrayList;
import java.util.List;

/** What pressed on the water during one short slice of time. */
final class Slice {
    /** The struct {@code Press}, and its time. */
    record Timed(Press press, double seconds) {}

    /** Two numbers that are lighter to keep, by the thousand, than JOML's doubles. */
    record Pair(float x, float y) {
        Pair(double x, double y) {
            this((float) x, (float) y);
        }
    }

    /** The struct {@code Press}. */
    record Press(Pair centre, Pair forward, Pair halfSize, float impulse, float foam) {}

    private final List<Timed> presses = new ArrayList<>();
    private double latest = Double.NEGATIVE_INFINITY;

    // Sums that give the middle of the presses, weighted by their strength.
    private double weight;
    private double weightedX;
    private double weightedZ;

    /** Adds a press whose centre is at x and z in the world. */
    void add(Press press, double x, double z, double seconds) {
        presses.add(new Timed(press, seconds));
        latest = Math.max(latest, seconds);
        double strength = Math.abs(press.impulse) * press.halfSize.x * press.halfSize.y;
        weight += strength;
        weightedX += strength * x;
        weightedZ += strength * z;
    }

    /** Returns how many of the presses have happened by a time. */
    int countBy(double seconds) {
        return seconds >= latest ? presses.size() : pressesBy(seconds).size();
    }

    List<Press> pressesBy(double seconds) {
        return presses.stream()
                .filter(timed -> timed.seconds <= seconds)
                .map(Timed::press)
                .toList();
    }

    /** Returns how far a place is from the middle of the presses, or 0 if there are none. */
    double distance(double x, double z) {
        return weight == 0 ? 0 : Math.hypot(weightedX / weight - x, weightedZ / weight - z);
    }
}
