package dev.swell.examples.water;

import dev.swell.water.FloatingBody;
import dev.swell.water.Hull;
import dev.swell.water.SeaState;
import dev.swell.water.Seabed;
import dev.swell.water.Waves;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The game: crates are adrift in the bay, and the sloop saves them before they are lost. It needs no GPU. */
final class Voyage {
    enum Weather {
        CALM(4, 0.6),
        BREEZE(6, 1.3),
        BLOW(10, 1.8);

        private final double wind;
        private final double swell;

        Weather(double wind, double swell) {
            this.wind = wind;
            this.swell = swell;
        }

        /** The wind blows from the west, and the swell rolls into the bay. */
        SeaState sea() {
            return SeaState.wind(wind).direction(Math.PI / 2).fetch(8000).swell(swell, 9, 2.9);
        }
    }

    static final Vector3dc CRATE_SIZE = new Vector3d(0.9, 0.55, 0.9);
    private static final Hull CRATE = Hull.box(CRATE_SIZE.x(), CRATE_SIZE.y(), CRATE_SIZE.z());
    private static final int CRATES = 6;

    /** Metres from which a crate can be hauled aboard. */
    private static final double REACH = 4;

    // A crate is lost once it has drifted so many metres from the middle of the bay, or into so little water.
    private static final Vector3dc BAY = new Vector3d(-10, 0, 115);
    private static final double BAY_RADIUS = 90;
    private static final double SURF_DEPTH = 1.8;

    /** Metres of water in which the autopilot goes for a crate. */
    private static final double SAFE_DEPTH = 3.2;

    private static final double WEATHER_SECONDS = 15;

    final Sloop sloop = new Sloop();
    final List<FloatingBody> crates = new ArrayList<>();
    Waves waves;
    double seconds;
    int saved;
    int lost;

    private final Seabed bed;
    private final Random random = new Random(1851);
    private Weather weather = Weather.BREEZE;

    Voyage(Seabed bed) {
        this.bed = bed;
        waves = new Waves(weather.sea(), bed);
        launch();
        for (int i = 0; i < CRATES; i++) {
            crates.add(newCrate());
        }
    }

    /** Puts the sloop where it starts. */
    void launch() {
        sloop.launch(waves, seconds, 20, 112);
    }

    Weather weather() {
        return weather;
    }

    void setWeather(Weather next) {
        if (next != weather) {
            weather = next;
            waves = waves.since(seconds).toward(next.sea(), seconds, WEATHER_SECONDS);
        }
    }

    /** Returns the helm with which the sloop would sail to the nearest crate that is in deep water. */
    double autopilot() {
        Vector3dc mark = crates.stream()
                .<Vector3dc>map(FloatingBody::position)
                .filter(crate -> bed.height(crate.x(), crate.z()) < -SAFE_DEPTH)
                .min(Comparator.comparingDouble(sloop.body.position()::distance))
                .orElse(BAY);
        return sloop.helmFor(mark, waves.state(), (x, z) -> bed.height(x, z) > -SAFE_DEPTH);
    }

    /** Moves everything on. The helm is from -1, hard to port, to 1. */
    void step(double helm, double step) {
        sloop.step(waves, helm, seconds, step);
        for (int i = 0; i < crates.size(); i++) {
            FloatingBody crate = crates.get(i);
            crate.step(waves, seconds, step);
            if (crate.position().distance(sloop.body.position()) < REACH) {
                saved++;
                crates.set(i, newCrate());
            } else if (crate.position().distance(BAY) > BAY_RADIUS || isInSurf(crate.position())) {
                lost++;
                crates.set(i, newCrate());
            }
        }
        seconds += step;
    }

    private boolean isInSurf(Vector3dc place) {
        return bed.height(place.x(), place.z()) > -SURF_DEPTH;
    }

    private FloatingBody newCrate() {
        var crate = new FloatingBody(CRATE, 0.35 * Hull.WATER_DENSITY * CRATE.volume());
        crate.position()
                .set(random.nextDouble(-60, 60), 0, random.nextDouble(-25, 25))
                .add(BAY);
        crate.orientation().rotationY(random.nextDouble(Math.TAU));
        crate.settle((x, z) -> waves.height(x, z, seconds));
        return crate;
    }
}
