package dev.swell.effects.sea;

import dev.swell.effects.internal.simulation.Steps;
import dev.swell.water.Wakes;
import dev.swell.water.Water;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Tells the water of the boat and of ripples, as far back as a frame can still show them. */
final class Disturbances {
    // The hull at its waterline, in metres.
    private static final double LENGTH = 4.2;
    private static final double BEAM = 1.6;
    private static final double DRAUGHT = 0.28;

    // A ripple of amplitude 1, in metres.
    private static final double RADIUS = 0.6;
    private static final double DEPTH = 1;

    /** Ripples dropped from farther than this are larger in proportion, so that they can be seen. */
    private static final double NEAR = 13;

    /** Metres along the side of the field. On the coarse grid of a CPU it is smaller, so as to have short waves too. */
    private static final double SIZE = 64;

    private static final double COARSE_SIZE = 42;

    /** Ripples show in full within this share of that from the boat. */
    private static final double REACH = 0.36;

    private final double reach;
    private final Wakes wakes;
    private final Wakes.Trail hull;
    private long sailed = Long.MIN_VALUE;

    Disturbances(Water water) {
        double size = water.quality() == Water.Quality.LOW ? COARSE_SIZE : SIZE;
        reach = REACH * size;
        wakes = water.wakes();
        wakes.setSize(size);
        hull = wakes.trail(BEAM, DRAUGHT, LENGTH);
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

    /** Drops a ripple at a point seen from {@code eye}. One too far from the boat is brought nearer, toward the eye. */
    void drop(Vector3dc point, Vector3dc eye, Course boat, double time, double amplitude) {
        Vector3d place = new Vector3d(point.x() - boat.x(), 0, point.z() - boat.z());
        if (place.length() > reach) {
            Vector3d back = new Vector3d(eye.x() - point.x(), 0, eye.z() - point.z()).normalize();
            double along = -place.dot(back);
            double half = reach * reach - place.lengthSquared() + along * along;
            place = half > 0 ? place.fma(along - Math.copySign(Math.sqrt(half), along), back) : place.normalize(reach);
        }
        place.add(boat.x(), 0, boat.z());
        double size = Math.max(1, place.distance(eye) / NEAR);
        wakes.drop(place.x, place.z, size * RADIUS, Math.min(size * DEPTH * amplitude, 100), time);
    }
}
