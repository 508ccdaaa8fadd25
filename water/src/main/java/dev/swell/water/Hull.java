package dev.swell.water;

import java.util.function.DoubleBinaryOperator;
import java.util.function.Predicate;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A shape that floats. It gives the force and the torque of the water on its surface, for any physics engine to apply
 * beside the body's own weight: buoyancy, the push of the waves, drag, and the lift of thin parts such as a keel. Its
 * length lies along its z axis. Immutable.
 *
 * {@snippet :
 * Hull boat = Hull.mesh(corners, triangles).about(centreOfMass).stepped(mass, inertia, 1 / 30.0);
 * Hull.Load load = boat.load(waves, seconds, position, orientation, velocity, spin);
 * }
 *
 * @see FloatingBody
 */
public final class Hull {
    /** The density of sea water, in kilograms a cubic metre. A body that is half as dense floats half under. */
    public static final double WATER_DENSITY = 1025;

    /** A mesh or a shape is reduced to so many. */
    private static final int MOST_TRIANGLES = 600;

    /** Cells along each side of the grid on which a shape is tried. */
    private static final int SHAPE_CELLS = 40;

    /** Metres. A hull with this much water over it needs no {@link DragLimit}, unless it rises as a light one would. */
    private static final double SUNKEN = 1;

    /**
     * What the water does to a hull, along the world's axes.
     *
     * @param force newtons
     * @param torque newton metres about the hull's origin
     * @param submerged the cubic metres under water
     */
    public record Load(Vector3dc force, Vector3dc torque, double submerged) {}

    private record Stepping(double mass, Matrix3dc inertia, double seconds) {}

    final HullSurface surface;
    final Vector3dc origin;
    private final double dragFactor;
    private final @Nullable Stepping stepping;

    private Hull(HullSurface surface, Vector3dc origin, double dragFactor, @Nullable Stepping stepping) {
        this.surface = surface;
        this.origin = origin;
        this.dragFactor = dragFactor;
        this.stepping = stepping;
    }

    private Hull(TriangleMesh mesh) {
        this(new HullSurface(mesh), new Vector3d(), 1, null);
    }

    /**
     * {@return the solid that a model's triangles enclose} It joins doubled corners, turns triangles that face inward,
     * closes holes that are nearly flat, counts once what parts share, and reduces a large model to 600 triangles.
     *
     * @param corners an x, a y and a z for each, in metres. The longest side is from 1 mm to 1 km
     * @param triangles three corners for each, numbered from 0 and anticlockwise from outside. At most 2,000,000
     * @throws IllegalArgumentException with the cause, if it is not clear what is inside
     */
    public static Hull mesh(float[] corners, int[] triangles) {
        return new Hull(
                Overlaps.cancelled(MeshReduction.reduce(MeshRepair.repair(corners, triangles), MOST_TRIANGLES)));
    }

    /** {@return a box whose centre is the origin} Its sides are along x, y and z, from 1 mm to 1 km. */
    public static Hull box(double width, double height, double length) {
        return new Hull(TriangleMesh.box(size(width, height, length)));
    }

    /** {@return the part of such a box whose points are inside a shape} It misses what is thinner than 1/40 of a side. */
    public static Hull shaped(double width, double height, double length, Predicate<Vector3dc> inside) {
        TriangleMesh mesh = SurfaceNet.of(
                inside, TriangleMesh.box(size(width, height, length)).bounds(), SHAPE_CELLS);
        if (!(mesh.volume() > 0)) {
            throw new IllegalArgumentException("the hull is empty: no point of its box is inside it");
        }
        return new Hull(MeshReduction.reduce(mesh, MOST_TRIANGLES));
    }

    private static Vector3d size(double width, double height, double length) {
        return new Vector3d(
                Numbers.within("width", width, 0.001, 1000, "m"),
                Numbers.within("height", height, 0.001, 1000, "m"),
                Numbers.within("length", length, 0.001, 1000, "m"));
    }

    /** {@return this with so many times the usual drag and lift, from 0 to 10} With 0 its load is pressure alone. */
    public Hull drag(double factor) {
        return new Hull(surface, origin, Numbers.within("the drag's factor", factor, 0, 10, ""), stepping);
    }

    /**
     * {@return this with its origin moved to a point of it} Give it the body's centre of mass. A load then takes the
     * position and the velocity of that point, and its torque is about it.
     */
    public Hull about(Vector3dc point) {
        return new Hull(surface, finite("the point", point).add(origin, new Vector3d()), dragFactor, stepping);
    }

    /** {@return the same as {@link #stepped(double, Matrix3dc, double)}, with the inertia of an even solid} */
    public Hull stepped(double mass, double step) {
        return stepped(mass, inertia(mass), step);
    }

    /**
     * {@return this with loads that look a step ahead, so that a body comes to rest however light or thin it is} The
     * origin must be the body's centre of mass, and its weight 9.81 newtons a kilogram.
     *
     * @param mass kilograms
     * @param inertia about the origin and along the hull's axes, in kilogram square metres
     * @param step the seconds for which each load is applied, up to 1
     */
    public Hull stepped(double mass, Matrix3dc inertia, double step) {
        var kept =
                new Stepping(checkedMass(mass), checkedInertia(inertia), Numbers.within("the step", step, 0, 1, "s"));
        return new Hull(surface, origin, dragFactor, kept);
    }

    /** {@return the volume in cubic metres} */
    public double volume() {
        return surface.volume;
    }

    /** {@return the centre of the volume, from the origin} It is the centre of mass of an even solid. */
    public Vector3d centre() {
        return surface.centre.sub(origin, new Vector3d());
    }

    /** {@return the inertia of an even solid of this shape and so many kilograms, about its {@link #centre}} */
    public Matrix3d inertia(double mass) {
        return surface.inertia.scale(checkedMass(mass), new Matrix3d());
    }

    /**
     * {@return the water's load on this hull}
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
        Matrix3d axes = axes(orientation);
        double[] motion = motion(velocity, spin);
        Immersion immersion = immerse(waves, raised, seconds, position, axes);
        if (stepping != null && stepping.seconds > 0) {
            Matrix3d inertia = turned(stepping.inertia, axes);
            return new ImplicitStep(immersion, stepping.mass, inertia, motion, new double[6], stepping.seconds).load();
        }
        var limit = new DragLimit(surface.volume, axes.transform(centre()), turned(surface.inertia, axes));
        immersion.limit = limit;
        immersion.sum(motion, 0, null);
        if ((immersion.cover < SUNKEN || velocity.y() > 0) && limit.tighten()) {
            immersion.sum(motion, 0, null);
        }
        return immersion.result();
    }

    /**
     * Returns the beam, draught and length of the half ellipsoid that displaces as much as this does when it floats level,
     * and whose waterplane is spread as widely. So a keel adds only its volume to the draught.
     */
    Vector3d afloat(double mass) {
        double displaced = requireFloats(checkedMass(mass)) / WATER_DENSITY;
        Immersion level = drag(0).immerse(null, (_, _) -> 0, 0, centre().negate(), new Matrix3d());
        double low = -surface.length;
        double high = surface.length;
        while (high - low > 1e-12 * surface.length) {
            double y = (low + high) / 2;
            level.sum(new double[] {0, y, 0, 0, 0, 0}, 1, new double[36]);
            if (level.submerged > displaced) {
                low = y;
            } else {
                high = y;
            }
        }
        Vector2d sides = level.waterplaneSpread().mul(4);
        return new Vector3d(sides.x, 6 * displaced / (Math.PI * sides.x * sides.y), sides.y);
    }

    double requireFloats(double mass) {
        if (mass >= WATER_DENSITY * surface.volume) {
            throw new IllegalArgumentException(
                    "the hull sinks: its mass of %.4g kg is more than the %.4g kg of water that fills it"
                            .formatted(mass, WATER_DENSITY * surface.volume));
        }
        return mass;
    }

    /** {@code waves} is null for still water. */
    Immersion immerse(
            @Nullable Waves waves, DoubleBinaryOperator raised, double seconds, Vector3dc position, Matrix3dc axes) {
        Numbers.finite("seconds", seconds);
        return new Immersion(
                surface, origin, dragFactor, waves, raised, seconds, finite("the position", position), axes);
    }

    static Matrix3d axes(Quaterniondc orientation) {
        Numbers.within("the orientation's length", Math.sqrt(orientation.lengthSquared()), 0.5, 2, "");
        return new Matrix3d().set(orientation.normalize(new Quaterniond()));
    }

    static double[] motion(Vector3dc velocity, Vector3dc spin) {
        return Motions.of(finite("the velocity", velocity), finite("the spin", spin));
    }

    /** Returns a body's inertia along the world's axes. */
    static Matrix3d turned(Matrix3dc inertia, Matrix3dc axes) {
        return axes.mul(inertia, new Matrix3d()).mul(axes.transpose(new Matrix3d()));
    }

    static Vector3dc finite(String name, Vector3dc vector) {
        Numbers.finite(name, vector.lengthSquared());
        return vector;
    }

    static double checkedMass(double mass) {
        return Numbers.within("the mass", mass, 1e-9, 1e13, "kg");
    }

    /** Returns a copy. */
    static Matrix3d checkedInertia(Matrix3dc inertia) {
        double minor = inertia.m00() * inertia.m11() - inertia.m01() * inertia.m10();
        if (!(inertia.m00() > 0 && minor > 0 && Numbers.finite("the inertia", inertia.determinant()) > 0)) {
            throw new IllegalArgumentException("the inertia must be a number above 0 about every axis");
        }
        return new Matrix3d(inertia);
    }
}
