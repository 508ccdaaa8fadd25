package dev.swell.effects.sea;

import dev.swell.host.Data;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import org.joml.Intersectiond;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The boat's pose on the waves, and the trim of its sails for {@code rig.wgsl}. Lengths are in metres. */
final class Boat {
    static final double DRAUGHT = 0.24;

    private static final Vector3dc MAST_FOOT = new Vector3d(0, 0.6, 0.6);
    private static final Vector3dc MASTHEAD = new Vector3d(0, 5.1, 0.5);
    private static final Vector3dc GOOSENECK = new Vector3d(0, 1.15, 0.58);
    private static final Vector3dc MAIN_HEAD = new Vector3d(0, 4.95, 0.5);
    private static final Vector3dc HOUNDS = new Vector3d(0, 4.4, 0.56);
    private static final Vector3dc STEM = new Vector3d(0, 0.8, 2.2);
    private static final Vector3dc BOWSPRIT = new Vector3d(0, 0.95, 3.0);
    private static final Vector3dc TRAVELLER = new Vector3d(0, 0.55, -1.95);
    private static final double BOOM = 2.55;
    private static final double JIB_FOOT = 2.15;
    private static final double SPAR = 0.04;
    private static final double ROPE = 0.006;

    /** A ray closer than this to a sail's plane passes it by. */
    private static final double EDGE_ON = 1e-9;

    private Boat() {}

    /** The boat heels away from the wind and out of a turn, and lifts its bow with speed. */
    static Solid afloat(Course course, double wind, DoubleBinaryOperator surface) {
        double heel = -0.09 * leeward(course, wind) + 0.022 * course.speed() * course.speed() * course.curvature();
        return Solid.afloat(Kind.BOAT, course.ahead(0), course.heading(), surface)
                .tilted(0.007 * course.speed(), Math.clamp(heel, -0.3, 0.3));
    }

    /** Returns the range at which a unit ray meets a sail, taken as flat, or infinity. */
    static double sailRange(Solid boat, Course course, double wind, Vector3dc start, Vector3dc ray) {
        Vector3d from = boat.local(start);
        Vector3d along = boat.axes().transformTranspose(new Vector3d(ray));
        double side = leeward(course, wind);
        return DoubleStream.of(
                        Intersectiond.intersectRayTriangle(from, along, GOOSENECK, boomEnd(side), MAIN_HEAD, EDGE_ON),
                        Intersectiond.intersectRayTriangle(from, along, BOWSPRIT, jibClew(side), HOUNDS, EDGE_ON))
                .filter(range -> range > 0)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    static void writeRig(Data rig, Course course, double wind) {
        double side = leeward(course, wind);
        Vector3d boomEnd = boomEnd(side);
        Vector3d jibClew = jibClew(side);
        writeSail(rig.field("sails").at(0), GOOSENECK, boomEnd, MAIN_HEAD, 1.3 * side);
        writeSail(rig.field("sails").at(1), BOWSPRIT, jibClew, HOUNDS, 1.4 * side);

        Data spars = rig.field("spars");
        writeSpar(spars.at(0), MAST_FOOT, MASTHEAD, SPAR);
        writeSpar(spars.at(1), GOOSENECK, boomEnd, SPAR);
        writeSpar(spars.at(2), STEM, BOWSPRIT, SPAR);
        writeSpar(spars.at(3), BOWSPRIT, HOUNDS, ROPE);
        writeSpar(spars.at(4), new Vector3d(0.8, 0.52, 0.2), HOUNDS, ROPE);
        writeSpar(spars.at(5), new Vector3d(-0.8, 0.52, 0.2), HOUNDS, ROPE);
        writeSpar(spars.at(6), boomEnd, TRAVELLER, ROPE);
        writeSpar(spars.at(7), jibClew, new Vector3d(0.75 * side, 0.5, -0.5), ROPE);
    }

    /** Returns 1 when the wind blows the sails to starboard and -1 to port, passing smoothly between. */
    private static double leeward(Course course, double wind) {
        return Math.tanh(4 * Math.sin(wind - course.heading()));
    }

    private static Vector3d boomEnd(double side) {
        return new Vector3d(0, 0.12, -BOOM).rotateY(-0.42 * side).add(GOOSENECK);
    }

    private static Vector3d jibClew(double side) {
        return new Vector3d(0, 0.2, -JIB_FOOT).rotateY(-0.36 * side).add(BOWSPRIT);
    }

    private static void writeSail(Data sail, Vector3dc tack, Vector3dc clew, Vector3dc head, double belly) {
        Vector3d foot = clew.sub(tack, new Vector3d());
        Vector3d luff = head.sub(tack, new Vector3d());
        sail.field("tack").set(tack);
        sail.field("belly").set(belly);
        sail.field("to_sail")
                .set(new Matrix3d(foot, luff, foot.cross(luff, new Vector3d()).normalize()).invert());
    }

    private static void writeSpar(Data spar, Vector3dc start, Vector3dc end, double radius) {
        spar.field("start").set(start);
        spar.field("radius").set(radius);
        spar.field("end").set(end);
    }
}
