package dev.swell.water;

import static dev.swell.water.Hull.WATER_DENSITY;
import static dev.swell.water.Numbers.GRAVITY;
import static org.joml.Math.lerp;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A hull in the water at one moment. It sums the water's pressure, drag and lift over the wet part of each triangle.
 *
 * <p>A motion is six numbers, a velocity and then a spin, and a load is a force and then a torque. Both are along the
 * world's axes and about the hull's origin. One thread uses it at a time.
 */
final class Immersion {
    // The pressure coefficients of a face that meets the flow squarely, and of one behind. They add up to a cube's
    // drag.
    private static final double RAM = 0.7;
    private static final double SUCTION = 0.35;

    /** The coefficient of skin friction, for a boat's length and speed. */
    private static final double FRICTION = 0.004;

    /** Metres a second. Under this, drag goes as the speed and not as its square, so that things come to a stop. */
    private static final double CREEP = 0.25;

    /** At the surface that speed is this many times the root of the hull's length in metres, up to the second. */
    private static final double SURFACE_CREEP = 0.5;

    private static final double MOST_CREEP = 1;

    /** The share of critical damping that bobbing gets from the waves that it makes. */
    private static final double RADIATION = 0.3;

    // What is kept for a point of the hull, as offsets: its arm, its depth, the pressure there in metres of water, the
    // flow past it, and the rate at which the surface over it gains on it.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;
    private static final int DEPTH = 3;
    private static final int HEAD = 4;
    private static final int FLOW = 5;
    private static final int RISE = 8;
    private static final int STRIDE = 9;

    final HullSurface surface;

    /** An x, a y and a z for each corner, from the position. */
    final double[] arms;

    /** The last sum. */
    final double[] load = new double[6];

    /** The cubic metres under water. */
    double submerged;

    /** The metres of water over the hull's highest corner, which are negative if that is dry. */
    double cover;

    /** Is asked about each part of the drag. */
    @Nullable
    DragLimit limit;

    private final Matrix3dc axes;
    private final double drag;
    private final double level;
    private final WaterPatch water;

    /** The corners, and then two places for where a triangle's edges cross the surface. */
    private final double[] points;

    // Integrals over the waterplane: of 1, x, z, xx, xz and zz; and of the rise times 1, x and z.
    private final double[] plane = new double[6];
    private final double[] rise = new double[3];

    private final double[] resistance = new double[6];
    private final double[] lever = new double[6];
    private final Matrix3d turned = new Matrix3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d arm = new Vector3d();
    private final Vector3d flow = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private double @Nullable [] stiffness;
    private double step;
    private double creep;

    /** {@code origin} is the point of the surface that is at the position, and {@code waves} is null for still water. */
    Immersion(
            HullSurface surface,
            Vector3dc origin,
            double drag,
            @Nullable Waves waves,
            DoubleBinaryOperator raised,
            double seconds,
            Vector3dc position,
            Matrix3dc axes) {
        this.surface = surface;
        this.axes = axes;
        this.drag = drag;
        level = position.y();
        double[] corners = surface.mesh.corners;
        arms = new double[corners.length];
        for (int i = 0; i < arms.length; i += 3) {
            axes.transform(arm.set(corners[i], corners[i + 1], corners[i + 2]).sub(origin));
            arms[i] = arm.x;
            arms[i + 1] = arm.y;
            arms[i + 2] = arm.z;
        }
        water = new WaterPatch(waves, raised, seconds, position, arms, surface.spacing);
        points = new double[STRIDE * (arms.length / 3 + 2)];
    }

    /**
     * Sums the load as it will be once the hull and the water have moved on for a step, which may be 0.
     *
     * @param stiffness if not null, gets the upper half of a 6x6 matrix: about how much the load falls with each part of
     *     the motion, through drag and through where that takes the hull
     */
    void sum(double[] motion, double step, double @Nullable [] stiffness) {
        this.step = step;
        this.stiffness = stiffness;
        Arrays.fill(load, 0);
        Arrays.fill(plane, 0);
        Arrays.fill(rise, 0);
        Arrays.fill(resistance, 0);
        if (stiffness != null) {
            Arrays.fill(stiffness, 0);
        }
        submerged = 0;

        placeCorners(motion);
        creep = cover > 0 ? CREEP : Math.min(SURFACE_CREEP * Math.sqrt(surface.length), MOST_CREEP);
        int[] triangles = surface.mesh.triangles;
        for (int i = 0; i < triangles.length; i += 3) {
            clip(i / 3, STRIDE * triangles[i], STRIDE * triangles[i + 1], STRIDE * triangles[i + 2]);
        }
        // Choppy water swings further than its pressure accounts for, and carries a hull with it.
        double carried = lerp(1, water.sway, Math.min(drag, 1));
        load[X] *= carried;
        load[Z] *= carried;
        addWaterplane();
        for (int i = 0; i < 6; i++) {
            load[i] = WATER_DENSITY * (GRAVITY * load[i] + resistance[i]);
        }
    }

    Hull.Load result() {
        return new Hull.Load(
                new Vector3d(load[0], load[1], load[2]),
                new Vector3d(load[3], load[4], load[5]),
                Math.max(submerged, 0));
    }

    /** Returns the waterplane's standard deviation along x and z. The last sum must have been given a stiffness. */
    Vector2d waterplaneSpread() {
        var middle = new Vector2d(plane[1], plane[2]).div(plane[0]);
        var squares = new Vector2d(plane[3], plane[5]).div(plane[0]).sub(middle.mul(middle));
        return squares.set(Math.sqrt(squares.x), Math.sqrt(squares.y));
    }

    private void placeCorners(double[] motion) {
        Matrix3d turn = Motions.turn(motion, step);
        turn.mul(axes, turned);
        double[] sea = water.values;
        cover = Double.POSITIVE_INFINITY;
        for (int i = 0, at = 0, over = 0; i < arms.length; i += 3, at += STRIDE, over += WaterPatch.STRIDE) {
            turn.transform(arm.set(arms[i], arms[i + 1], arms[i + 2]));
            double flowX = sea[over + WaterPatch.FLOW_X];
            double flowY = sea[over + WaterPatch.FLOW_Y];
            double flowZ = sea[over + WaterPatch.FLOW_Z];
            double height = sea[over + WaterPatch.HEIGHT]
                    + step * flowY
                    + sea[over + WaterPatch.SLOPE_X] * (arm.x - arms[i] + step * (motion[0] - flowX))
                    + sea[over + WaterPatch.SLOPE_Z] * (arm.z - arms[i + 2] + step * (motion[2] - flowZ));
            double depth = height - (level + arm.y + step * motion[1]);
            // A wave's pressure and motion die away with depth, by Airy's law.
            double felt = depth > 0 ? Math.exp(-water.wavenumber * depth) : 1;
            double climb = motion[1] + motion[5] * arm.x - motion[3] * arm.z;
            points[at + X] = arm.x;
            points[at + Y] = arm.y;
            points[at + Z] = arm.z;
            points[at + DEPTH] = depth;
            points[at + HEAD] = depth - height * (1 - felt);
            points[at + FLOW + X] = felt * flowX - (motion[0] + motion[4] * arm.z - motion[5] * arm.y);
            points[at + FLOW + Y] = felt * flowY - climb;
            points[at + FLOW + Z] = felt * flowZ - (motion[2] + motion[3] * arm.y - motion[4] * arm.x);
            points[at + RISE] = flowY - climb;
            cover = depth < cover ? depth : cover;
        }
    }

    /** Adds the wet part of a triangle, which is none, one triangle or two. */
    private void clip(int triangle, int a, int b, int c) {
        boolean wetA = points[a + DEPTH] > 0;
        boolean wetB = points[b + DEPTH] > 0;
        boolean wetC = points[c + DEPTH] > 0;
        if (wetA == wetB && wetB == wetC) {
            if (wetA) {
                add(triangle, 1, a, b, c);
            }
            return;
        }
        int odd = wetB == wetC ? a : wetA == wetC ? b : c;
        int second = odd == a ? b : a;
        int third = odd == c ? b : c;
        int toSecond = points.length - 2 * STRIDE;
        int toThird = points.length - STRIDE;
        double s = cross(odd, second, toSecond);
        double t = cross(odd, third, toThird);
        if (points[odd + DEPTH] > 0) {
            add(triangle, s * t, odd, toSecond, toThird);
        } else {
            add(triangle, 1 - s, toSecond, second, third);
            add(triangle, s * (1 - t), toSecond, third, toThird);
        }
    }

    /** Writes the point at which an edge crosses the surface, and returns how far along the edge that is. */
    private double cross(int from, int to, int crossing) {
        double share = points[from + DEPTH] / (points[from + DEPTH] - points[to + DEPTH]);
        for (int k = 0; k < STRIDE; k++) {
            points[crossing + k] = lerp(points[from + k], points[to + k], share);
        }
        points[crossing + HEAD] = 0;
        return share;
    }

    /** Adds the share of a triangle that lies between three wet points. */
    private void add(int triangle, double share, int a, int b, int c) {
        double area = share * surface.areas[triangle];
        turned.transform(surface.normals[triangle], normal);
        arm.set(mean(a, b, c, X), mean(a, b, c, Y), mean(a, b, c, Z));

        double head = area * mean(a, b, c, HEAD);
        double headX = area * mean(a, b, c, HEAD, X);
        double headY = area * mean(a, b, c, HEAD, Y);
        double headZ = area * mean(a, b, c, HEAD, Z);
        load[0] -= head * normal.x;
        load[1] -= head * normal.y;
        load[2] -= head * normal.z;
        load[3] -= headY * normal.z - headZ * normal.y;
        load[4] -= headZ * normal.x - headX * normal.z;
        load[5] -= headX * normal.y - headY * normal.x;

        // Seen from above, the wet faces that look up cancel those under them, and leave the waterplane.
        double shadow = -area * normal.y;
        submerged += shadow * mean(a, b, c, DEPTH);
        plane[0] += shadow;
        if (stiffness != null) {
            plane[1] += shadow * arm.x;
            plane[2] += shadow * arm.z;
            plane[3] += shadow * mean(a, b, c, X, X);
            plane[4] += shadow * mean(a, b, c, X, Z);
            plane[5] += shadow * mean(a, b, c, Z, Z);
        }
        if (drag > 0) {
            rise[0] += shadow * mean(a, b, c, RISE);
            rise[1] += shadow * mean(a, b, c, RISE, X);
            rise[2] += shadow * mean(a, b, c, RISE, Z);
            if (!surface.covered[triangle]) {
                flow.set(mean(a, b, c, FLOW + X), mean(a, b, c, FLOW + Y), mean(a, b, c, FLOW + Z));
                addFlow(surface.foils[triangle], drag * area);
            }
        }
    }

    private double mean(int a, int b, int c, int what) {
        return (points[a + what] + points[b + what] + points[c + what]) * (1.0 / 3);
    }

    /** Returns the mean over a triangle of the product of two things that are linear across it. */
    private double mean(int a, int b, int c, int first, int second) {
        double[] p = points;
        double corners = p[a + first] * p[a + second] + p[b + first] * p[b + second] + p[c + first] * p[c + second];
        return corners * (1.0 / 12) + 0.75 * mean(a, b, c, first) * mean(a, b, c, second);
    }

    private void addFlow(@Nullable Foil foil, double area) {
        double speed = flow.length();
        double inward = -flow.dot(normal);
        double squarely = speed >= creep ? Math.abs(inward) : speed > 0 ? creep * Math.abs(inward) / speed : creep;
        resist(normal, area * (inward > 0 ? RAM : SUCTION) / 2 * squarely, limit);
        if (foil != null) {
            double alongChord = flow.dot(turned.transform(foil.chord(), scratch));
            turned.transform(foil.normal(), scratch);
            double rate = area * foil.resistance(flow.dot(scratch), alongChord, speed);
            resist(scratch, rate, limit == null || DragLimit.steers(scratch, flow) ? null : limit);
        }
        double rubbing = area * FRICTION / 2 * (speed > creep ? speed : creep);
        push(flow, rubbing);
        double[] matrix = stiffness;
        if (matrix != null) {
            Motions.addPoint(matrix, WATER_DENSITY * rubbing, arm);
        }
    }

    /** Adds a force along a direction, of so many cubic metres a second times the flow along it. */
    private void resist(Vector3d direction, double rate, @Nullable DragLimit within) {
        double scaled = within == null ? rate : within.allow(rate, arm, direction);
        push(direction, scaled * flow.dot(direction));
        double[] matrix = stiffness;
        if (matrix != null) {
            Motions.addOuter(matrix, WATER_DENSITY * scaled, lever);
        }
    }

    /** Adds a force at the arm, and leaves in {@link #lever} the load of the direction itself. */
    private void push(Vector3d direction, double size) {
        lever[0] = direction.x;
        lever[1] = direction.y;
        lever[2] = direction.z;
        lever[3] = arm.y * direction.z - arm.z * direction.y;
        lever[4] = arm.z * direction.x - arm.x * direction.z;
        lever[5] = arm.x * direction.y - arm.y * direction.x;
        for (int i = 0; i < 6; i++) {
            resistance[i] += size * lever[i];
        }
    }

    /** Adds the damping of a hull that bobs, pitches or rolls, and the spring of its buoyancy. */
    private void addWaterplane() {
        if (cover > 0 || plane[0] <= 0 || submerged <= 0) {
            return;
        }
        double draught = Math.min(submerged / plane[0], surface.length);
        double rate = drag * 2 * RADIATION * Math.sqrt(GRAVITY * draught) * plane[0];
        double damping = (limit == null ? rate : limit.allowBobbing(rate)) / plane[0];
        resistance[1] += damping * rise[0];
        resistance[3] -= damping * rise[2];
        resistance[5] += damping * rise[1];

        double[] matrix = stiffness;
        if (matrix != null) {
            double each = WATER_DENSITY * (damping + step * GRAVITY);
            matrix[6 + 1] += each * plane[0];
            matrix[6 + 3] -= each * plane[2];
            matrix[6 + 5] += each * plane[1];
            matrix[6 * 3 + 3] += each * plane[5];
            matrix[6 * 3 + 5] -= each * plane[4];
            matrix[6 * 5 + 5] += each * plane[3];
        }
    }
}
