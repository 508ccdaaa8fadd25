package dev.swell.water;

import static dev.swell.water.Motions.dot;
import static dev.swell.water.Motions.plus;
import static dev.swell.water.Numbers.GRAVITY;
import static org.joml.Math.lerp;

import org.joml.Matrix3dc;
import org.joml.Vector3d;

/**
 * Finds the motion with which a body ends a step, if the load all through the step is that at its end (backward Euler).
 * Such a step cannot overshoot, however light the body is. The search is Newton's, with a search along each line, since
 * the load on a thin thing changes from nothing to everything within a step's fall.
 */
final class ImplicitStep {
    private static final int MOST_ROUNDS = 40;
    private static final int MOST_TRIALS = 30;

    /** The search ends once a round would move the hull by less than this share of its draught. */
    private static final double TOLERANCE = 1e-4;

    /** The same for a resting pose, from which no speed is worked out. */
    private static final double POSE_TOLERANCE = 0.03;

    /** A search along a line ends once the imbalance along it has fallen to this share. */
    private static final double NEAR_ENOUGH = 0.3;

    /** A load that undoes less than this share of a motion in a step cannot overshoot, and needs no search. */
    private static final double GENTLE = 0.3;

    /** The most radians that one round turns it. */
    private static final double STRIDE = 0.5;

    /** Seconds. A step so long ends where the forces balance. */
    private static final double SETTLING = 100;

    /** Times its own mass and inertia, with which a body is held in its place and heading. */
    private static final double HELD = 1e15;

    private final Immersion hull;
    private final double[] masses;
    private final double[] start;
    private final double[] applied;
    private final double step;
    private final double[] stiffness = new double[36];

    /** About that of the body afloat, in metres, if it lies flat. */
    private final double draught;

    /**
     * @param inertia about the hull's origin, along the world's axes
     * @param start the motion before the step
     * @param pushes the load of everything but the water and the weight
     */
    ImplicitStep(Immersion hull, double mass, Matrix3dc inertia, double[] start, double[] pushes, double step) {
        this.hull = hull;
        this.start = start;
        this.step = step;
        masses = Motions.massMatrix(mass, inertia);
        applied = pushes.clone();
        applied[1] -= mass * GRAVITY;
        draught = Math.min(mass / Hull.WATER_DENSITY, hull.surface.volume) / (hull.surface.area / 2);
    }

    /** Returns the metres and radians that take a body to where it floats at rest, with its place and heading held. */
    static double[] settle(Immersion hull, double mass, Matrix3dc inertia) {
        var settling = new ImplicitStep(hull, mass, inertia, new double[6], new double[6], SETTLING);
        for (int held = 0; held < 6; held += 2) {
            settling.masses[7 * held] *= HELD;
        }
        return plus(new double[6], SETTLING, settling.search(settling.imbalance(settling.start), POSE_TOLERANCE));
    }

    /** Returns the water's load, which with the others gives that motion. */
    Hull.Load load() {
        double[] imbalance = imbalance(start);
        if (!isGentle()) {
            double[] gained = Motions.times(masses, plus(search(imbalance, TOLERANCE), -1, start));
            for (int i = 0; i < 6; i++) {
                hull.load[i] = gained[i] / step - applied[i];
            }
        }
        return hull.result();
    }

    private double radians(double[] motion) {
        return step * Vector3d.length(motion[3], motion[4], motion[5]);
    }

    private boolean isGentle() {
        double undone = 0;
        for (int i = 0; i < 6; i++) {
            undone = Math.max(undone, step * stiffness[7 * i] / masses[7 * i]);
        }
        return undone < GENTLE && GRAVITY * step * step < GENTLE * draught;
    }

    /** Returns the momentum that a motion lacks, by the loads at the end of it. */
    private double[] imbalance(double[] motion) {
        hull.sum(motion, step, stiffness);
        return plus(Motions.times(masses, plus(start, -1, motion)), step, plus(hull.load, 1, applied));
    }

    private double[] search(double[] atStart, double tolerance) {
        double[] motion = start;
        double[] imbalance = atStart;
        if (radians(start) > STRIDE) {
            // A search from so far round could end with the body on its next face, and so keep it rolling for ever.
            motion = new double[] {start[0], start[1], start[2], 0, 0, 0};
            imbalance = imbalance(motion);
        }
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double[] line = Motions.solve(plus(masses, step, stiffness), imbalance);
            double metres = step * Vector3d.length(line[0], line[1], line[2]) + hull.surface.length * radians(line);
            if (metres < tolerance * draught) {
                return plus(motion, 1, line);
            }
            double first = dot(imbalance, line);
            double near = 0;
            double atNear = first;
            double far = Math.min(STRIDE / radians(line), 1);
            double share = far;
            imbalance = imbalance(plus(motion, share, line));
            double atFar = dot(imbalance, line);
            double found = atFar;
            for (int trial = 0; trial < MOST_TRIALS && atFar < 0 && Math.abs(found) > NEAR_ENOUGH * first; trial++) {
                share = lerp(near, far, Math.clamp(atNear / (atNear - atFar), 0.2, 0.8));
                imbalance = imbalance(plus(motion, share, line));
                found = dot(imbalance, line);
                if (found > 0) {
                    near = share;
                    atNear = found;
                } else {
                    far = share;
                    atFar = found;
                }
            }
            motion = plus(motion, share, line);
        }
        return motion;
    }
}
