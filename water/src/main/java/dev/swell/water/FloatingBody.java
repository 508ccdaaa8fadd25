package dev.swell.water;

import java.util.function.DoubleBinaryOperator;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A rigid body that falls and floats, for a program that has no physics engine. It meets the water and its {@link Seabed}, but no other body. Its
 * position, orientation, velocity and spin are its own objects, so to change them moves it. One thread uses it at a time.
 *
 * {@snippet :
 * FloatingBody crate = new FloatingBody(Hull.box(1, 0.8, 1.5), 500);
 * crate.position().set(3, 2, 0);
 * crate.step(waves, seconds, 1 / 30.0);
 * Matrix4d model = crate.transform();
 * }
 */
public final class FloatingBody {
    private final Hull hull;
    private final double mass;
    private final Vector3dc centreOfMass;
    private final Matrix3dc inertia;
    private final Vector3d position = new Vector3d();
    private final Quaterniond orientation = new Quaterniond();
    private final Vector3d velocity = new Vector3d();
    private final Vector3d spin = new Vector3d();
    private final Vector3d force = new Vector3d();
    private final Vector3d torque = new Vector3d();
    private boolean aground;

    /** Makes an even solid of so many kilograms. */
    public FloatingBody(Hull hull, double mass) {
        this(hull, mass, hull.centre(), hull.inertia(mass));
    }

    /**
     * Makes a body whose mass lies elsewhere, such as a boat with ballast.
     *
     * @param centreOfMass a point of the hull
     * @param inertia about that point and along the hull's axes, in kilogram square metres
     */
    public FloatingBody(Hull hull, double mass, Vector3dc centreOfMass, Matrix3dc inertia) {
        this.centreOfMass = new Vector3d(Hull.finite("the centre of mass", centreOfMass));
        this.hull = hull.about(centreOfMass);
        this.mass = Hull.checkedMass(mass);
        this.inertia = Hull.checkedInertia(inertia);
    }

    /** {@return where its centre of mass is} */
    public Vector3d position() {
        return position;
    }

    /** {@return what turns the hull's axes into the world's} */
    public Quaterniond orientation() {
        return orientation;
    }

    /** {@return the metres a second of its centre of mass} */
    public Vector3d velocity() {
        return velocity;
    }

    /** {@return its radians a second about the world's axes} */
    public Vector3d spin() {
        return spin;
    }

    /** {@return a new matrix that takes the hull's points to the world's} Draw the model with it. */
    public Matrix4d transform() {
        return new Matrix4d().translation(position).rotate(orientation).translate(centreOfMass.negate(new Vector3d()));
    }

    /** {@return the velocity of the part of it that is at a point of the world} */
    public Vector3d velocityAt(Vector3dc point) {
        return spin.cross(point.sub(position, new Vector3d()), new Vector3d()).add(velocity);
    }

    /** {@return whether the seabed bore on it in its last step} */
    public boolean isAground() {
        return aground;
    }

    /** Adds a force, in newtons at a point of the world, to the next step. */
    public void push(Vector3dc force, Vector3dc point) {
        Vector3d arm = Hull.finite("the point", point).sub(position, new Vector3d());
        this.force.add(Hull.finite("the force", force));
        torque.add(arm.cross(force));
    }

    /** Adds a torque, in newton metres about the world's axes, to the next step. */
    public void twist(Vector3dc torque) {
        this.torque.add(Hull.finite("the torque", torque));
    }

    /** Moves it on from a time by a step of up to 1 s, and returns the water's load during that step. */
    public Hull.Load step(Waves waves, double seconds, double step) {
        return step(waves, (_, _) -> 0, seconds, step);
    }

    /** Does the same where the surface is raised at each x and z, as by what {@link Wakes#readHeights} has read. */
    public Hull.Load step(Waves waves, DoubleBinaryOperator raised, double seconds, double step) {
        Numbers.within("the step", step, 0, 1, "s");
        Matrix3d axes = Hull.axes(orientation);
        Matrix3d turned = Hull.turned(inertia, axes);
        double[] motion = Hull.motion(velocity, spin);
        Immersion immersion = hull.immerse(waves, raised, seconds, position, axes);
        Hull.Load load = new ImplicitStep(immersion, mass, turned, motion, Motions.of(force, torque), step).load();

        velocity.fma(step / mass, force.add(load.force())).sub(0, Numbers.GRAVITY * step, 0);
        Vector3d momentum = turned.transform(spin, new Vector3d()).fma(step, torque.add(load.torque()));
        Matrix3d inverse = turned.invert(new Matrix3d());
        inverse.transform(momentum, spin);
        Seabed bed = waves.seabed().orElse(null);
        if (step > 0) {
            aground = bed != null
                    && new Grounding(mass, inverse, velocity, spin).hold(bed, position, immersion.arms, step);
        }
        turned.transform(spin, momentum);
        move(Motions.of(velocity, spin), step);
        // It keeps its angular momentum as it turns, and not its spin.
        Hull.turned(inertia, Hull.axes(orientation)).invert().transform(momentum, spin);
        force.zero();
        torque.zero();
        return load;
    }

    /**
     * Stops it, and lifts and tilts it to where it would lie on a surface that stood still. Its x and z stay, and it is
     * not turned about the upright. Nothing depends on earlier steps, so it can start a body or pose one at any time.
     *
     * @param surface the height at each x and z, such as {@code (x, z) -> waves.height(x, z, seconds)}
     * @throws IllegalArgumentException if it is too heavy to float
     */
    public void settle(DoubleBinaryOperator surface) {
        hull.requireFloats(mass);
        Matrix3d axes = Hull.axes(orientation);
        Hull.finite("the position", position);
        position.y = Numbers.finite("the surface's height", surface.applyAsDouble(position.x, position.z));
        Immersion immersion = hull.drag(0).immerse(null, surface, 0, position, axes);
        double[] shift = ImplicitStep.settle(immersion, mass, Hull.turned(inertia, axes));
        move(new double[] {0, shift[1], 0, shift[3], 0, shift[5]}, 1);
        velocity.zero();
        spin.zero();
    }

    private void move(double[] motion, double seconds) {
        position.add(seconds * motion[0], seconds * motion[1], seconds * motion[2]);
        orientation
                .premul(Motions.turn(motion, seconds).getNormalizedRotation(new Quaterniond()))
                .normalize();
    }
}
