package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.Limit;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The surface that shaders see. */
class DrawnSurfaceTest {
    private static final double[] PLACES = Measured.places(30_000, 1500);

    /** Seen from above, by a pixel of the width that is given: the square slope, or with a negative width the foam. */
    static final String SEEN = """
            let shift = water_shift(place, abs(given));
            let seen = water_surface(vec3f(place.x, 0, place.y) + shift, shift.xz, vec3f(0, -1, 0), abs(given));
            let slope = seen.normal.xz / seen.normal.y;
            return select(dot(slope, slope) + seen.roughness, water_foam(seen), given < 0);""";

    private static double queryError(Water water, double seconds, double origin) {
        Probe.GPU.submit(commands -> water.update(commands, seconds, origin, -origin));
        double[] near = Measured.places(3000, 400);
        double[] far = near.clone();
        Arrays.setAll(far, i -> near[i] + (i % 2 == 0 ? origin : -origin));
        return Measured.rmsDifference(Probe.heights(water, near), water.waves().heights(far, seconds))
                / water.waves().significantHeight(seconds);
    }

    @ParameterizedTest
    @CsvSource({"2,1e5,0", "4,1e5,1e6", "7,1e5,0", "10,1e3,0", "10,1e5,1e6", "16,1e5,0", "25,1e6,1e9"})
    void queriesGiveTheHeightsThatTheGpuHas(double wind, double fetch, double seconds) {
        Water water = Probe.water(new Waves(SeaState.wind(wind).fetch(fetch).direction(1)));
        String name = "wind %s, fetch %s: query error over Hs".formatted(wind, fetch);
        assertThat(Measured.report(name, queryError(water, seconds, seconds == 0 ? 0 : 1e5)))
                .isLessThan(0.02);
    }

    @Test
    void soTheyDoAtAnotherQualityInShallowWaterAndInAChangeOfWeather() {
        Waves waves = new Waves(SeaState.wind(6).depth(8).swell(1, 9, 2))
                .toward(SeaState.wind(12).choppiness(0.5), 0, 10);
        try (Water water = new Water(Probe.GPU, waves, Water.Quality.MEDIUM)) {
            assertThat(queryError(water, 4, 0)).isLessThan(0.02);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 4, 10, 20})
    void slopesAndRoughnessAddUpToCoxAndMunksAtAnyDistance(double wind) {
        Water water = Probe.water(new Waves(SeaState.wind(wind)));
        Probe.update(water, 7);
        for (double width : new double[] {0.002, 0.05, 1, 30}) {
            double measured = Measured.mean(Probe.run(water, SEEN, width, PLACES));
            String name = "wind %s, pixel %s m: mean square slope over law".formatted(wind, width);
            assertThat(Measured.report(name, measured / (0.003 + 0.00512 * wind)))
                    .isCloseTo(1, within(0.12));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {8, 12, 16, 20})
    void theShareThatIsWhiteIsMonahansFromNearAndFar(double wind) {
        Water water = Probe.water(new Waves(SeaState.wind(wind)));
        Probe.update(water, 31);
        for (double width : new double[] {0.01, 2}) {
            double measured = Measured.mean(Probe.run(water, SEEN, -width, PLACES));
            String name = "wind %s, pixel %s m: whitecaps over law".formatted(wind, width);
            assertThat(Measured.report(name, measured / (3.84e-6 * Math.pow(wind, 3.41))))
                    .isBetween(0.5, 2.0);
        }
    }

    @Test
    void fromHighUpWhitecapsDoNotRepeatWithTheirTileOrThatOfTheGusts() {
        Water water = Probe.water(new Waves(SeaState.wind(16)));
        Probe.update(water, 31);
        double[] places = Measured.places(30_000, 6000);
        double[] foam = Probe.run(water, SEEN, -4, places);
        Cascade tile = Cascade.ALL.get(1);
        for (double[] way :
                new double[][] {{tile.x(277, 0), tile.z(277, 0)}, {740 * Math.cos(0.6), 740 * Math.sin(0.6)}}) {
            var moved = new double[places.length];
            Arrays.setAll(moved, i -> places[i] + way[i % 2]);
            assertThat(Measured.report(
                            "likeness a tile away", Measured.correlation(foam, Probe.run(water, SEEN, -4, moved))))
                    .isLessThan(0.1);
        }
    }

    @Test
    void foamIsBornOnCrestsAndLingersWhenTheyHavePassed() {
        Water water = Probe.water(new Waves(SeaState.wind(15)));
        Probe.update(water, 10);
        double[] earlier = Probe.run(water, SEEN, -0.5, PLACES);
        Probe.update(water, 10.3);
        double[] now = Probe.run(water, SEEN, -0.5, PLACES);
        double[] heights = Probe.run(water, "return water_shift(place, 0).y;", 0, PLACES);
        double[] born = new double[now.length];
        Arrays.setAll(born, i -> now[i] - earlier[i] > 0.3 ? heights[i] : Double.NaN);
        assertThat(Measured.mean(Arrays.stream(born).filter(Double::isFinite).toArray()))
                .isGreaterThan(0.4 * Measured.deviation(heights));
        Probe.update(water, 13);
        double[] later = Probe.run(water, SEEN, -0.5, PLACES);
        double[] left = IntStream.range(0, now.length)
                .filter(i -> now[i] > 0.6)
                .mapToDouble(i -> later[i])
                .toArray();
        assertThat(Measured.mean(left)).isGreaterThan(2.5 * Measured.mean(later));
    }

    @Test
    void aLowSunDrawsNoStreakThroughTheHazeUnderASteepEye() {
        Water water = Probe.water(Probe.STILL);
        water.setSky(Sky.daylight(0.02, 0, 0));
        Probe.update(water, 0);
        String red = "return water_hazed(vec3f(0), normalize(vec3f(place.x, given, place.y)), 50).r;";
        double[] towardAndBeside = {0, 1, 0.2, 1};
        double[] level = Probe.run(water, red, 0, towardAndBeside);
        double[] steep = Probe.run(water, red, -2, towardAndBeside);
        assertThat(level[0]).isGreaterThan(1.5 * level[1]);
        assertThat(steep[0]).isCloseTo(steep[1], within(0.03 * steep[1]));
    }

    @Test
    void aFrameIsTheSameWhateverCameBeforeItEvenASubmitThatFailed() {
        Water water = Probe.water(new Waves(SeaState.wind(15)));
        water.wakes().rain(20, 0);
        water.wakes().drop(3, 4, 1, 1, 19.99);
        double[] places = Measured.places(3000, 60);
        Probe.update(water, 20);
        double[] atOnce = Probe.run(water, SEEN, -0.02, places);
        double[] heights = Probe.heights(water, places);
        for (double seconds = 5; seconds < 19.9; seconds += 1.3) {
            Probe.update(water, seconds);
        }
        assertThatThrownBy(() -> Probe.GPU.submit(commands -> {
                    water.update(commands, 19.95, 0, 0);
                    throw new IllegalStateException("the caller's own fault");
                }))
                .isInstanceOf(IllegalStateException.class);
        Probe.update(water, 20);
        assertThat(Probe.run(water, SEEN, -0.02, places)).containsExactly(atOnce);
        assertThat(Probe.heights(water, places)).containsExactly(heights);
    }

    @Test
    void aSmallDeviceGetsALowerQualityAndClosingFreesAll() {
        var before = Gpu.liveHandles();
        try (Gpu small = Gpu.open(new GpuOptions().limit(Limit.MAX_TEXTURE_DIMENSION_2D, 256))) {
            var open = Gpu.liveHandles();
            try (Water water = new Water(small, Probe.STILL, Water.Quality.HIGH)) {
                assertThat(water.quality()).isEqualTo(Water.Quality.MEDIUM);
                assertThat(Gpu.liveHandles()).isNotEqualTo(open);
            }
            assertThat(Gpu.liveHandles()).isEqualTo(open);
            Water closed = new Water(small, Probe.STILL, Water.Quality.LOW);
            closed.close();
            assertThatThrownBy(() -> small.submit(commands -> closed.update(commands, 0, 0, 0)))
                    .hasMessage("the water has been closed");
        }
        assertThat(Gpu.liveHandles()).isEqualTo(before);
    }
}
