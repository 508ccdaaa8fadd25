package dev.swell.examples.water;

import dev.swell.water.FloatingBody;
import dev.swell.water.Hull;
import dev.swell.water.SeaState;
import dev.swell.water.Waves;
import java.util.function.BiPredicate;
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

    /** Radians a second. */
    private static final double RUDDER_RATE = 1.5;

    /** Metres ahead at which it looks for shoals. */
    private static final double LOOKOUT = 8;

    /** Metres a second. In more apparent wind than this, the sails spill what is over. */
    private static final double FULL_WIND = 8;

    final Hull hull = SloopPlans.hull().hull();
    final FloatingBody body = new FloatingBody(hull, KILOGRAMS, CENTRE_OF_MASS, INERTIA);
    private final Hull rudder = SloopPlans.rudder().hull();
    private double rudderAngle;
    private double boomAngle;

    /** The side of the wind's eye to which it heads when it beats: 1 or -1. */
    private double tack = -1;

    /** Puts it at a place, close-hauled and under way. */
    void launch(Waves waves, double seconds, double x, double z) {
        double heading = upwind(waves.state()) + tack * CLOSE_HAULED;
        body.position().set(x, 0, z);
        body.orientation().rotationY(heading);
        body.settle((east, south) -> waves.height(east, south, seconds));
        body.velocity().set(0, 0, 2).rotateY(heading);
    }

    /** Sails on for a step. The helm is from -1, hard to port, to 1. The sails trim themselves. */
    void step(Waves waves, double helm, double seconds, double step) {
        rudderAngle += Math.clamp(helm * MOST_RUDDER - rudderAngle, -RUDDER_RATE * step, RUDDER_RATE * step);
        pushSails(waves.state(), step);
        pushRudder(waves, seconds);
        body.step(waves, seconds, step);
    }

    double heading() {
        Vector3d bow = body.orientation().transform(new Vector3d(0, 0, 1));
        return Math.atan2(bow.x, bow.z);
    }

    /** Returns the helm that brings it to a mark. It answers the error in the heading, and checks the swing. */
    double helmFor(Vector3dc mark, SeaState sea, BiPredicate<Double, Double> isShoal) {
        double error = Math.IEEEremainder(heading() - course(mark, sea, isShoal), Math.TAU);
        return Math.clamp(3.5 * error + 1.8 * body.spin().y, -1, 1);
    }

    /** Heads straight for the mark if it can. If not, it holds its tack until the other will do, or a shoal is ahead. */
    private double course(Vector3dc mark, SeaState sea, BiPredicate<Double, Double> isShoal) {
        double bearing = Math.atan2(mark.x() - body.position().x, mark.z() - body.position().z);
        double offWind = Math.IEEEremainder(bearing - upwind(sea), Math.TAU);
        if (Math.abs(offWind) >= CLOSE_HAULED) {
            tack = Math.signum(offWind);
            return bearing;
        }
        Vector3d ahead = new Vector3d(0, 0, LOOKOUT)
                .rotateY(upwind(sea) + tack * CLOSE_HAULED)
                .add(body.position());
        if (isShoal.test(ahead.x, ahead.z)) {
            tack = -tack;
        }
        return upwind(sea) + tack * CLOSE_HAULED;
    }

    private static double upwind(SeaState sea) {
        return sea.direction() + Math.PI;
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

        double felt = Math.min(wind.length(), FULL_WIND * FULL_WIND / wind.length());
        Vector3d across = new Vector3d(wind).rotateY(-leeward * Math.PI / 2);
        Vector3d force = across.mul(lift).fma(drag, wind).mul(AIR_DENSITY / 2 * SAIL_AREA * felt);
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
