package dev.swell.water;

import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Keeps the drag on a hull whose mass is not known from throwing a light body back faster than it came. One sum of the
 * load measures the drag, and if it is too strong a second sum scales it. Level faces are scaled apart from upright
 * ones, so that a limit on bobbing does not let a hull slide.
 */
final class DragLimit {
    // The lightest body and the longest step that stay stable: a share of water's density, and seconds.
    private static final double LIGHTEST = 0.08;
    private static final double STEP = 1.0 / 60;

    /** The share of its motion that each kind of face may take in a step, summed over the body's six freedoms. */
    private static final double MOST_TAKEN = 1.2;

    /** A face is level if its normal is within 60 degrees of the vertical. */
    private static final double LEVEL = 0.5;

    /** Heave, pitch and roll each lose about as much to the waterplane. */
    private static final int BOBBING_FREEDOMS = 3;

    private final Vector3dc centre;
    private final Matrix3dc inverseInertia;
    private final double most;
    private final Vector3d torque = new Vector3d();
    private final Vector3d turn = new Vector3d();
    private double level;
    private double upright;
    private double levelShare = 1;
    private double uprightShare = 1;

    /** The centre is from the hull's origin, and the inertia is that of a kilogram. Both are along the world's axes. */
    DragLimit(double volume, Vector3dc centre, Matrix3dc inertia) {
        this.centre = centre;
        inverseInertia = inertia.invert(new Matrix3d());
        most = MOST_TAKEN * LIGHTEST * volume / STEP;
    }

    /** Tells whether a foil works as a rudder does. That is not limited, since the boat that carries it is heavy. */
    static boolean steers(Vector3dc normal, Vector3dc flow) {
        double across = flow.dot(normal);
        return Math.abs(normal.y()) <= LEVEL && 2 * (across * across + flow.y() * flow.y()) < flow.lengthSquared();
    }

    /** Counts a resistance along a direction, in cubic metres a second, and returns what is allowed of it. */
    double allow(double rate, Vector3dc arm, Vector3dc direction) {
        arm.sub(centre, torque).cross(direction);
        double taken = rate * (1 + inverseInertia.transform(torque, turn).dot(torque));
        if (Math.abs(direction.y()) > LEVEL) {
            level += taken;
            return levelShare * rate;
        }
        upright += taken;
        return uprightShare * rate;
    }

    /** The same for the waterplane. */
    double allowBobbing(double rate) {
        level += BOBBING_FREEDOMS * rate;
        return levelShare * rate;
    }

    /** Sets the scales from what has been counted, and tells whether the load must be summed again. */
    boolean tighten() {
        levelShare = Math.min(most / level, 1);
        uprightShare = Math.min(most / upright, 1);
        return levelShare < 1 || uprightShare < 1;
    }
}
