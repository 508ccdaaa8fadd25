package dev.swell.examples.water;

import dev.swell.water.FloatingBody;
import dev.swell.water.Hull;
import dev.swell.water.SeaState;
import dev.swell.water.Waves;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A boat that nothing moves but the wind on its sails and the water on its hull, keel and rudder. Angles are radians
 * from +z toward +x.
 */
final class Sloop {
    static final double KILOGRAMS = 1600;

    /** The keel's ballast brings it below the waterline. */
    private static final Vector3dc CENTRE_OF_MASS = new Vector3d(0, -0.3, -0.05);

    /** Kilogram square metres in pitch, yaw and roll. */
    private static final Matrix3d INERTIA = new Matrix3d().scaling(5000, 4200, 2200);

    // The two sails work as one wing, of so many square metres, whose force acts at one point.
    private static final double SAIL_AREA = 24;
    private static final Vector3dc CENTRE_OF_EFFORT = new Vector3d(0, 3.8, 0.45);
    private static final double AIR_DENSITY = 1.2;

    /** The sails are let out until they meet the wind at this angle, where their lift coefficient is the next. */
    private static final double BEST_ATTACK = Math.toRadians(18);

    private static final double BEST_LIFT = 1.4;
    private static final double TIGHTEST_SHEET = Math.toRadians(10);
    private static final double LOOSEST_SHEET = Math.toRadians(70);

    /** The nearest that it sails to the wind. */
    private static final double CLOSE_HAULED = Math.toRadians(48);

    private static final double MOST_RUDDER = Math.toRadians(25);

    final Hull hull = SloopPlans.hull().hull();
    final FloatingBody body = new FloatingBody(hull, KILOGRAMS, CENTRE_OF_MASS, INERTIA);
    private final Hull rudder = SloopPlans.rudder().hull();
    private double rudderAngle;
    private double boomAngle;

    /** The side of the wind's eye to which it heads when it beats: 1 or -1. */
    private double tack = 1;

    /** Starts it close-hauled, and under way. */
    Sloop(Waves waves, double x, double z) {
        double heading = upwind(waves.state()) + tack * CLOSE_HAULED;
        body.position().set(x, 0, z);
        body.orientation().rotationY(heading);
        body.settle((east, north) -> waves.height(east, north, 0));
        body.velocity().set(0, 0, 2).rotateY(heading);
    }

    /** Sails toward a mark for one step. */
    void step(Waves waves, Vector3dc mark, double seconds, double step) {
        steer(course(waves.state(), mark));
        pushSails(waves.state(), step);
        pushRudder(waves, seconds);
        body.step(waves, seconds, step);
    }

    double heading() {
        Vector3d bow = body.orientation().transform(new Vector3d(0, 0, 1));
        return Math.atan2(bow.x, bow.z);
    }

    /** Heads straight for the mark if it can, and otherwise holds its tack until the other will reach the mark. */
    private double course(SeaState sea, Vector3dc mark) {
        double bearing = Math.atan2(mark.x() - body.position().x, mark.z() - body.position().z);
        double offWind = Math.IEEEremainder(bearing - upwind(sea), Math.TAU);
        if (Math.abs(offWind) < CLOSE_HAULED) {
            return upwind(sea) + tack * CLOSE_HAULED;
        }
        tack = Math.signum(offWind);
        return bearing;
    }

    private static double upwind(SeaState sea) {
        return sea.direction() + Math.PI;
    }

    /** The helm answers the error in the heading, and checks the swing. */
    private void steer(double course) {
        double error = Math.IEEEremainder(heading() - course, Math.TAU);
        rudderAngle = Math.clamp(1.5 * error + 0.8 * body.spin().y, -MOST_RUDDER, MOST_RUDDER);
    }

    /** A sail lifts across the wind that the moving boat feels, and drags along it. */
    private void pushSails(SeaState sea, double step) {
        Vector3d centre = body.transform().transformPosition(new Vector3d(CENTRE_OF_EFFORT));
        Vector3d wind = new Vector3d(0, 0, sea.windSpeed()).rotateY(sea.direction());
        body.orientation().transformInverse(wind.sub(body.velocityAt(centre))).mul(1, 0, 1);

        double offBow = Math.atan2(Math.abs(wind.x), -wind.z);
        double leeward = Math.signum(wind.x);
        double sheet = Math.min(Math.clamp(offBow - BEST_ATTACK, TIGHTEST_SHEET, LOOSEST_SHEET), offBow);
        double attack = offBow - sheet;
        double lift = BEST_LIFT * Math.min(attack / BEST_ATTACK, 1) * Math.cos(attack);
        double drag = 0.08 + 1.3 * Math.pow(Math.sin(attack), 2);
        boomAngle += (leeward * sheet - boomAngle) * 3 * step;

        Vector3d across = new Vector3d(wind).rotateY(-leeward * Math.PI / 2);
        Vector3d force = across.mul(lift).fma(drag, wind).mul(AIR_DENSITY / 2 * SAIL_AREA * wind.length());
        body.push(body.orientation().transform(force), centre);
    }

    /** A part that moves is a hull of its own, whose load goes to the body that carries it. */
    private void pushRudder(Waves waves, double seconds) {
        Vector3d post = body.transform().transformPosition(new Vector3d(SloopPlans.RUDDER_POST));
        Quaterniond turned = new Quaterniond(body.orientation()).rotateY(rudderAngle);
        Hull.Load load = rudder.load(waves, seconds, post, turned, body.velocityAt(post), body.spin());
        body.push(load.force(), post);
        body.twist(load.torque());
    }

    Matrix4d rudderTransform() {
        return body.transform().translate(SloopPlans.RUDDER_POST).rotateY(rudderAngle);
    }

    /** A sail swings about the line from its tack to its head, and fills to leeward. */
    Matrix4d sailTransform(Vector3dc tack, Vector3dc head) {
        return body.transform()
                .translate(tack)
                .rotate(-boomAngle, new Vector3d(head).sub(tack).normalize())
                .scale(Math.copySign(Math.max(Math.tanh(12 * Math.abs(boomAngle)), 0.5), boomAngle), 1, 1)
                .translate(new Vector3d(tack).negate());
    }
}
