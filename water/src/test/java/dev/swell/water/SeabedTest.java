package dev.swell.water;

import static dev.swell.water.Coasts.SWELL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.swell.water.Coasts.Gauge;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seabeds of every shape, their edges, and weather that changes over them. */
class SeabedTest {
    private static final SeaState MIXED = SeaState.wind(8).direction(0.5).swell(1, 10, 0);

    /** A beach of 1 in 25 on a small map, whose shore is at z = 0. */
    private static final Seabed COVE = bed((_, z) -> z / 25);

    private static final double[] IN_THE_SURF = Coasts.grid(-150, 15, 21, -120, 7, 17);

    private static Seabed bed(DoubleBinaryOperator ground) {
        return Coasts.bed(-200, -300, 400, 400, 4, ground);
    }

    private static double significantHeight(Waves waves, double[] places) {
        double squares = 0;
        for (int i = 0; i < 12; i++) {
            squares +=
                    Math.pow(Measured.rmsDifference(waves.heights(places, 13.3 * i), new double[places.length / 2]), 2);
        }
        return 4 * Math.sqrt(squares / 12);
    }

    @Test
    void badMapsAreRefusedByName() {
        var flat = new float[12];
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Seabed.of(flat, 5, 0, 0, 1))
                .withMessageContaining("whole rows of 5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Seabed.of(flat, 0, 0, 0, 1))
                .withMessageStartingWith("columns");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Seabed.of(flat, 12, 0, 0, 1))
                .withMessageContaining("rows");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Seabed.of(new float[2 * 4097], 4097, 0, 0, 1))
                .withMessageContaining("4096");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Seabed.of(new float[2 * 4097], 2, 0, 0, 1))
                .withMessageContaining("4096");
        for (double cell : new double[] {0, -1, Double.NaN, 20_000}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Seabed.of(flat, 4, 0, 0, cell))
                    .withMessageStartingWith("cell");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Seabed.of(flat, 4, 0, Double.NaN, 1))
                .withMessageStartingWith("z");
        for (float bad : new float[] {Float.NaN, Float.NEGATIVE_INFINITY, -32_768}) {
            flat[6] = bad;
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Seabed.of(flat, 4, 0, 0, 1))
                    .withMessageContaining("column 2 of row 1");
        }
    }

    @Test
    void theGroundIsWhereTheMapSaysInJavaAndInWgsl() {
        float[] heights = {-1, -2, -3, 4.001f, 5, 600.123f};
        Seabed bed = Seabed.of(heights, 3, 10, 20, 2);
        heights[0] = 9;
        double[] places = {10, 20, 14, 20, 10, 22, 14, 22, 11, 21, 7, 16};
        double[] expected = {-1, -3, 4.001, 600.123, 1.50025, -6};
        for (int i = 0; i < expected.length; i++) {
            assertThat(bed.height(places[2 * i], places[2 * i + 1])).isCloseTo(expected[i], within(1e-4));
        }
        Water water = Probe.water(new Waves(SWELL, bed));
        Probe.update(water, 0);
        assertThat(Probe.run(water, "return water_bed(place);", 0, places)).containsExactly(expected, within(1e-3));
        assertThat(COVE.normal(3, 4).distance(new Vector3d(0, 25, -1).normalize()))
                .isLessThan(1e-6);
    }

    @Test
    void pastTheMarginAndOverDeepGroundTheSeaIsTheOpenOne() {
        var open = new Waves(MIXED);
        double[] outside = Coasts.grid(-251, 502, 2, -400, 1, 600);
        assertThat(Gauge.GPU.heights(new Waves(MIXED, COVE), outside, 5))
                .containsExactly(Gauge.GPU.heights(open, outside, 5));
        double[] across = Coasts.grid(-300, 20, 31, -400, 20, 31);
        assertThat(Measured.rmsDifference(
                        new Waves(MIXED, bed((_, _) -> -500)).heights(across, 5), open.heights(across, 5)))
                .isLessThan(0.01 * open.significantHeight(5));
    }

    @Test
    void thereIsNoStepAndNoCalmAtTheEdge() {
        var waves = new Waves(MIXED, COVE);
        for (double z : new double[] {-300, -350}) {
            assertThat(waves.heights(Coasts.grid(-260, 1, 520, z - 1e-4, 1, 1), 5))
                    .containsExactly(waves.heights(Coasts.grid(-260, 1, 520, z + 1e-4, 1, 1), 5), within(1e-3));
        }
        assertThat(waves.heights(Coasts.grid(200 - 1e-4, 1, 1, -350, 1, 500), 5))
                .containsExactly(waves.heights(Coasts.grid(200 + 1e-4, 1, 1, -350, 1, 500), 5), within(1e-3));
        for (double z = -360; z < -280; z += 15) {
            assertThat(significantHeight(waves, Coasts.grid(-200, 10, 41, z, 5, 3)) / waves.significantHeight(0))
                    .isBetween(0.75, 1.25);
        }
    }

    @Test
    void aWallOfOneCellSheltersAHarbourAndAReefALagoon() {
        SeaState gale = SeaState.wind(18);
        DoubleBinaryOperator open = (_, z) -> Math.max(-15, z - 80);
        double[] inside = Coasts.grid(20, 5, 30, -80, 5, 20);
        double exposed = significantHeight(new Waves(gale, bed(open)), inside);
        Seabed harbour = bed(
                (x, z) -> (z == -100 && x > -140) || (Math.abs(x) == 200 && z > -100) ? 3 : open.applyAsDouble(x, z));
        assertThat(Measured.report("share in a harbour", significantHeight(new Waves(gale, harbour), inside) / exposed))
                .isBetween(0.02, 0.3);
        Seabed reef = bed((x, z) -> Math.max(open.applyAsDouble(x, z), -1 - Math.pow((z + 150) / 20, 2)));
        assertThat(Measured.report("metres behind a reef 1 m down", significantHeight(new Waves(gale, reef), inside)))
                .isBetween(0.3, 1.1);
    }

    @Test
    void lowGroundBehindADuneStaysDry() {
        Seabed dune = bed((_, z) -> z < 20 ? z / 10 : Math.max(4 - z / 10, 0.05));
        var waves = new Waves(SeaState.beaufort(9), dune);
        for (int seconds = 0; seconds < 30; seconds += 3) {
            assertThat(waves.heights(Coasts.grid(-190, 10, 39, 30, 5, 14), seconds))
                    .containsOnly(0);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void anyGroundInAnyWeatherGivesASurfaceWithinItsBounds(int seed) {
        var random = new Random(seed);
        double mean = new double[] {-3, 0, 30, -20, -1, -8}[seed];
        int columns = new int[] {60, 2, 9, 33, 80, 41}[seed];
        var heights = new float[columns * (2 + random.nextInt(60))];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = (float) (mean + 5 * random.nextGaussian());
        }
        double cell = new double[] {3, 0.01, 1, 100, 0.5, 7}[seed];
        SeaState state = SeaState.wind(random.nextDouble(40))
                .direction(random.nextDouble(7))
                .swell(1, random.nextDouble(3, 20), random.nextDouble(7))
                .depth(seed % 2 == 0 ? 11_000 : 4);
        var waves = new Waves(state, Seabed.of(heights, columns, -cell * columns / 2, -10 * cell, cell));
        double[] places = Measured.places(3000, cell * columns + 20);
        double[] asked = waves.heights(places, 7);
        double crest = Objects.requireNonNull(waves.coast(7)).crest;
        assertThat(Arrays.stream(asked).allMatch(height -> Math.abs(height) < crest))
                .isTrue();
        assertThat(waves.velocities(places, 7)).allMatch(Vector3d::isFinite);
        assertThat(waves.normals(places, 7)).allMatch(normal -> normal.y > 0.8);
        assertThat(Measured.rmsDifference(asked, Gauge.GPU.heights(waves, places, 7)))
                .isLessThan(0.03 * waves.significantHeight(7));
    }

    @Test
    void velocitiesAndNormalsAreThoseOfTheHeights() {
        var waves = new Waves(SWELL, COVE);
        double[] places = Coasts.grid(-150, 15, 21, -250, 7, 25);
        double[] now = waves.heights(places, 5);
        double[] soon = waves.heights(places, 5.001);
        double[] onward = waves.heights(Coasts.grid(-150, 15, 21, -249.999, 7, 25), 5);
        Arrays.setAll(soon, i -> (soon[i] - now[i]) / 0.001);
        Arrays.setAll(onward, i -> (now[i] - onward[i]) / 0.001);
        Vector3d[] velocities = waves.velocities(places, 5);
        assertThat(Measured.rmsDifference(
                        soon,
                        Arrays.stream(velocities).mapToDouble(each -> each.y).toArray()))
                .isLessThan(0.05 * Measured.deviation(soon));
        assertThat(Measured.correlation(
                        now,
                        Arrays.stream(velocities).mapToDouble(each -> each.z).toArray()))
                .as("water goes forward under a crest")
                .isGreaterThan(0.9);
        assertThat(Measured.correlation(
                        onward,
                        Arrays.stream(waves.normals(places, 5))
                                .mapToDouble(each -> each.z / each.y)
                                .toArray()))
                .isGreaterThan(0.95);
    }

    /** Returns the most that the surf moves in a frame, rms. */
    private static double mostInAFrame(Waves waves, double from, int frames) {
        double most = 0;
        double[] last = waves.heights(IN_THE_SURF, from);
        for (int frame = 1; frame <= frames; frame++) {
            double[] now = waves.heights(IN_THE_SURF, from + frame / 60.0);
            most = Math.max(most, Measured.rmsDifference(now, last));
            last = now;
        }
        return most;
    }

    @Test
    void aChangeOfDirectionAndPeriodIsSmoothAndEndsInTheNewSea() {
        var before = new Waves(MIXED, COVE);
        SeaState next = SeaState.wind(9).direction(-0.8).swell(1, 14, 0.9);
        Waves changing = before.toward(next, 5000, 2);
        double usual = mostInAFrame(before, 5000, 30);
        assertThat(Measured.report("most in a frame, over the usual", mostInAFrame(changing, 4999.9, 135) / usual))
                .isLessThan(2);
        assertThat(changing.heights(IN_THE_SURF, 5002))
                .containsExactly(new Waves(next, COVE).heights(IN_THE_SURF, 5002));
    }

    @Test
    void aWindThatVeersInEveryFrameMakesNoJump() {
        var waves = new Waves(SeaState.wind(9).direction(-0.7), COVE);
        double most = 0;
        for (int frame = 0; frame < 50; frame++) {
            double seconds = frame / 15.0;
            waves = waves.toward(SeaState.wind(9).direction(0.5 * seconds - 0.7), seconds, 2);
            most = Math.max(
                    most,
                    Measured.rmsDifference(
                            waves.heights(IN_THE_SURF, seconds), waves.heights(IN_THE_SURF, seconds + 1e-6)));
        }
        assertThat(Measured.report("greatest jump", most / waves.significantHeight(0)))
                .isLessThan(0.005);
    }

    @Test
    void aLatePlayerNeedsTheSameSeabed() {
        Waves server = new Waves(MIXED, COVE).toward(SWELL, 0, 10);
        byte[] bytes = server.since(4).toBytes();
        assertThat(Waves.fromBytes(bytes, bed((_, z) -> z / 25)).heights(IN_THE_SURF, 5))
                .containsExactly(server.heights(IN_THE_SURF, 5));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Waves.fromBytes(bytes))
                .withMessageContaining("give it too");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Waves.fromBytes(bytes, Coasts.BEACH))
                .withMessageContaining("another seabed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Waves.fromBytes(new Waves(SWELL).toBytes(), COVE))
                .withMessageContaining("no seabed");
    }
}
