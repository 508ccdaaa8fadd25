package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** The WGSL that gives a scene's own things the water's light, and its wetness. */
class OwnThingsTest {
    /** A place with an x under -1000 is on a hull of 8 m. */
    private static final String WETNESS =
            "return water_wetness(vec3f(place.x, given, place.y), select(0.0, 8.0, place.x < -1000));";

    private static final int LEVELS = 60;

    /** Returns for each place the height at which a thing is no longer wet, but at most damp. */
    private static double[] wetTo(Water water, double seconds, double[] places) {
        Probe.update(water, seconds);
        double height = water.waves().significantHeight(seconds);
        var marks = new double[places.length / 2];
        Arrays.fill(marks, -height);
        for (int level = 0; level < LEVELS; level++) {
            double[] wetness = Probe.run(water, WETNESS, height * (2 * (level + 0.5) / LEVELS - 1), places);
            Arrays.setAll(marks, i -> marks[i] + (wetness[i] > 0.7 ? 2 * height / LEVELS : 0));
        }
        return marks;
    }

    private static void assertWetToTheLastCrests(String name, SeaState state, double period) {
        var waves = new Waves(state);
        double[] places = Measured.places(300, 600);
        double[] marks = wetTo(Probe.water(waves), 50, places);
        double[] now = waves.heights(places, 50);
        double[] reached = now.clone();
        double[] coming = now.clone();
        for (int i = 1; i <= 16; i++) {
            double[] before = waves.heights(places, 50 - i * period / 12);
            double[] after = waves.heights(places, 50 + i * period / 12);
            Arrays.setAll(reached, at -> Math.max(reached[at], before[at]));
            Arrays.setAll(coming, at -> Math.max(coming[at], after[at]));
        }
        double height = waves.significantHeight(0);
        double error = Measured.rmsDifference(marks, reached);
        assertThat(Measured.report(name + ": wet mark against the last crests, over Hs", error / height))
                .isLessThan(0.12);
        assertThat(Measured.report(name + ": correlation", Measured.correlation(marks, reached)))
                .isGreaterThan(0.6)
                .isGreaterThan(Measured.correlation(marks, coming) + 0.1);
        for (int i = 0; i < marks.length; i++) {
            assertThat(marks[i]).isGreaterThan(now[i] - 0.04 * height);
        }
    }

    @Test
    void aPierIsWetToAboutWhereTheLastCrestsCame() {
        assertWetToTheLastCrests("wind", SeaState.wind(10).direction(1), 6);
        assertWetToTheLastCrests("swell", SeaState.wind(3).swell(2, 10, 4), 10);
    }

    @Test
    void aHullIsWetALittleWayAboveItsWaterlineInATroughAsOnACrest() {
        var waves = new Waves(SeaState.wind(6).swell(2.5, 10, 4));
        double[] places = Measured.places(300, 600);
        Arrays.setAll(places, i -> places[i] - 2000);
        double[] marks = wetTo(Probe.water(waves), 50, places);
        double[] now = waves.heights(places, 50);
        Arrays.setAll(marks, i -> marks[i] - now[i]);
        assertThat(Measured.mean(marks)).isBetween(0.15, 0.35);
        assertThat(Arrays.stream(marks).max().orElseThrow()).isLessThan(0.7);
    }

    @Test
    void aBeachIsWetAboveTheWaterAndDampAboveThatAndItsDunesAreDry() {
        var ground = new float[128 * 128];
        for (int i = 0; i < ground.length; i++) {
            ground[i] = (Math.floorDiv(i, 128) - 100) * 4 / 20f;
        }
        Seabed bed = Seabed.of(ground, 128, -256, -400, 4);
        Water water = Probe.water(new Waves(SeaState.wind(2).swell(1.5, 10, 0), bed));
        int wetInAir = 0;
        int damp = 0;
        for (int seconds = 0; seconds < 30; seconds += 3) {
            Probe.update(water, seconds);
            for (int decimetres = -5; decimetres <= 25; decimetres++) {
                double y = decimetres / 10.0;
                double wetness = Probe.run(water, WETNESS, y, new double[] {0, 20 * y})[0];
                if (water.waves().height(0, 20 * y, seconds) > y + 0.03) {
                    assertThat(wetness).as("under water").isGreaterThan(0.9);
                } else if (y > 2) {
                    assertThat(wetness).as("on the dunes").isZero();
                } else {
                    wetInAir += wetness > 0.9 ? 1 : 0;
                    damp += wetness > 0.2 && wetness < 0.5 ? 1 : 0;
                }
            }
        }
        assertThat(wetInAir).isGreaterThan(15);
        assertThat(damp).isGreaterThan(3);
    }

    @Test
    void stillWaterWetsOnlyWhatIsUnderIt() {
        Water water = Probe.water(Probe.STILL);
        Probe.update(water, 0);
        double[] pierAndHull = {0, 0, -2000, 0};
        assertThat(Probe.run(water, WETNESS, -30, pierAndHull)).containsOnly(1);
        assertThat(Probe.run(water, WETNESS, 0, pierAndHull)).containsOnly(1);
        assertThat(Probe.run(water, WETNESS, 0.045, pierAndHull)).containsOnly(0);
    }

    @Test
    void lamplightFallsAsTheSquareOfTheDistanceAndTheCosineFromAnyOrigin() {
        Water water = Probe.water(Probe.STILL);
        water.setLamps(List.of(Lamp.at(500, 3, -200, new Vector3f(18)).radius(0.001)));
        Probe.GPU.submit(commands -> water.update(commands, 0, 480, -190));
        String level = "return water_lamplight(water_point(vec3f(place.x, given, place.y)), vec3f(0, 1, 0)).g;";
        double[] places = {500, -200, 504, -200};
        assertThat(Probe.run(water, level, 0, places))
                .containsExactly(new double[] {18 / 9.0, 18 / 25.0 * 3 / 5}, within(1e-4));
        assertThat(Probe.run(water, level, 4, places)).containsOnly(0);
    }

    @Test
    void theManualsThingFadesIntoTheHazeOfTheHorizon() throws IOException {
        String shaded = Files.readString(Path.of("../docs/lighting.md")).replaceAll("(?s).*?```wgsl\n(.*?)```.*", "$1");
        Water water = Probe.water(Probe.STILL);
        Probe.update(water, 0);
        // A black thing at each place, and then the sky at the horizon.
        String wgsl = """
                let thing = shaded(vec3f(place.x, 9, 0), vec3f(0, 1, 0), vec3f(0), 1, vec3f(0, 9, 0));
                return select(thing, water_tone(water_sky(vec3f(1, 0, 0), 0)), place.x == 0).b; }
                """ + shaded.substring(0, shaded.lastIndexOf('}'));
        double[] blues = Probe.run(water, wgsl, 0, new double[] {1, 0, 1000, 0, 1e5, 0, 0, 0});
        assertThat(blues[0]).isLessThan(0.001);
        assertThat(blues[1]).isBetween(0.1, 0.6 * blues[3]);
        assertThat(blues[2]).isCloseTo(blues[3], within(1e-3));
    }

    @Test
    void theToneCurveIsTheOneThatDrawUsesAndTakesAnyLight() {
        double[] tones = Probe.run(Probe.water(Probe.STILL), "return water_tone(vec3f(place.x)).r;", 0, new double[] {
            -1, 0, 0.5, 0, 1e30, 0
        });
        double x = 0.5;
        assertThat(tones)
                .containsExactly(
                        new double[] {0, x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 1}, within(1e-6));
    }
}
