package dev.swell.water;

import java.util.Comparator;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** The struct {@code WaterLighting} of {@code maps.wgsl}. */
record Lighting(
        Vector2dc origin,
        int lampCount,
        int lampsInAir,
        double choppiness,
        Vector2dc groupTravel,
        List<Lamp.Uniform> lamps) {
    static final int MOST_LAMPS = (int) Shaders.MAPS.constant("WATER_MOST_LAMPS");

    static Lighting of(WaterFrame frame) {
        List<Lamp.Uniform> lamps = frame.lamps().stream()
                .filter(Lamp::isOn)
                .map(lamp -> lamp.uniform(frame))
                .sorted(Comparator.comparing(Lamp.Uniform::sunken))
                .toList();
        return new Lighting(
                new Vector2d(frame.originX(), frame.originZ()),
                lamps.size(),
                (int) lamps.stream().filter(lamp -> !lamp.sunken()).count(),
                frame.weather().at(frame.seconds(), WeatherChange.Sea::choppiness),
                new Vector2d(
                        frame.weather()
                                .at(
                                        frame.seconds(),
                                        sea -> sea.spectrum().groupTravel.x()),
                        frame.weather()
                                .at(
                                        frame.seconds(),
                                        sea -> sea.spectrum().groupTravel.y())),
                lamps);
    }
}
