package dev.swell.effects.sea;

import dev.swell.host.settings.Settings;
import dev.swell.water.Seabed;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The island's heights, and where a boat or a ray meets it. There is one, which is made at first need. */
final class Island {
    /** The map has a height for each metre, from this corner on. */
    static final double WEST = Landform.MIDDLE_X - Landform.RADIUS;

    static final double SOUTH = Landform.MIDDLE_Z - Landform.RADIUS;
    static final int SIDE = 2 * (int) Landform.RADIUS + 1;

    /** The boat touches ground that is so many metres under the mean level, at its middle or so far from that. */
    private static final double KEEL = 0.3;

    private static final double HULL_RADIUS = 3.4;
    private static final int HULL_POINTS = 12;

    /** Metres between the places that are tried along a course or a ray. */
    private static final double STRIDE = 0.25;

    private static final class Only {
        static final Island ISLAND = new Island();
    }

    final float[] sand = new float[SIDE * SIDE];
    final float[] rock = new float[SIDE * SIDE];
    final Seabed bed;

    private Island() {
        var heights = new float[SIDE * SIDE];
        for (int i = 0; i < heights.length; i++) {
            int row = i / SIDE;
            sand[i] = (float) Landform.sand(WEST + i % SIDE, SOUTH + row);
            rock[i] = (float) Landform.rock(WEST + i % SIDE, SOUTH + row);
            heights[i] = Math.max(sand[i], rock[i]);
        }
        bed = Seabed.of(heights, SIDE, WEST, SOUTH, 1);
    }

    /** Returns null on the open sea. */
    static @Nullable Island of(Settings settings) {
        return isIn(settings) ? Only.ISLAND : null;
    }

    static boolean isIn(Settings settings) {
        return settings.number("water_coast") > 0;
    }

    double height(double x, double z) {
        return bed.height(x, z);
    }

    /** Tells whether a boat that moves a little way is aground, and goes farther up. It can always go back down. */
    boolean stops(Course from, Course to) {
        if (outside(to.x(), to.z()) > 0) {
            return false;
        }
        double ahead = groundUnder(to);
        return ahead > -KEEL && ahead > groundUnder(from);
    }

    /** The heading is left out, so that a boat can never turn into a place that it cannot leave. */
    private double groundUnder(Course course) {
        double highest = height(course.x(), course.z());
        for (int i = 0; i < HULL_POINTS; i++) {
            double angle = Math.TAU * i / HULL_POINTS;
            highest = Math.max(
                    highest,
                    height(course.x() + HULL_RADIUS * Math.sin(angle), course.z() + HULL_RADIUS * Math.cos(angle)));
        }
        return highest;
    }

    /** Returns the seconds for which a boat can hold a course that is straight or a small circle, or infinity. */
    double secondsClear(Course course) {
        Course unit =
                new Course(course.x(), course.z(), course.heading(), Math.signum(course.speed()), course.curvature());
        double most = Math.min(
                Math.TAU / Math.abs(course.curvature()), outside(course.x(), course.z()) + 4 * Landform.RADIUS);
        for (double metres = 0; metres < most; ) {
            Course here = unit.held(metres);
            if (stops(here, unit.held(metres + STRIDE))) {
                return metres / Math.abs(course.speed());
            }
            metres += Math.max(outside(here.x(), here.z()), STRIDE);
        }
        return Double.POSITIVE_INFINITY;
    }

    /** Returns the range at which a unit ray meets the ground, or infinity. */
    double range(Vector3dc start, Vector3dc ray) {
        double first = Math.max(outside(start.x(), start.z()), 0);
        var point = new Vector3d();
        for (int step = 0; step < 2 * SIDE / STRIDE; step++) {
            start.fma(first + step * STRIDE, ray, point);
            if (outside(point.x, point.z) < 0 && point.y < height(point.x, point.z)) {
                return first + step * STRIDE;
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    /** Returns how far a place is beyond the island's shallows. */
    private static double outside(double x, double z) {
        return Math.hypot(x - Landform.MIDDLE_X, z - Landform.MIDDLE_Z) - Landform.RADIUS;
    }
}
