package dev.swell.effects.sea;

import dev.swell.host.Data;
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
    /** The water is felt at this share of a solid's length and width. */
    private static final double FOOTING = 0.65;

    /** Returns a solid that lies on the plane which best fits the waves under it. */
    static Solid afloat(Kind kind, Vector3dc place, double heading, BlendedHeights surface) {
        Vector3d half = kind.halfSize().mul(FOOTING);
        Vector3d along = new Vector3d(0, 0, half.z).rotateY(heading);
        Vector3d across = new Vector3d(half.x, 0, 0).rotateY(heading);
        double bow = surface.height(place.x() + along.x, place.z() + along.z);
        double stern = surface.height(place.x() - along.x, place.z() - along.z);
        double starboard = surface.height(place.x() + across.x, place.z() + across.z);
        double port = surface.height(place.x() - across.x, place.z() - across.z);
        along.y = (bow - stern) / 2;
        across.y = (starboard - port) / 2;

        Vector3d up = along.cross(across, new Vector3d()).normalize();
        Vector3d right = up.cross(along, new Vector3d()).normalize();
        double height = (bow + stern + starboard + port) / 4 + kind.freeboard();
        return new Solid(
                kind,
                new Vector3d(place.x(), height, place.z()),
                new Matrix3d(right, up, right.cross(up, new Vector3d())),
                0,
                1);
    }

    /** Returns this solid with its bow raised and its mast leant to port, by radians. */
    Solid tilted(double pitch, double roll) {
        return new Solid(kind, position, new Matrix3d(axes).rotateX(-pitch).rotateZ(roll), tint, presence);
    }

    /** Returns a point of the world along this solid's own axes. */
    Vector3d local(Vector3dc point) {
        return axes.transformTranspose(point.sub(position, new Vector3d()));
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
