package dev.swell.effects.sea;

import dev.swell.effects.internal.Curves;
import dev.swell.effects.world.Octave;
import dev.swell.host.Data;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The Java side of {@code sky.wgsl}: the colours of the hour and the drift of the clouds. */
final class Sky {
    /** Radians from +z toward +x: ahead of the opening camera, and to one side of the boat. */
    private static final double SUN_BEARING = -0.36;

    /** The colours, in linear light, with the sun so many degrees high. */
    private record Palette(double sun, Vector3dc sunlight, Vector3dc zenith, Vector3dc horizon, Vector3dc glow) {
        Palette toward(Palette other, double share) {
            return new Palette(
                    Curves.mix(sun, other.sun, share),
                    sunlight.lerp(other.sunlight, share, new Vector3d()),
                    zenith.lerp(other.zenith, share, new Vector3d()),
                    horizon.lerp(other.horizon, share, new Vector3d()),
                    glow.lerp(other.glow, share, new Vector3d()));
        }
    }

    private static final List<Palette> HOURS = List.of(
            new Palette(0, rgb(1.7, 0.3, 0.07), rgb(0.015, 0.03, 0.11), rgb(0.3, 0.1, 0.13), rgb(1.2, 0.22, 0.02)),
            new Palette(6, rgb(2.7, 1.2, 0.34), rgb(0.012, 0.1, 0.26), rgb(0.52, 0.33, 0.21), rgb(1.1, 0.4, 0.05)),
            new Palette(22, rgb(2.6, 2.1, 1.5), rgb(0.025, 0.12, 0.38), rgb(0.42, 0.5, 0.6), rgb(0.45, 0.33, 0.18)),
            new Palette(70, rgb(2.6, 2.5, 2.3), rgb(0.025, 0.13, 0.5), rgb(0.34, 0.55, 0.8), rgb(0.2, 0.2, 0.18)));

    private static final Palette OVERCAST =
            new Palette(0, rgb(0.5, 0.46, 0.38), rgb(0.06, 0.085, 0.11), rgb(0.15, 0.2, 0.23), rgb(0.3, 0.27, 0.19));

    private static final List<Octave> CLOUDS = IntStream.range(0, 7)
            .mapToObj(i -> {
                double cell = 1.0 / Math.pow(2.13, i);
                return Octave.level(1.1 + 2.4 * i, cell, cell, 0.012);
            })
            .toList();

    private Sky() {}

    static void write(Weather weather, Data sky, double time) {
        int hour = 1;
        while (hour < HOURS.size() - 1 && HOURS.get(hour).sun() < weather.sun()) {
            hour++;
        }
        Palette lower = HOURS.get(hour - 1);
        Palette higher = HOURS.get(hour);
        double gloom = Curves.smoothstep(0.55, 0.95, weather.clouds());
        Palette palette = lower.toward(higher, (weather.sun() - lower.sun()) / (higher.sun() - lower.sun()))
                .toward(OVERCAST, 0.96 * gloom);

        sky.field("toward_sun")
                .set(new Vector3d(0, 0, 1)
                        .rotateX(-Math.toRadians(weather.sun()))
                        .rotateY(SUN_BEARING));
        sky.field("cover").set(weather.clouds());
        sky.field("haze").set(Curves.mix(0.0004, 0.005, gloom));
        sky.field("sunlight").set(palette.sunlight());
        sky.field("zenith").set(palette.zenith());
        sky.field("horizon").set(palette.horizon());
        sky.field("glow").set(palette.glow());
        Octave.write(CLOUDS, sky.field("clouds"), time);
    }

    private static Vector3dc rgb(double red, double green, double blue) {
        return new Vector3d(red, green, blue);
    }
}
