package dev.swell.water;

import static org.joml.Math.lerp;

import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDimension;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What lights the water: a sun and a moon with air, clouds and stars, or a cube map. Light is linear, on a scale where
 * a clear day's sky near the horizon is about 0.5. Immutable.
 */
public final class Sky {
    /** The struct {@code WaterSky}. */
    record Uniform(
            Vector3fc towardSun,
            double cover,
            Vector3fc sunlight,
            double haze,
            Vector3fc zenith,
            double drift,
            Vector3fc horizon,
            Vector3fc glow,
            Vector3fc towardGlow,
            Vector3fc cloudlight,
            Vector3fc towardMoon,
            double starlight,
            Vector3fc moonlight,
            Vector3fc moonFace,
            Vector3fc moonPhase) {}

    // Degrees of the sun.
    static final double MOONLIGHT_BEGINS = -7;
    static final double MOONLIGHT_FULL = -13;
    private static final double FIRST_STARS = -4;
    private static final double ALL_STARS = -16;

    /** The share of the stars' light that a high, full moon outshines. */
    private static final double OUTSHONE = 0.65;

    private static final double MOON_THROUGH_OVERCAST = 0.35;

    /** The sine of the least height from which light comes. */
    private static final float LOWEST = -0.1f;

    /** Extinction in a metre of air. */
    private static final double CLEAR_HAZE = 0.00028;

    private static final double OVERCAST_HAZE = 0.0012;

    /** Seconds in which the clouds drift by one tile of their noise. */
    private static final double CLOUD_PERIOD = 1500;

    final @Nullable TextureView cube;
    private final Vector3fc sun;
    private final double sunDegrees;
    private final double cover;
    private final Moon moon;
    private final SkyPalette palette;

    private Sky(Vector3fc sun, double sunDegrees, double cover, Moon moon) {
        this.sun = sun;
        this.sunDegrees = sunDegrees;
        this.cover = cover;
        this.moon = moon;
        cube = null;
        float through = (float) lerp(1, MOON_THROUGH_OVERCAST, gloom(cover));
        palette = SkyPalette.clear(sunDegrees)
                .overcast(0.96 * gloom(cover), sunDegrees)
                .moonlit(moon.light(sunDegrees).mul(through), through * moon.strength(sunDegrees));
    }

    private Sky(Vector3fc sun, Vector3fc sunlight, TextureView cube) {
        this.sun = sun;
        this.cube = cube;
        sunDegrees = 90;
        cover = -1;
        moon = new Moon(sun, 0, false);
        palette = SkyPalette.of(sunlight);
    }

    /**
     * {@return a sky of air, with a sun and drifting clouds} Below the horizon the sun leaves twilight, and from about
     * -0.3 a night with stars. A full moon stands opposite it, unless {@link #moon} says otherwise.
     *
     * @param elevation the sun's radians above the horizon, within a quarter of a turn either way
     * @param bearing its radians from +z toward +x
     * @param clouds from 0, clear, to 1, overcast
     */
    public static Sky daylight(double elevation, double bearing, double clouds) {
        Vector3fc sun = direction("the sun's", elevation, bearing);
        return new Sky(
                sun,
                Math.toDegrees(elevation),
                Numbers.within("clouds", clouds, 0, 1, ""),
                new Moon(sun.negate(new Vector3f()), 1, false));
    }

    /**
     * {@return this sky with the moon in another place} It shows by day too, and its bright side is toward the sun.
     *
     * @param elevation its radians above the horizon, within a quarter of a turn either way
     * @param bearing its radians from +z toward +x
     * @param fullness from 0, no moon, through 0.5, a half, to 1, full
     */
    public Sky moon(double elevation, double bearing, double fullness) {
        if (cube != null) {
            throw new IllegalStateException(
                    "a cube map has no moon but its own; give the moon's direction and light to cubeMap as the sun's");
        }
        Vector3fc toward = direction("the moon's", elevation, bearing);
        return new Sky(
                sun,
                sunDegrees,
                cover,
                new Moon(toward, Numbers.within("the moon's fullness", fullness, 0, 1, ""), true));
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
        return new Sky(towardSun.normalize(new Vector3f()), sunlight, cube);
    }

    private static Vector3fc direction(String whose, double elevation, double bearing) {
        return new Vector3f(0, 0, 1)
                .rotateX((float) -Numbers.within(whose + " elevation", elevation, -1.571, 1.571, "radians"))
                .rotateY((float) Numbers.finite(whose + " bearing", bearing));
    }

    private static double gloom(double cover) {
        return Numbers.smoothstep(0.55, 0.95, cover);
    }

    /**
     * {@return the unit vector toward the light that casts shadows} That is the sun, and at night the moon. In dusk it
     * swings from one to the other by way of the zenith, while {@link #sunlight} is zero.
     */
    public Vector3f towardSun() {
        float night = (float) Numbers.smoothstep(SkyPalette.LAST_SUNLIGHT, MOONLIGHT_BEGINS, sunDegrees);
        if (night == 0) {
            return new Vector3f(sun);
        }
        var towardMoon = new Vector3f(moon.toward());
        // A moon that has set gives no light. Its direction turns up again, since none may be far below the horizon.
        towardMoon.y = Math.max(towardMoon.y, 2 * LOWEST - towardMoon.y);
        return sun.lerp(towardMoon, night, new Vector3f())
                .add(0, 2 * night * (1 - night), 0)
                .normalize();
    }

    /** {@return what a white, matte surface that faces {@link #towardSun} gives back} At night it is the moon's light. */
    public Vector3f sunlight() {
        return new Vector3f(palette.sunlight());
    }

    /** {@return 0 by day, rising from sunset to 1 at the end of dusk} Scale by it the lamps that burn only at night. */
    public double darkness() {
        return Numbers.smoothstep(1, MOONLIGHT_BEGINS, sunDegrees);
    }

    /** Tells whether it may show stars or a moon. */
    boolean hasNight() {
        return sunDegrees < 0 || moon.placed();
    }

    Uniform uniform(double seconds) {
        double stars = Numbers.smoothstep(FIRST_STARS, ALL_STARS, sunDegrees);
        return new Uniform(
                towardSun(),
                cover,
                palette.sunlight(),
                lerp(CLEAR_HAZE, OVERCAST_HAZE, gloom(cover)),
                palette.zenith(),
                Numbers.fract(seconds / CLOUD_PERIOD),
                palette.horizon(),
                palette.glow(),
                sun,
                palette.cloudlight(),
                moon.toward(),
                stars * (1 - OUTSHONE * moon.strength(sunDegrees)),
                moon.light(sunDegrees),
                moon.face(sunDegrees),
                moon.phase(sun));
    }
}
