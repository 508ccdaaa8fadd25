package dev.swell.effects.wake;

import dev.swell.effects.internal.simulation.Arrows;
import dev.swell.effects.internal.simulation.Curves;
import dev.swell.effects.internal.simulation.Seeds;
import dev.swell.effects.internal.simulation.Steps;
import dev.swell.host.input.Input;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The character's motion, in metres and seconds. It is in closed form between one change of the keys and the next. */
final class Walker {
    static final double JUMP_SECONDS = 0.9;
    static final double JUMP_HEIGHT = 1.5;

    /** Seconds without a key after which it wanders. */
    static final double PATIENCE = 6;

    /** Seconds in which its velocity covers all but 1/e of the way to the one asked for. */
    private static final double INERTIA = 0.14;

    /** A wanderer walks to a new place, rests there, and sets off again when a stroll's time is up. */
    private static final double STROLL_SECONDS = 5;

    private static final double WALK_SECONDS = 4.2;

    /** It is in its second stroll at time 0, with ripples behind it. */
    private static final double FIRST_STROLL = -7.7;

    /** Metres a second below which it counts as standing. */
    private static final double STANDING = 0.2;

    /** Where it is and how it moves over the water. The position's y is the height of a jump. */
    record Pose(Vector3dc position, Vector3dc velocity, boolean grounded) {
        boolean moving() {
            return velocity.length() > STANDING;
        }
    }

    private record Leg(
            double start, Vector3dc place, Vector3dc velocity, Vector3dc wanted, double takeOff, double wanderFrom) {}

    private Leg earlier = new Leg(
            -Input.MAX_TIME, new Vector3d(), new Vector3d(), new Vector3d(), Double.NEGATIVE_INFINITY, FIRST_STROLL);
    private Leg latest = earlier;
    private long seed;

    void reseed(long newSeed) {
        seed = newSeed;
    }

    /** Takes the keys from the step after a time on. A jump in mid-air is ignored. */
    void steer(double time, Arrows arrows, double speed, boolean jump) {
        Vector3d wanted = new Vector3d(arrows.right(), 0, arrows.forward());
        if (arrows.any()) {
            wanted.normalize(speed);
        }
        if (jump || wanted.distanceSquared(latest.wanted()) > 0) {
            double start = Steps.seconds(Steps.after(time));
            Pose pose = at(start);
            double takeOff = jump && pose.grounded() ? start : takeOff(latest, start);
            earlier = latest.start() < start ? latest : earlier;
            latest = new Leg(
                    start,
                    pose.position().mul(1, 0, 1, new Vector3d()),
                    pose.velocity(),
                    wanted,
                    takeOff,
                    arrows.any() ? Double.POSITIVE_INFINITY : start + PATIENCE);
        }
    }

    /** Returns the pose at a time no earlier than the step of the last {@link #steer}. */
    Pose at(double time) {
        Leg leg = time < latest.start() ? earlier : latest;
        double elapsed = time - leg.start();
        double left = Math.exp(-elapsed / INERTIA);
        Vector3d surplus = leg.velocity().sub(leg.wanted(), new Vector3d());
        Vector3d position = new Vector3d(leg.place()).fma(elapsed, leg.wanted()).fma(INERTIA * (1 - left), surplus);
        Vector3d velocity = new Vector3d(leg.wanted()).fma(left, surplus);
        if (time > leg.wanderFrom()) {
            long stroll = (long) ((time - leg.wanderFrom()) / STROLL_SECONDS);
            double done = Math.min((time - strollStart(leg, stroll)) / WALK_SECONDS, 1);
            Vector3d way = destination(stroll + 1).sub(destination(stroll));
            position.add(destination(stroll)).fma(Curves.smoothstep(0, 1, done), way);
            velocity.fma(6 * done * (1 - done) / WALK_SECONDS, way);
        }
        double flown = (time - takeOff(leg, time)) / JUMP_SECONDS;
        position.y = flown < 1 ? 4 * JUMP_HEIGHT * flown * (1 - flown) : 0;
        return new Pose(position, velocity, flown >= 1);
    }

    /** Returns when the latest jump began. A wanderer leaps in two strolls of three. */
    private static double takeOff(Leg leg, double time) {
        if (time <= leg.wanderFrom()) {
            return leg.takeOff();
        }
        long stroll = (long) ((time - leg.wanderFrom()) / STROLL_SECONDS);
        double leap = strollStart(leg, stroll) + 0.45 * WALK_SECONDS;
        return stroll % 3 != 1 && time >= leap ? leap : leg.takeOff();
    }

    private static double strollStart(Leg leg, long stroll) {
        return leg.wanderFrom() + STROLL_SECONDS * (double) stroll;
    }

    /** The places alternate between left and right of where the wandering began. */
    private Vector3d destination(long stroll) {
        SplittableRandom random = Seeds.random(seed, stroll);
        double x = (stroll % 2 == 0 ? 1 : -1) * random.nextDouble(5, 8);
        return stroll == 0 ? new Vector3d() : new Vector3d(x, 0, random.nextDouble(-3, 3));
    }
}
