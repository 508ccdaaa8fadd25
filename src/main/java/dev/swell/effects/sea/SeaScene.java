package dev.swell.effects.sea;

import dev.swell.effects.internal.camera.Camera;
import dev.swell.host.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The world at one time, without its wakes and ripples. */
record SeaScene(Settings settings, Course course, BlendedHeights surface, Solid boat, Camera camera) {
    /** The sine of the least angle to the horizon at which a ray counts as aimed at the water. */
    static final double LEAST_FALL = 0.004;

    /** A slope that waves seldom pass. */
    private static final double STEEPEST = 0.8;

    private static final int MOST_STEPS = 400;

    /** The shader has room for so many solids. */
    private static final int MOST_SOLIDS = 21;

    @Nullable
    Island island() {
        return Island.of(settings);
    }

    /** Returns where a unit ray first meets the water, from above or below, or null if it is aimed away or at land. */
    @Nullable
    Vector3dc water(Vector3dc start, Vector3dc ray) {
        Vector3dc point = surface(start, ray);
        return point == null || landRange(start, ray) < point.distance(start) ? null : point;
    }

    private double landRange(Vector3dc start, Vector3dc ray) {
        Island island = island();
        return island == null ? Double.POSITIVE_INFINITY : island.range(start, ray);
    }

    private @Nullable Vector3dc surface(Vector3dc start, Vector3dc ray) {
        double side = Math.signum(clearance(start));
        double fall = -side * ray.y();
        if (fall < LEAST_FALL) {
            return null;
        }
        double range = Math.max(side * start.y() - surface.crest(), 0) / fall;
        Vector3d point = start.fma(range, ray, new Vector3d());
        for (int step = 0; step < MOST_STEPS && side * clearance(point) > 1e-4 * range; step++) {
            range += side * clearance(point) / (STEEPEST + fall);
            start.fma(range, ray, point);
        }
        return point;
    }

    /** Returns where a unit ray first meets the water, the land, a sail or a solid's box, or null. */
    @Nullable
    Vector3dc anything(Vector3dc start, Vector3dc ray) {
        double range =
                Math.min(landRange(start, ray), Boat.sailRange(boat, course, Weather.wind(settings), start, ray));
        for (Solid solid : solids(_ -> true)) {
            range = Math.min(range, solid.range(start, ray));
        }
        Vector3dc water = water(start, ray);
        boolean solidFirst = range < (water == null ? Double.POSITIVE_INFINITY : water.distance(start));
        return solidFirst ? start.fma(range, ray, new Vector3d()) : water;
    }

    /** Returns how far a point is above the water. */
    double clearance(Vector3dc point) {
        return point.y() - surface.height(point.x(), point.z());
    }

    /** Returns the boat, any lighthouse, and then the things at places that are wanted. */
    List<Solid> solids(Predicate<Vector3dc> wanted) {
        List<Solid> solids = new ArrayList<>(List.of(boat));
        Island island = island();
        if (island != null) {
            solids.add(Lights.lighthouse(island));
        }
        solids.addAll(Flotsam.afloat(settings, course, surface, wanted));
        return solids.subList(0, Math.min(solids.size(), MOST_SOLIDS));
    }
}
