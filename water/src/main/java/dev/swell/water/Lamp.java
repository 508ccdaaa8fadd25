package dev.swell.water;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * A small light that shines on the water, for {@link Water#setLamps}. It casts no shadows. Immutable.
 *
 * {@snippet :
 * Lamp lantern = Lamp.at(x, 2.5, z, new Vector3f(8, 4.5f, 1.5f));
 * Lamp searchlight = Lamp.at(x, 6, z, new Vector3f(3000)).spot(new Vector3d(0, -0.2, 1), 0.15);
 * }
 */
public final class Lamp {
    /** The struct {@code WaterLamp}. */
    record Uniform(
            Vector3dc position,
            double radius,
            Vector3fc light,
            boolean sunken,
            Vector4dc beam,
            double halo,
            double haloRadius) {}

    private static final double FARTHEST = 1e9;
    private static final double BRIGHTEST = 1e9;
    private static final double USUAL_RADIUS = 0.1;

    /** The share of a beam's half-angle within which it is at full strength. */
    private static final double BEAM_CORE = 0.6;

    // Metres from a lamp whose light is 1 at which its halo has faded out. They grow as the root of its light.
    private static final double HALO_IN_AIR = 0.7;
    private static final double HALO_IN_WATER = 3;

    /** A beam shows so many times as far. */
    private static final double BEAM_REACH = 3;

    private final Vector3dc position;
    private final Vector3fc light;
    private final double radius;
    private final Vector4dc beam;
    private final double halo;

    private Lamp(Vector3dc position, Vector3fc light, double radius, Vector4dc beam, double halo) {
        this.position = position;
        this.light = light;
        this.radius = radius;
        this.beam = beam;
        this.halo = halo;
    }

    /**
     * {@return a lamp that shines all round} One that is under the water lights it from within.
     *
     * @param light what a white, matte surface that faces it from 1 m gives back, in linear red, green and blue. It
     *     falls with the square of the distance. The noon sun gives about 1.5
     */
    public static Lamp at(double x, double y, double z, Vector3fc light) {
        var position = new Vector3d(
                Numbers.within("a lamp's x", x, -FARTHEST, FARTHEST, "m"),
                Numbers.within("a lamp's y", y, -FARTHEST, FARTHEST, "m"),
                Numbers.within("a lamp's z", z, -FARTHEST, FARTHEST, "m"));
        for (int i = 0; i < 3; i++) {
            Numbers.within("each part of a lamp's light", light.get(i), 0, BRIGHTEST, "");
        }
        return new Lamp(position, new Vector3f(light), USUAL_RADIUS, new Vector4d(0, 0, 0, 1), 1);
    }

    /** {@return this with a bulb of another radius, from 1 mm to 100 m} It starts at 0.1 m. A larger one has softer glints. */
    public Lamp radius(double metres) {
        return new Lamp(position, light, Numbers.within("a lamp's radius", metres, 0.001, 100, "m"), beam, halo);
    }

    /**
     * {@return this with all its light in a beam}
     *
     * @param direction of the beam's middle, of any length
     * @param halfAngle radians from there to where it has faded out, from 0.01 to half a turn
     */
    public Lamp spot(Vector3dc direction, double halfAngle) {
        double length = Numbers.within("the length of a beam's direction", direction.length(), 1e-6, 1e12, "");
        double edge = Math.cos(Numbers.within("a beam's half-angle", halfAngle, 0.01, 3.142, "radians"));
        double sharpness = 1 / (Math.cos(BEAM_CORE * halfAngle) - edge);
        var cone = new Vector4d(direction.mul(sharpness / length, new Vector3d()), -edge * sharpness);
        return new Lamp(position, light, radius, cone, halo);
    }

    /** {@return this with so many times the usual glow in the haze or the water around it, from 0 to 10} */
    public Lamp halo(double factor) {
        return new Lamp(position, light, radius, beam, Numbers.within("a lamp's halo", factor, 0, 10, ""));
    }

    boolean isOn() {
        return light.lengthSquared() > 0;
    }

    boolean isSunken(WaterFrame frame) {
        // A lantern in a trough is below the mean level, and yet in the air.
        return position.y() < 0 && position.y() < frame.waves().height(position.x(), position.z(), frame.seconds());
    }

    Uniform uniform(WaterFrame frame) {
        boolean sunken = isSunken(frame);
        boolean spot = beam.x() != 0 || beam.y() != 0 || beam.z() != 0;
        return new Uniform(
                position.sub(frame.originX(), 0, frame.originZ(), new Vector3d()),
                radius,
                light,
                sunken,
                beam,
                halo,
                (sunken ? HALO_IN_WATER : HALO_IN_AIR)
                        * (spot ? BEAM_REACH : 1)
                        * Math.sqrt(halo * light.get(light.maxComponent())));
    }
}
