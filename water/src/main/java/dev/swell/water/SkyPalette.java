package dev.swell.water;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The colours of a sky, as {@code WaterSky} names them. They were chosen by eye, and night is exposed as a photograph is. */
record SkyPalette(Vector3fc sunlight, Vector3fc cloudlight, Vector3fc zenith, Vector3fc horizon, Vector3fc glow) {
    /** A clear sky with no moon, and the sun so many degrees high. */
    private record Hour(double sun, SkyPalette colors) {}

    /** Degrees of the sun at which its last light leaves the clouds. */
    static final double LAST_SUNLIGHT = -5;

    private static final Vector3fc NONE = new Vector3f();

    private static final SkyPalette SUNSET =
            day(rgb(1.0, 0.19, 0.04), rgb(0.02, 0.045, 0.14), rgb(0.36, 0.15, 0.14), rgb(1.3, 0.27, 0.02));

    private static final List<Hour> HOURS = List.of(
            dusk(-18, NONE, rgb(0.0035, 0.0075, 0.019), rgb(0.016, 0.025, 0.044), NONE),
            dusk(-12, NONE, rgb(0.004, 0.011, 0.035), rgb(0.022, 0.038, 0.068), rgb(0.09, 0.05, 0.015)),
            dusk(-8, NONE, rgb(0.006, 0.018, 0.06), rgb(0.04, 0.062, 0.11), rgb(0.42, 0.14, 0.012)),
            dusk(LAST_SUNLIGHT, NONE, rgb(0.009, 0.027, 0.088), rgb(0.09, 0.085, 0.135), rgb(0.8, 0.23, 0.015)),
            dusk(-1, rgb(0.88, 0.16, 0.07), rgb(0.018, 0.041, 0.13), rgb(0.29, 0.133, 0.14), rgb(1.22, 0.265, 0.02)),
            new Hour(0, SUNSET),
            new Hour(6, day(rgb(1.55, 0.72, 0.22), rgb(0.012, 0.1, 0.25), rgb(0.52, 0.38, 0.29), rgb(1.1, 0.47, 0.07))),
            new Hour(
                    22,
                    day(rgb(1.55, 1.27, 0.92), rgb(0.025, 0.12, 0.38), rgb(0.46, 0.56, 0.68), rgb(0.38, 0.36, 0.24))),
            new Hour(
                    90, day(rgb(1.55, 1.5, 1.38), rgb(0.025, 0.13, 0.48), rgb(0.4, 0.6, 0.84), rgb(0.18, 0.18, 0.17))));

    private static final SkyPalette OVERCAST =
            day(rgb(0.42, 0.4, 0.34), rgb(0.1, 0.135, 0.17), rgb(0.22, 0.28, 0.32), rgb(0.3, 0.27, 0.19));

    /** Times an overcast's colour, at night. */
    private static final Vector3fc NIGHT_CLOUD = rgb(0.7, 0.8, 1.15);

    // What a high, full moon adds to the air.
    private static final Vector3fc MOONLIT_ZENITH = rgb(0.003, 0.009, 0.021);
    private static final Vector3fc MOONLIT_HORIZON = rgb(0.014, 0.024, 0.04);

    static Vector3fc rgb(double red, double green, double blue) {
        return new Vector3f((float) red, (float) green, (float) blue);
    }

    private static SkyPalette day(Vector3fc sunlight, Vector3fc zenith, Vector3fc horizon, Vector3fc glow) {
        return new SkyPalette(sunlight, sunlight, zenith, horizon, glow);
    }

    private static Hour dusk(double sun, Vector3fc cloudlight, Vector3fc zenith, Vector3fc horizon, Vector3fc glow) {
        return new Hour(sun, new SkyPalette(NONE, cloudlight, zenith, horizon, glow));
    }

    /** Returns the colours of a sun with no air. */
    static SkyPalette of(Vector3fc sunlight) {
        return day(new Vector3f(sunlight), NONE, NONE, NONE);
    }

    /** Returns the colours of a clear sky with no moon. */
    static SkyPalette clear(double sunDegrees) {
        int hour = 1;
        while (hour < HOURS.size() - 1 && HOURS.get(hour).sun < sunDegrees) {
            hour++;
        }
        Hour lower = HOURS.get(hour - 1);
        Hour higher = HOURS.get(hour);
        return lower.colors.toward(higher.colors, Math.max((sunDegrees - lower.sun) / (higher.sun - lower.sun), 0));
    }

    /** Returns this with the moon's light in it, which is so large a share of a high, full moon's. */
    SkyPalette moonlit(Vector3fc moonlight, double share) {
        return new SkyPalette(
                sunlight.add(moonlight, new Vector3f()),
                cloudlight.add(moonlight, new Vector3f()),
                zenith.fma((float) share, MOONLIT_ZENITH, new Vector3f()),
                horizon.fma((float) share, MOONLIT_HORIZON, new Vector3f()),
                glow);
    }

    /** Returns this clear sky under so large a share of an overcast, which after sunset dims with it and turns blue. */
    SkyPalette overcast(double share, double sunDegrees) {
        if (sunDegrees >= 0) {
            return toward(OVERCAST, share);
        }
        Vector3fc air = new Vector3f(1)
                .lerp(NIGHT_CLOUD, (float) Numbers.smoothstep(0, LAST_SUNLIGHT, sunDegrees))
                .mul((float) Math.pow(horizon.y() / SUNSET.horizon.y(), 1.2));
        var dimmed = new SkyPalette(
                OVERCAST.sunlight.mul(sunlight.x() / SUNSET.sunlight.x(), new Vector3f()),
                OVERCAST.cloudlight.mul(cloudlight.x() / SUNSET.cloudlight.x(), new Vector3f()),
                OVERCAST.zenith.mul(air, new Vector3f()),
                OVERCAST.horizon.mul(air, new Vector3f()),
                OVERCAST.glow.mul(air, new Vector3f()).mul(glow.x() / SUNSET.glow.x()));
        return toward(dimmed, share);
    }

    private SkyPalette toward(SkyPalette other, double share) {
        return new SkyPalette(
                sunlight.lerp(other.sunlight, (float) share, new Vector3f()),
                cloudlight.lerp(other.cloudlight, (float) share, new Vector3f()),
                zenith.lerp(other.zenith, (float) share, new Vector3f()),
                horizon.lerp(other.horizon, (float) share, new Vector3f()),
                glow.lerp(other.glow, (float) share, new Vector3f()));
    }
}
