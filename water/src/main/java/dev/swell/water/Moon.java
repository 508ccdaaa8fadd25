package dev.swell.water;

import static org.joml.Math.lerp;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The moon of a {@link Sky}.
 *
 * @param fullness the share of its face that is lit
 * @param placed whether the user has put it there. Otherwise it stands opposite the sun, and shows only after sunset
 */
record Moon(Vector3fc toward, double fullness, boolean placed) {
    private static final Vector3fc HIGH_LIGHT = SkyPalette.rgb(0.115, 0.145, 0.2);
    private static final Vector3fc LOW_LIGHT = SkyPalette.rgb(0.17, 0.115, 0.06);
    private static final Vector3fc HIGH_FACE = SkyPalette.rgb(1.25, 1.25, 1.15);
    private static final Vector3fc LOW_FACE = SkyPalette.rgb(1.1, 0.55, 0.2);

    /** The share of its face's light that shows in a blue sky. */
    private static final double BY_DAY = 0.35;

    /** Returns its light as a share of a high, full moon's. It counts only once the sun has left the sky. */
    double strength(double sunDegrees) {
        return fullness
                * Numbers.smoothstep(-1, 4, degrees())
                * Numbers.smoothstep(Sky.MOONLIGHT_BEGINS, Sky.MOONLIGHT_FULL, sunDegrees);
    }

    /** Returns what a white, matte surface that faces it gives back. */
    Vector3f light(double sunDegrees) {
        return reddened(LOW_LIGHT, HIGH_LIGHT).mul((float) strength(sunDegrees));
    }

    Vector3fc face(double sunDegrees) {
        double shown = lerp(placed ? BY_DAY : 0, 1, Numbers.smoothstep(0, -6, sunDegrees));
        return reddened(LOW_FACE, HIGH_FACE).mul((float) (shown * Numbers.smoothstep(0, 0.02, fullness)));
    }

    /** Returns the direction from which it is lit, so that its bright side is toward the sun. */
    Vector3fc phase(Vector3fc towardSun) {
        Vector3f sunward = towardSun.fma(-towardSun.dot(toward), toward, new Vector3f());
        float cosine = (float) (2 * fullness - 1);
        return sunward.div(sunward.length() + 1e-6f)
                .mul((float) Math.sqrt(1 - cosine * cosine))
                .fma(-cosine, toward);
    }

    private Vector3f reddened(Vector3fc low, Vector3fc high) {
        return low.lerp(high, (float) Numbers.smoothstep(0, 12, degrees()), new Vector3f());
    }

    private double degrees() {
        return Math.toDegrees(Math.asin(Math.clamp(toward.y(), -1, 1)));
    }
}
