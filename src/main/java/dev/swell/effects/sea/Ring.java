package dev.swell.effects.sea;

import dev.swell.effects.internal.Curves;
import dev.swell.effects.internal.Discs;
import dev.swell.effects.internal.Seeds;
import dev.swell.effects.internal.Steps;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A band of waves around a point at one moment, as {@code ripples.wgsl} draws it. Lengths are in metres.
 *
 * @param reach the band's outer radius
 * @param phase radians
 * @param foam how much foam lies at its centre
 */
record Ring(double x, double z, double reach, double height, double width, double phase, double foam) {
    /** Seconds for which a dropped ripple lives. */
    static final double LIFETIME = 4;

    private static final double BANDS = 2.6;

    /** Ripples dropped from farther than this are larger in proportion, so that they can be seen. */
    private static final double NEAR = 11;

    private static final double WAKE_SECONDS = 6;
    private static final int STEPS_PER_WAKE_RING = 5;
    private static final double BOW = 1.75;

    /** A ship's waves spread at the sine of Kelvin's angle, a third, times its speed. */
    private static final double WAKE_SPREAD = 1.0 / 3;

    /** Returns a ripple that fell at a point, seen from {@code range} away. */
    static Ring dropped(Vector3dc point, double range, double age, double amplitude) {
        double size = Math.max(1, range / NEAR);
        double fading = 1 - age / LIFETIME;
        return new Ring(
                point.x(),
                point.z(),
                size * (0.6 + 1.5 * age),
                size * 0.12 * amplitude * fading * Math.sqrt(fading) * Curves.smoothstep(-0.02, 0.08, age),
                size * (1.5 + 0.8 * age),
                -5 * age,
                1.8 * amplitude * Math.exp(-2.5 * age));
    }

    /** Returns the rings that the bow has shed. Their edges add up to the two arms of a wake. */
    static List<Ring> wake(Voyage voyage, double time) {
        List<Ring> rings = new ArrayList<>();
        long newest = Math.floorDiv(Steps.at(time), STEPS_PER_WAKE_RING) * STEPS_PER_WAKE_RING;
        for (long step = newest; time - Steps.seconds(step) < WAKE_SECONDS; step -= STEPS_PER_WAKE_RING) {
            Course course = voyage.atStep(step);
            double speed = Math.abs(course.speed());
            double age = time - Steps.seconds(step);
            double fading = 1 - age / WAKE_SECONDS;
            double strength =
                    Math.min(1.3 + 0.6 * speed, 5) * Curves.smoothstep(0, 1.5, speed) * Curves.smoothstep(0, 0.15, age);
            if (strength > 1e-3) {
                Vector3d bow = course.ahead(Math.copySign(BOW, course.speed()));
                rings.add(new Ring(
                        bow.x,
                        bow.z,
                        1.5 + WAKE_SPREAD * speed * age,
                        0.0065 * strength * fading,
                        1.7 + 0.35 * age,
                        // No two are quite alike, which feathers the arms.
                        Seeds.random(0, step).nextDouble(2.6) - 2.5 * age,
                        0.13 * strength * fading * fading / (1 + 0.5 * age)));
            }
        }
        return rings;
    }

    /** Adds the ring's slope along x, its height and its slope along z at a place to a sum. */
    void addTo(Vector3d sum, double atX, double atZ) {
        double dx = atX - x;
        double dz = atZ - z;
        if (dx * dx + dz * dz < reach * reach) {
            double radius = Math.sqrt(dx * dx + dz * dz + 0.002 * width * width);
            double across = 2 * (radius - reach) / width + 1;
            double window = 1 - across * across;
            if (window > 0) {
                double cos = Math.cos(Math.PI * BANDS * across + phase);
                double sin = Math.sin(Math.PI * BANDS * across + phase);
                double slope = -height * window * (4 * across * cos + window * Math.PI * BANDS * sin) * 2 / width;
                sum.add(slope * dx / radius, height * window * window * cos, slope * dz / radius);
            }
        }
    }

    void write(Discs discs, Vector3dc origin) {
        discs.add(x - origin.x(), z - origin.z(), reach, height, width, phase, foam);
    }
}
