package dev.swell.water;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A shape that floats. It gives the force and the torque of the water on it, for any physics engine to apply beside
 * the body's own weight. Its length lies along its z axis. Immutable.
 */
public final class Hull {
    /** The density of sea water, in kilograms a cubic metre. A body that is half as dense floats half under. */
    public static final double WATER_DENSITY = 1025;

    /** The share of their speed through the water that bobbing and drifting lose in a second, by making waves. */
    private static final double HEAVE_DAMPING = 3;

    private static final double DRIFT_DAMPING = 0.3;
    private static final double DRAG_COEFFICIENT = 0.8;

    /** Drag takes no more than this share of the speed in a second, which keeps a step of 1/60 s stable. */
    private static final double MOST_DRAG = 6;

    private static final int BOX_CELLS = 4;
    private static final int SHAPE_CELLS = 6;
    private static final int SAMPLES = 4;

    /**
     * What the water does to a hull, along the world's axes.
     *
     * @param force newtons
     * @param torque newton metres about the hull's origin
     * @param submerged the cubic metres under water
     */
    public record Load(Vector3dc force, Vector3dc torque, double submerged) {}

    private record Cell(Vector3dc centre, double volume) {}

    private final Vector3dc size;
    private final Vector3dc cellSize;
    private final List<Cell> cells = new ArrayList<>();

    private Hull(double width, double height, double length, int divisions, Predicate<Vector3dc> inside) {
        size = new Vector3d(
                Numbers.within("width", width, 0.001, 1000, "m"),
                Numbers.within("height", height, 0.001, 1000, "m"),
                Numbers.within("length", length, 0.001, 1000, "m"));
        cellSize = size.div(divisions, new Vector3d());
        int samples = SAMPLES * SAMPLES * SAMPLES;
        for (int cell = 0; cell < divisions * divisions * divisions; cell++) {
            var sum = new Vector3d();
            int count = 0;
            for (int sample = 0; sample < samples; sample++) {
                Vector3d point = digits(sample, SAMPLES)
                        .add(0.5, 0.5, 0.5)
                        .div(SAMPLES)
                        .add(digits(cell, divisions))
                        .mul(cellSize)
                        .fma(-0.5, size);
                if (inside.test(point)) {
                    sum.add(point);
                    count++;
                }
            }
            if (count > 0) {
                cells.add(new Cell(sum.div(count), cellSize.x() * cellSize.y() * cellSize.z() * count / samples));
            }
        }
        if (cells.isEmpty()) {
            throw new IllegalArgumentException("the hull is empty: no point of its box is inside it");
        }
    }

    /** {@return a box whose centre is the origin} Its sides are along x, y and z, from 1 mm to 1 km. */
    public static Hull box(double width, double height, double length) {
        return new Hull(width, height, length, BOX_CELLS, _ -> true);
    }

    /** {@return the part of such a box whose points are inside a shape} */
    public static Hull shaped(double width, double height, double length, Predicate<Vector3dc> inside) {
        return new Hull(width, height, length, SHAPE_CELLS, inside);
    }

    private static Vector3d digits(int number, int base) {
        int y = number / base % base;
        int z = number / (base * base);
        return new Vector3d(number % base, y, z);
    }

    /** {@return the volume in cubic metres} */
    public double volume() {
        return cells.stream().mapToDouble(Cell::volume).sum();
    }

    /**
     * {@return the buoyancy and the drag of the water on this hull}
     *
     * @param position where its origin is
     * @param orientation turns its axes into the world's
     * @param velocity of its origin, in metres a second
     * @param spin its angular velocity about the world's axes, in radians a second
     */
    public Load load(
            Waves waves,
            double seconds,
            Vector3dc position,
            Quaterniondc orientation,
            Vector3dc velocity,
            Vector3dc spin) {
        Numbers.finite("the position", position.lengthSquared());
        Numbers.within("the orientation's length", Math.sqrt(orientation.lengthSquared()), 0.5, 2, "");
        Numbers.finite("the velocity", velocity.lengthSquared());
        Numbers.finite("the spin", spin.lengthSquared());
        Matrix3d axes = new Matrix3d().set(orientation.normalize(new Quaterniond()));
        double cellHeight =
                new Vector3d(axes.m01, axes.m11, axes.m21).mul(cellSize).length();
        var force = new Vector3d();
        var torque = new Vector3d();
        double submerged = 0;
        for (Cell cell : cells) {
            Vector3d arm = axes.transform(cell.centre, new Vector3d());
            double x = position.x() + arm.x;
            double z = position.z() + arm.z;
            double wet = Math.min((waves.height(x, z, seconds) - position.y() - arm.y) / cellHeight + 0.5, 1);
            if (wet > 0) {
                arm.y -= (1 - wet) * cellHeight / 2;
                Vector3d flow = waves.velocity(x, z, seconds).sub(velocity).sub(spin.cross(arm, new Vector3d()));
                Vector3d push = drag(flow, axes).add(0, Numbers.GRAVITY, 0).mul(WATER_DENSITY * wet * cell.volume);
                force.add(push);
                torque.add(arm.cross(push));
                submerged += wet * cell.volume;
            }
        }
        return new Load(force, torque, submerged);
    }

    /** Returns the drag on each kilogram of water displaced. It is least along the hull's longest axis. */
    private Vector3d drag(Vector3dc flow, Matrix3d axes) {
        Vector3d local = axes.transformTranspose(flow, new Vector3d());
        Vector3d rate = local.absolute(new Vector3d()).mul(DRAG_COEFFICIENT / 2).div(size);
        return axes.transform(local.mul(rate.min(new Vector3d(MOST_DRAG))))
                .add(DRIFT_DAMPING * flow.x(), HEAVE_DAMPING * flow.y(), DRIFT_DAMPING * flow.z());
    }
}
