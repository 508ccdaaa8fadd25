package dev.swell.effects.sea;

import dev.swell.host.Data;
import dev.swell.water.FloatingBody;
import java.util.function.DoubleBinaryOperator;
import org.joml.Intersectiond;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Something that floats, posed at one moment.
 *
 * @param tint from 0 to 1: picks among its kind's colours
 * @param presence falls from 1 to 0 as it fades into the distance
 */
record Solid(Kind kind, Vector3dc position, Matrix3dc axes, double tint, double presence) {
    /** Returns a solid that lies at rest on the waves as they stand, so that it needs no earlier frame. */
    static Solid afloat(Kind kind, Vector3dc place, double heading, DoubleBinaryOperator surface) {
        FloatingBody body = kind.body();
        body.position().set(place);
        body.orientation().rotationY(heading);
        body.settle(surface);
        Vector3d position = body.position().add(0, kind.freeboard(), 0);
        return new Solid(kind, position, new Matrix3d().set(body.orientation()), 0, 1);
    }

    /** Returns this solid with its bow raised and its mast leant to port, by radians. */
    Solid tilted(double pitch, double roll) {
        return new Solid(kind, position, new Matrix3d(axes).rotateX(-pitch).rotateZ(roll), tint, presence);
    }

    /** Returns a point of the world along this solid's own axes. */
    Vector3d local(Vector3dc point) {
        return axes.transformTranspose(point.sub(position, new Vector3d()));
    }

    /** Returns a point of this solid in the world. */
    Vector3d world(Vector3dc point) {
        return axes.transform(point, new Vector3d()).add(position);
    }

    /** Returns the range at which a unit ray enters its box, or infinity. */
    double range(Vector3dc start, Vector3dc ray) {
        Vector3d half = kind.halfSize();
        Vector2d span = new Vector2d();
        boolean met = Intersectiond.intersectRayAab(
                local(start), axes.transformTranspose(new Vector3d(ray)), half.negate(new Vector3d()), half, span);
        return met && span.x > 0 ? span.x : Double.POSITIVE_INFINITY;
    }

    void write(Data solid, Vector3dc origin) {
        solid.field("position").set(position.sub(origin, new Vector3d()));
        solid.field("kind").set(kind.code());
        solid.field("half_size").set(kind.halfSize());
        solid.field("reach").set(kind.reach());
        solid.field("axes").set(axes);
        solid.field("tint").set(tint);
        solid.field("presence").set(presence);
        solid.field("liveliness").set(kind.liveliness());
    }
}
