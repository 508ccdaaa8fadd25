package dev.swell.water;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Keeps a body's corners out of the seabed for one step. Each that would end the step under it gets an impulse, with
 * Coulomb's friction and no bounce, and the corners are gone through in turn until their impulses agree.
 */
final class Grounding {
    /** The coefficient for a hull on wet sand. */
    private static final double FRICTION = 0.6;

    private static final int MOST_ROUNDS = 60;

    /** Metres a second. The rounds end once none changes a corner's speed by more. */
    private static final double TOLERANCE = 1e-5;

    /** A buried corner comes out by this share of its depth in a step, at up to so many metres a second. */
    private static final double RECOVERY = 0.2;

    private static final double FASTEST_RECOVERY = 1;

    /** Metres. A corner that is so near the bed is watched even if it stands still, since the others may tip it in. */
    private static final double MARGIN = 0.05;

    /**
     * @param least the slowest that the corner may move along the normal, which is negative while it is clear
     * @param impulse what it has been given so far
     */
    private record Contact(Vector3dc arm, Vector3dc normal, double least, Vector3d impulse) {}

    private final double mass;
    private final Matrix3dc inverseInertia;
    private final Vector3d velocity;
    private final Vector3d spin;

    /** It changes the velocity and the spin. All is along the world's axes and about the centre of mass. */
    Grounding(double mass, Matrix3dc inverseInertia, Vector3d velocity, Vector3d spin) {
        this.mass = mass;
        this.inverseInertia = inverseInertia;
        this.velocity = velocity;
        this.spin = spin;
    }

    /** Tells whether the bed had to push. {@code arms} has an x, a y and a z for each corner, from the position. */
    boolean hold(Seabed bed, Vector3dc position, double[] arms, double step) {
        List<Contact> contacts = new ArrayList<>();
        double speed = velocity.length();
        double rate = spin.length();
        for (int i = 0; i < arms.length; i += 3) {
            double x = position.x() + arms[i];
            double z = position.z() + arms[i + 2];
            double over = position.y() + arms[i + 1] - bed.height(x, z);
            double travel = step * (speed + rate * Vector3d.length(arms[i], arms[i + 1], arms[i + 2]));
            if (over < MARGIN + 2 * travel) {
                Vector3d normal = bed.normal(x, z);
                double closing = -over * normal.y / step;
                double least = over > 0 ? closing : Math.min(RECOVERY * closing, FASTEST_RECOVERY);
                contacts.add(
                        new Contact(new Vector3d(arms[i], arms[i + 1], arms[i + 2]), normal, least, new Vector3d()));
            }
        }
        double change = Double.POSITIVE_INFINITY;
        for (int round = 0; round < MOST_ROUNDS && change > TOLERANCE; round++) {
            change = contacts.stream().mapToDouble(this::resolve).reduce(0, Math::max);
        }
        return contacts.stream().anyMatch(contact -> contact.impulse.lengthSquared() > 0);
    }

    /** Corrects one corner's impulse, and returns by how much that changes its speed. */
    private double resolve(Contact contact) {
        Vector3dc normal = contact.normal;
        Vector3d moving = spin.cross(contact.arm, new Vector3d()).add(velocity);
        double rising = moving.dot(normal);
        double pressed = contact.impulse.dot(normal);
        double mobility = mobility(contact.arm, normal);
        double pressing = Math.max(pressed + (contact.least - rising) / mobility, 0);

        Vector3d rubbing = contact.impulse.fma(-pressed, normal, new Vector3d());
        Vector3d sliding = moving.fma(-rising, normal);
        if (sliding.lengthSquared() > 0) {
            rubbing.fma(-1 / mobility(contact.arm, sliding.normalize(new Vector3d())), sliding);
        }
        if (rubbing.length() > FRICTION * pressing) {
            rubbing.normalize(FRICTION * pressing);
        }

        Vector3d added = rubbing.fma(pressing, normal).sub(contact.impulse);
        contact.impulse.add(added);
        velocity.fma(1 / mass, added);
        spin.add(inverseInertia.transform(contact.arm.cross(added, new Vector3d())));
        return added.length() * mobility;
    }

    /** Returns the speed along a direction that a unit of impulse along it gives a corner. */
    private double mobility(Vector3dc arm, Vector3dc direction) {
        Vector3d lever = arm.cross(direction, new Vector3d());
        return 1 / mass + inverseInertia.transform(lever, new Vector3d()).dot(lever);
    }
}
