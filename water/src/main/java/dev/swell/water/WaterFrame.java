package dev.swell.water;

import java.util.List;
import org.joml.Vector3fc;

/** All that the maps of one frame are made from. Shaders measure places from {@code originX} and {@code originZ}. */
record WaterFrame(
        Water.Quality quality,
        Waves waves,
        Wakes wakes,
        Sky sky,
        List<Lamp> lamps,
        Vector3fc deep,
        Vector3fc absorption,
        double seconds,
        double originX,
        double originZ) {
    WeatherChange weather() {
        return waves.weather(seconds);
    }
}
