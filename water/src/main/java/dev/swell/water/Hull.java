package dev.swell.water;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Predicate;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A shape that floats. It gives the force and the torque of the water on it, for any physics engine to apply beside
 * the body's own weight. Its length lies along its z axis, and the more slender it is, the more easily it moves that way.
 * Immutable.
 */
public final class Hull {
    /** The density of sea water, in kilograms a cubic metre. A body that is half as dense floats half under. */
    public static final double WATER_DENSITY = 1025;

    /**
     * The share of their speed through the water that bobbing and drifting lose in a second, by making waves, for a hull
     * of up to a metre. A larger one loses less.
     */
    private static final double HEAVE_DAMPING = 3;

    private static final double DRIFT_DAMPING = 0.3;

    /** That of a blunt body. */
    private static final double DRAG_COEFFICIENT = 0.8;

    /** Drag takes no more than this share of the speed in a second, which keeps a step of 1/60 s stable. */
    private static final double MOST_DRAG = 6;

    // Cells along each side. A large hull has more along and across, or waves would slip between them.
    private static final int BOX_CELLS = 4;
    private static final int SHAPE_CELLS = 6;
    private static final int MOST_CELLS = 24;
    private static final double CELL_METRES = 3;

    /** Points along each side of a cell at which a shape is tried. */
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
    private final List<Cell> cells;
    private final double dragFactor;

    private Hull(Vector3dc size, Vector3dc cellSize, List<Cell> cells, double dragFactor) {
        this.size = size;
        this.cellSize = cellSize;
        this.cells = cells;
        this.dragFactor = dragFactor;
    }

    /** {@return a box whose centre is the origin} Its sides are along x, y and z, from 1 mm to 1 km. */
    public static Hull box(double width, double height, double length) {
        return of(width, height, length, BOX_CELLS, _ -> true);
    }

    /** {@return the part of such a box whose points are inside a shape} It misses what is thinner than 1/24 of a side. */
    public static Hull shaped(double width, double height, double length, Predicate<Vector3dc> inside) {
        return of(width, height, length, SHAPE_CELLS, inside);
    }

    private static Hull of(double width, double height, double length, int fewest, Predicate<Vector3dc> inside) {
        var size = new Vector3d(
                Numbers.within("width", width, 0.001, 1000, "m"),
                Numbers.within("height", height, 0.001, 1000, "m"),
                Numbers.within("length", length, 0.001, 1000, "m"));
        int across = Math.clamp(Math.round(width / CELL_METRES), fewest, MOST_CELLS);
        int along = Math.clamp(Math.round(length / CELL_METRES), fewest, MOST_CELLS);
        Vector3d cellSize = size.div(across, fewest, along, new Vector3d());
        List<Cell> cells = new ArrayList<>();
        int samples = SAMPLES * SAMPLES * SAMPLES;
        for (int cell = 0; cell < across * fewest * along; cell++) {
            var sum = new Vector3d();
            int count = 0;
            for (int sample = 0; sample < samples; sample++) {
                Vector3d point = place(sample, SAMPLES, SAMPLES)
                        .add(0.5, 0.5, 0.5)
                        .div(SAMPLES)
                        .add(place(cell, across, fewest))
                        .mul(cellSize)
                        .fma(-0.5, size);
                if (inside.test(point)) {
                    sum.add(point);
                    count++;
                }
            }
            if (count > 0) {
                cells.add(new Cell(sum.div(count), cellSize.x * cellSize.y * cellSize.z * count / samples));
            }
        }
        if (cells.isEmpty()) {
            throw new IllegalArgumentException("the hull is empty: no point of its box is inside it");
        }
        return new Hull(size, cellSize, List.copyOf(cells), 1);
    }

    private static Vector3d place(int number, int columns, int rows) {
        int y = number / columns % rows;
        int z = number / (columns * rows);
        return new Vector3d(number % columns, y, z);
    }

    /** {@return this with so many times the usual drag, from 0 to 10} With 0 its load is buoyancy alone. */
    public Hull drag(double factor) {
        return new Hull(size, cellSize, cells, Numbers.within("the drag's factor", factor, 0, 10, ""));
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
        return load(waves, (_, _) -> 0, seconds, position, orientation, velocity, spin);
    }

    /** {@return the same where the surface is raised at each x and z} Give it what {@link Wakes#readHeights} has read. */
    public Load load(
            Waves waves,
            DoubleBinaryOperator raised,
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
        double wavenumber = waves.weather(seconds).at(seconds, sea -> sea.spectrum().meanWavenumber);
        var force = new Vector3d();
        var torque = new Vector3d();
        double submerged = 0;
        for (Cell cell : cells) {
            Vector3d arm = axes.transform(cell.centre, new Vector3d());
            double x = position.x() + arm.x;
            double z = position.z() + arm.z;
            double surface =
                    waves.height(x, z, seconds) + Numbers.finite("a raised height", raised.applyAsDouble(x, z));
            double depth = surface - position.y() - arm.y;
            double wet = Math.min(depth / cellHeight + 0.5, 1);
            if (wet > 0) {
                arm.y -= (1 - wet) * cellHeight / 2;
                // A wave's motion dies away with depth, by Airy's law.
                Vector3d flow = waves.velocity(x, z, seconds)
                        .mul(Math.exp(-wavenumber * Math.max(depth, 0)))
                        .sub(velocity)
                        .sub(spin.cross(arm, new Vector3d()));
                Vector3d push = drag(flow, axes).add(0, Numbers.GRAVITY, 0).mul(WATER_DENSITY * wet * cell.volume);
                force.add(push);
                torque.add(arm.cross(push));
                submerged += wet * cell.volume;
            }
        }
        return new Load(force, torque, submerged);
    }

    /** Returns the drag on each kilogram of water displaced. */
    private Vector3d drag(Vector3dc flow, Matrix3d axes) {
        Vector3d local = axes.transformTranspose(flow, new Vector3d());
        double bluntness = Math.min(Math.max(size.x(), size.y()) / size.z(), 1);
        Vector3d rate = local.absolute(new Vector3d())
                .mul(DRAG_COEFFICIENT / 2)
                .mul(1, 1, bluntness * bluntness)
                .div(size)
                .add(new Vector3d(DRIFT_DAMPING).div(size.max(new Vector3d(1), new Vector3d())))
                .mul(dragFactor)
                .min(new Vector3d(MOST_DRAG));
        // A taller hull bobs more slowly, as the root of its height.
        double heave = Math.min(dragFactor / Math.sqrt(Math.max(size.y(), 1)), 1) * (HEAVE_DAMPING - DRIFT_DAMPING);
        return axes.transform(local.mul(rate)).add(0, heave * flow.y(), 0);
    }
}
