package dev.swell.effects.sea;

import dev.swell.effects.internal.simulation.Steps;
import dev.swell.water.Wakes;
import dev.swell.water.Water;
import org.joml.Vector3dc;

/** Tells the water of the boat and of ripples, as far back as a frame can still show them. */
final class Disturbances {
    // The hull at its waterline, in metres.
    private static final double LENGTH = 4.2;
    private static final double BEAM = 1.6;

    // A ripple of amplitude 1, in metres.
    private static final double RADIUS = 0.6;
    private static final double DEPTH = 0.85;

    /** Ripples dropped from farther than this are wider in proportion, and deeper, so that they can be seen. */
    private static final double NEAR = 13;

    /** The most by which they are wider, and deeper. */
    private static final double WIDEST = 1000;

    private static final double DEEPEST = 4;

    /** Metres along the side of the finest field. On the coarse grid of a CPU it is smaller, so as to have short waves too. */
    private static final double SIZE = 64;

    private static final double COARSE_SIZE = 42;

    /** There, far ripples widen by this power of their distance, or the far fields could not hold them. */
    private static final double COARSE_WIDENING = 1.4;

    private final double widening;
    private final Wakes wakes;
    private final Wakes.Trail hull;
    private long sailed = Long.MIN_VALUE;

    Disturbances(Water water) {
        wakes = water.wakes();
        boolean coarse = water.quality() == Water.Quality.LOW;
        wakes.setSize(coarse ? COARSE_SIZE : SIZE);
        widening = coarse ? COARSE_WIDENING : 1;
        hull = wakes.trail(BEAM, Boat.DRAUGHT, LENGTH);
    }

    /** Tells whether a frame at a time can show what happened at another. */
    boolean shows(double happened, double time) {
        return time - happened < wakes.lifetime();
    }

    /** Lays the boat's wake up to a time, for a frame at that time or later. */
    void sail(Voyage voyage, double until, double frameTime) {
        long last = Steps.at(until);
        for (long step = Math.max(sailed + 1, Steps.at(frameTime - wakes.lifetime()) - 1); step <= last; step++) {
            Course course = voyage.atStep(step);
            hull.moveTo(course.x(), course.z(), course.heading(), Steps.seconds(step));
            sailed = step;
        }
    }

    /** Drops a ripple at a point seen from {@code eye}. */
    void drop(Vector3dc point, Vector3dc eye, double time, double amplitude) {
        double size = Math.clamp(Math.pow(point.distance(eye) / NEAR, widening), 1, WIDEST);
        double depth = Math.min(Math.min(size, DEEPEST) * DEPTH * amplitude, 100);
        wakes.drop(point.x(), point.z(), size * RADIUS, depth, time);
    }
}
