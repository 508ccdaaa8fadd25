package dev.swell.effects.sea;

import static org.joml.Math.lerp;

import dev.swell.effects.internal.simulation.Steps;
import org.joml.Vector3d;

/**
 * Where the boat is and how it moves, seen from above.
 *
 * @param heading radians from +z toward +x
 * @param speed metres a second
 * @param curvature radians that it turns in a metre
 */
record Course(double x, double z, double heading, double speed, double curvature) {
    private static final double SPEED_SECONDS = 1.3;
    private static final double RUDDER_SECONDS = 0.45;

    /** The ground takes two thirds of the boat's speed in this time. */
    private static final double GROUNDING_SECONDS = 0.12;

    /** Returns the course one step later, as the boat answers its helm. */
    Course steered(double wantedSpeed, double wantedCurvature) {
        return new Course(
                        x,
                        z,
                        heading,
                        lerp(speed, wantedSpeed, Steps.SECONDS / SPEED_SECONDS),
                        lerp(curvature, wantedCurvature, Steps.SECONDS / RUDDER_SECONDS))
                .held(Steps.SECONDS);
    }

    /** Returns the course after any time at this speed and curvature: the end of an arc. */
    Course held(double seconds) {
        double halfTurn = speed * seconds * curvature / 2;
        double chord = speed * seconds * (halfTurn == 0 ? 1 : Math.sin(halfTurn) / halfTurn);
        return new Course(
                x + chord * Math.sin(heading + halfTurn),
                z + chord * Math.cos(heading + halfTurn),
                heading + 2 * halfTurn,
                speed,
                curvature);
    }

    /** Returns the course so long after the keel has touched. */
    Course grounded(double seconds) {
        double left = Math.exp(-seconds / GROUNDING_SECONDS);
        Course slid = held(GROUNDING_SECONDS * (1 - left));
        return new Course(slid.x, slid.z, slid.heading, left * speed, curvature);
    }

    Course turned(double radians) {
        return new Course(x, z, heading + radians, speed, curvature);
    }

    Course toward(Course next, double share) {
        return new Course(
                lerp(x, next.x, share),
                lerp(z, next.z, share),
                lerp(heading, next.heading, share),
                lerp(speed, next.speed, share),
                lerp(curvature, next.curvature, share));
    }

    /** Returns the point on the mean water level that is so many metres ahead. */
    Vector3d ahead(double metres) {
        return new Vector3d(x + metres * Math.sin(heading), 0, z + metres * Math.cos(heading));
    }
}
