package dev.swell.effects.sea;

import dev.swell.water.FloatingBody;
import dev.swell.water.Hull;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The kinds of solid. Lengths are in metres. */
enum Kind {
    BOAT(0, new Vector3d(0.95, 0.9, 2.6), 3.1, 0, 0.25),
    BOX(1, new Vector3d(0.5), 0.9, 0.14, 0.6),
    SPHERE(2, new Vector3d(0.55), 0.6, 0.33, 0.8),
    BOTTLE(3, new Vector3d(0.26, 0.26, 0.86), 0.9, 0.1, 0.7),
    BUOY(4, new Vector3d(0.4, 1.08, 0.4), 0.8, 0.04, 0.8),
    LIGHTHOUSE(5, new Vector3d(6.3, 8, 2.8), 10, 0, 0);

    /** Each kind floats as a raft, half under, of this share of its length and width. */
    private static final double FOOTING = 0.65;

    /** The raft's height over its width. A flat one stays upright, as a ballasted thing does. */
    private static final double FLATNESS = 0.3;

    @SuppressWarnings("ImmutableEnumChecker") // A hull is immutable.
    private final Hull raft;

    private final int code;
    private final double halfWidth;
    private final double halfHeight;
    private final double halfLength;
    private final double reach;
    private final double freeboard;
    private final double liveliness;

    Kind(int code, Vector3dc halfSize, double reach, double freeboard, double liveliness) {
        this.code = code;
        halfWidth = halfSize.x();
        halfHeight = halfSize.y();
        halfLength = halfSize.z();
        this.reach = reach;
        this.freeboard = freeboard;
        this.liveliness = liveliness;
        double width = 2 * FOOTING * halfWidth;
        raft = Hull.box(width, FLATNESS * width, 2 * FOOTING * halfLength);
    }

    /** Returns a new body that floats as it does, with its position on the waterline. */
    FloatingBody body() {
        return new FloatingBody(raft, Hull.WATER_DENSITY * raft.volume() / 2);
    }

    /** Returns its constant in {@code solids.wgsl}. */
    int code() {
        return code;
    }

    /** Returns half the size of a box about its origin that holds it. */
    Vector3d halfSize() {
        return new Vector3d(halfWidth, halfHeight, halfLength);
    }

    /** Returns how far it can lean out from its position. */
    double reach() {
        return reach;
    }

    /** Returns the height at which its origin floats. */
    double freeboard() {
        return freeboard;
    }

    /** Returns the share of a ripple's slope by which it rocks. */
    double liveliness() {
        return liveliness;
    }
}
