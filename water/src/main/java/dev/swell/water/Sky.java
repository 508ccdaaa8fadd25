package dev.swell.water;

import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDimension;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What lights the water: a sun with air and clouds, or a cube map. Light is linear, on a scale where a clear sky near
 * the horizon is about 0.5. Immutable.
 */
public final class Sky {
    /** The colours with the sun so many degrees high. */
    private record Palette(double sun, Vector3fc sunlight, Vector3fc zenith, Vector3fc horizon, Vector3fc glow) {
        Palette toward(Palette other, double share) {
            return new Palette(
                    Numbers.mix(sun, other.sun, share),
                    sunlight.lerp(other.sunlight, (float) share, new Vector3f()),
                    zenith.lerp(other.zenith, (float) share, new Vector3f()),
                    horizon.lerp(other.horizon, (float) share, new Vector3f()),
                    glow.lerp(other.glow, (float) share, new Vector3f()));
        }
    }

    /** The struct {@code WaterSky}. */
    record Uniform(
            Vector3fc towardSun,
            double cover,
            Vector3fc sunlight,
            double haze,
            Vector3fc zenith,
            double drift,
            Vector3fc horizon,
            Vector3fc glow) {}

    private static final List<Palette> HOURS = List.of(
            new Palette(0, rgb(1.0, 0.19, 0.04), rgb(0.02, 0.045, 0.14), rgb(0.36, 0.15, 0.14), rgb(1.3, 0.27, 0.02)),
            new Palette(6, rgb(1.55, 0.72, 0.22), rgb(0.012, 0.1, 0.25), rgb(0.52, 0.38, 0.29), rgb(1.1, 0.47, 0.07)),
            new Palette(
                    22, rgb(1.55, 1.27, 0.92), rgb(0.025, 0.12, 0.38), rgb(0.46, 0.56, 0.68), rgb(0.38, 0.36, 0.24)),
            new Palette(90, rgb(1.55, 1.5, 1.38), rgb(0.025, 0.13, 0.48), rgb(0.4, 0.6, 0.84), rgb(0.18, 0.18, 0.17)));

    private static final Palette OVERCAST =
            new Palette(0, rgb(0.42, 0.4, 0.34), rgb(0.1, 0.135, 0.17), rgb(0.22, 0.28, 0.32), rgb(0.3, 0.27, 0.19));

    /** Extinction in a metre of air. */
    private static final double CLEAR_HAZE = 0.00028;

    private static final double OVERCAST_HAZE = 0.0012;

    /** Seconds in which the clouds drift by one tile of their noise. */
    private static final double CLOUD_PERIOD = 1500;

    final @Nullable TextureView cube;
    private final Vector3fc towardSun;
    private final double cover;
    private final Palette palette;

    private Sky(Vector3fc towardSun, double cover, Palette palette, @Nullable TextureView cube) {
        this.towardSun = towardSun;
        this.cover = cover;
        this.palette = palette;
        this.cube = cube;
    }

    /**
     * {@return a sky of air, with a sun and drifting clouds}
     *
     * @param elevation the sun's radians above the horizon, from 0 to a quarter of a turn
     * @param bearing its radians from +z toward +x
     * @param clouds from 0, clear, to 1, overcast
     */
    public static Sky daylight(double elevation, double bearing, double clouds) {
        double degrees = Math.toDegrees(Numbers.within("the sun's elevation", elevation, 0, 1.571, "radians"));
        Vector3fc towardSun = new Vector3f(0, 0, 1).rotateX((float) -elevation).rotateY((float)
                Numbers.finite("the sun's bearing", bearing));
        int hour = 1;
        while (hour < HOURS.size() - 1 && HOURS.get(hour).sun < degrees) {
            hour++;
        }
        Palette lower = HOURS.get(hour - 1);
        Palette higher = HOURS.get(hour);
        Palette palette = lower.toward(higher, (degrees - lower.sun) / (higher.sun - lower.sun))
                .toward(OVERCAST, 0.96 * gloom(Numbers.within("clouds", clouds, 0, 1, "")));
        return new Sky(towardSun, clouds, palette, null);
    }

    /**
     * {@return a sky that is your cube map} The water mirrors its upper half, and leaves the background to you.
     *
     * @param cube a view of dimension {@code CUBE}, which is read in each frame
     * @param towardSun the direction of the sun, which makes the glitter
     * @param sunlight what a white, matte surface that faces the sun gives back; zero for no sun
     */
    public static Sky cubeMap(TextureView cube, Vector3fc towardSun, Vector3fc sunlight) {
        if (cube.dimension() != TextureViewDimension.CUBE) {
            throw new IllegalArgumentException(
                    "a sky's view must have the dimension CUBE, and has " + cube.dimension());
        }
        Numbers.within("the length of towardSun", towardSun.length(), 1e-6, 1e12, "");
        Numbers.within("the strength of sunlight", sunlight.length(), 0, 1e4, "");
        var none = new Vector3f();
        return new Sky(
                towardSun.normalize(new Vector3f()),
                -1,
                new Palette(0, new Vector3f(sunlight), none, none, none),
                cube);
    }

    private static double gloom(double cover) {
        return Numbers.smoothstep(0.55, 0.95, cover);
    }

    private static Vector3fc rgb(double red, double green, double blue) {
        return new Vector3f((float) red, (float) green, (float) blue);
    }

    /** {@return the unit vector toward the sun} */
    public Vector3f towardSun() {
        return new Vector3f(towardSun);
    }

    /** {@return what a white, matte surface that faces the sun gives back} */
    public Vector3f sunlight() {
        return new Vector3f(palette.sunlight);
    }

    Uniform uniform(double seconds) {
        return new Uniform(
                towardSun,
                cover,
                palette.sunlight,
                Numbers.mix(CLEAR_HAZE, OVERCAST_HAZE, gloom(cover)),
                palette.zenith,
                Numbers.fract(seconds / CLOUD_PERIOD),
                palette.horizon,
                palette.glow);
    }
}
