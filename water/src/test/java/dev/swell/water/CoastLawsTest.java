package dev.swell.water;

import static dev.swell.water.Coasts.BEACH;
import static dev.swell.water.Coasts.ISLAND;
import static dev.swell.water.Coasts.SWELL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.water.Coasts.Gauge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Waves on a beach against the laws of real ones, by the queries and by the GPU's heights. */
class CoastLawsTest {
    private static final double FREQUENCY = Math.TAU / 10;
    private static final Waves WAVES = new Waves(SWELL, BEACH);

    /** Lines up the beach, with a place every metre from 14 m of water to the shore. */
    private static final int LINES = 24;

    private static final int METRES = 700;
    private static final double[] UP_THE_BEACH = Coasts.grid(-900, 77, LINES, -METRES, 1, METRES);
    private static final double[] TIMES =
            IntStream.range(0, 12).mapToDouble(i -> 23.7 * i).toArray();
    private static final Map<Gauge, List<double[]>> PROFILES = new EnumMap<>(Gauge.class);

    private static List<double[]> profiles(Gauge gauge) {
        return PROFILES.computeIfAbsent(
                gauge,
                _ -> Arrays.stream(TIMES)
                        .mapToObj(seconds -> gauge.heights(WAVES, UP_THE_BEACH, seconds))
                        .flatMap(all -> IntStream.range(0, LINES)
                                .mapToObj(line -> Arrays.copyOfRange(all, line * METRES, (line + 1) * METRES)))
                        .toList());
    }

    private static double depthAt(double metre) {
        return (METRES - metre) / 50;
    }

    private static double significantHeight(Gauge gauge, double depth) {
        int at = (int) (METRES - 50 * depth);
        int span = (int) Math.min(7 * depth, 45);
        return 4
                * Measured.deviation(profiles(gauge).stream()
                        .flatMapToDouble(profile -> Arrays.stream(profile, at - span, at + span + 1))
                        .toArray());
    }

    /** Airy's law, by halving. */
    private static double wavenumber(double depth) {
        double least = 0;
        double most = 10;
        for (int i = 0; i < 50; i++) {
            double k = (least + most) / 2;
            boolean tooShort = 9.81 * k * Math.tanh(k * depth) > FREQUENCY * FREQUENCY;
            least = tooShort ? least : k;
            most = tooShort ? k : most;
        }
        return least;
    }

    private static double groupSpeed(double depth) {
        double twice = 2 * wavenumber(depth) * depth;
        return FREQUENCY / wavenumber(depth) * (1 + twice / Math.sinh(twice)) / 2;
    }

    @ParameterizedTest
    @EnumSource
    void wavesShortenAsDispersionSays(Gauge gauge) {
        for (double depth : new double[] {10, 5, 2}) {
            var ratios = new DoubleSummaryStatistics();
            for (double[] profile : profiles(gauge)) {
                int[] rises = IntStream.range(1, METRES)
                        .filter(i -> profile[i - 1] < 0 && profile[i] >= 0)
                        .toArray();
                for (int i = 1; i < rises.length; i++) {
                    if (depthAt(rises[i - 1]) >= depth && depthAt(rises[i]) < depth) {
                        double middle = depthAt((rises[i - 1] + rises[i]) / 2.0);
                        ratios.accept((rises[i] - rises[i - 1]) * wavenumber(middle) / Math.TAU);
                    }
                }
            }
            assertThat(ratios.getCount()).isGreaterThan(200);
            assertThat(Measured.report(gauge + ": length over Airy's, in " + depth, ratios.getAverage()))
                    .isCloseTo(1, within(0.1));
        }
    }

    @Test
    void thePeriodStays() {
        double[] places = {0, -500, 0, -250, 0, -100};
        var rises = new int[3];
        double[] last = WAVES.heights(places, 0);
        for (int seconds = 1; seconds <= 400; seconds++) {
            double[] now = WAVES.heights(places, seconds);
            for (int i = 0; i < rises.length; i++) {
                rises[i] += last[i] < 0 && now[i] >= 0 ? 1 : 0;
            }
            last = now;
        }
        for (int count : rises) {
            assertThat(Measured.report("period", 400.0 / count)).isCloseTo(10, within(0.5));
        }
    }

    @ParameterizedTest
    @EnumSource
    void wavesGrowByGreensLawAndThenBreakDownToTheDepth(Gauge gauge) {
        for (double depth : new double[] {13, 10, 5, 3}) {
            double green = Math.sqrt(9.81 / (2 * FREQUENCY) / groupSpeed(depth));
            assertThat(Measured.report(
                            gauge + ": height over Green's, in " + depth, significantHeight(gauge, depth) / green))
                    .isCloseTo(1, within(0.15));
        }
        for (double depth : new double[] {2, 1.5, 1, 0.5}) {
            assertThat(Measured.report(
                            gauge + ": height over a depth of " + depth, significantHeight(gauge, depth) / depth))
                    .isBetween(0.4, 0.8);
        }
    }

    @Test
    void foamStartsWhereTheWavesBreak() {
        Water water = Probe.water(WAVES);
        Probe.update(water, 40);
        double[] foam = Probe.run(water, DrawnSurfaceTest.SEEN, -0.2, UP_THE_BEACH);
        double[] shares = IntStream.range(0, METRES / 50)
                .mapToDouble(depth -> IntStream.range(0, foam.length)
                        .filter(i -> (int) depthAt(i % METRES) == depth)
                        .mapToDouble(i -> foam[i])
                        .average()
                        .orElseThrow())
                .toArray();
        assertThat(Measured.report("white share in under 1 m", shares[0])).isBetween(0.1, 0.6);
        assertThat(Measured.report("in 1 to 2 m", shares[1])).isBetween(0.05, 0.6);
        assertThat(Arrays.stream(shares, 4, shares.length).max().orElseThrow()).isLessThan(0.001);
    }

    @ParameterizedTest
    @EnumSource
    void anObliqueSwellTurnsBySnellsLaw(Gauge gauge) {
        var waves = new Waves(SWELL.swell(1, 10, Math.PI / 4), BEACH);
        // Around each place in 3 m of water, those to each side give the slope.
        double[] places = Coasts.grid(-980, 1, 1960, -151, 1, 3);
        double both = 0;
        double onshore = 0;
        for (double seconds : new double[] {0, 7, 33}) {
            double[] heights = gauge.heights(waves, places, seconds);
            for (int i = 4; i < heights.length - 3; i += 3) {
                both += (heights[i + 3] - heights[i - 3]) * (heights[i + 1] - heights[i - 1]);
                onshore += Math.pow(heights[i + 1] - heights[i - 1], 2);
            }
        }
        double snell = Math.asin(Math.sin(Math.PI / 4) * FREQUENCY * FREQUENCY / 9.81 / wavenumber(3));
        assertThat(Measured.report(gauge + ": degrees in 3 m", Math.toDegrees(Math.atan2(both, onshore))))
                .isCloseTo(Measured.report("Snell's", Math.toDegrees(snell)), within(5.0));
    }

    @ParameterizedTest
    @EnumSource
    void swashRunsUpAsStockdonSaysAndDrains(Gauge gauge) {
        double stockdon =
                1.1 * (0.35 * 0.02 + Math.sqrt(0.563 * 0.02 * 0.02 + 0.004) / 2) * Math.sqrt(9.81 * 100 / Math.TAU);
        int lines = 100;
        int metres = 80;
        double[] places = Coasts.grid(-990, 20, lines, 0, 1, metres);
        List<Double> runups = new ArrayList<>();
        var drained = new DoubleSummaryStatistics();
        for (int wave = 0; wave < 3; wave++) {
            var highest = new double[lines];
            var lowest = new double[lines];
            Arrays.fill(lowest, 9);
            for (int seconds = 0; seconds < 10; seconds++) {
                double[] heights = gauge.heights(WAVES, places, 37 * wave + seconds);
                for (int line = 0; line < lines; line++) {
                    int first = line * metres;
                    double edge = IntStream.range(0, metres)
                                    .filter(z -> heights[first + z] > z / 50.0)
                                    .max()
                                    .orElse(0)
                            / 50.0;
                    highest[line] = Math.max(highest[line], edge);
                    lowest[line] = Math.min(lowest[line], edge);
                }
            }
            for (int line = 0; line < lines; line++) {
                runups.add(highest[line]);
                drained.accept(lowest[line] / highest[line]);
            }
        }
        runups.sort(null);
        assertThat(Measured.report(gauge + ": 2% run-up", runups.get(runups.size() * 98 / 100)))
                .isBetween(Measured.report("Stockdon's", stockdon) / 2, 2 * stockdon);
        assertThat(Measured.report("the highest", runups.getLast())).isLessThan(2 * stockdon);
        assertThat(Measured.report("share left after draining", drained.getAverage()))
                .isLessThan(0.7);
    }

    @ParameterizedTest
    @EnumSource
    void aPondLiesLevelAndAnIslandGivesShelter(Gauge gauge) {
        // The island is ten of these waves wide.
        for (SeaState state : List.of(
                SWELL.swell(1, 6.2, 0), SeaState.wind(8), SeaState.wind(8).direction(Math.PI / 4))) {
            var waves = new Waves(state, ISLAND);
            double[] lee = Coasts.grid(-100, 5, 41, 330, 3, 30);
            for (int i = 0; i < lee.length; i += 2) {
                var turned = new Vector3d(lee[i], 0, lee[i + 1]).rotateY(state.direction());
                lee[i] = turned.x;
                lee[i + 1] = turned.z;
            }
            double outside = waves.significantHeight(0);
            double[] pond = gauge.heights(waves, Coasts.grid(-42, 3, 29, -42, 3, 29), 3);
            assertThat(Measured.report(
                            gauge + ": share in the pond",
                            4 * Measured.rmsDifference(pond, new double[pond.length]) / outside))
                    .isLessThan(0.02);
            assertThat(Measured.report(
                            gauge + ": share in the lee",
                            4 * Measured.deviation(gauge.heights(waves, lee, 3)) / outside))
                    .isBetween(0.03, 0.3);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theSurfaceIsNeverBelowTheBed(Gauge gauge) {
        SeaState storm = SeaState.wind(25).swell(6, 15, 0.5);
        for (Waves waves : List.of(WAVES, new Waves(storm, BEACH), new Waves(storm, ISLAND))) {
            Seabed bed = waves.seabed().orElseThrow();
            double[] places = Measured.places(20_000, 700);
            double[] heights = gauge.heights(waves, places, 3);
            for (int i = 0; i < heights.length; i++) {
                assertThat(heights[i]).isGreaterThan(Math.min(bed.height(places[2 * i], places[2 * i + 1]), 0) - 0.002);
            }
        }
    }

    @Test
    void queriesAreTheGpusHeightsAtEveryDepth() {
        for (double depth : new double[] {13, 5, 2, 1, 0.5, 0.1}) {
            int at = (int) (METRES - 50 * depth);
            double[][] both = Arrays.stream(Gauge.values())
                    .map(gauge -> profiles(gauge).stream()
                            .mapToDouble(profile -> profile[at])
                            .toArray())
                    .toArray(double[][]::new);
            double share = Measured.rmsDifference(both[0], both[1]) / (4 * Measured.deviation(both[0]));
            assertThat(Measured.report("swell: difference over the local height, in " + depth, share))
                    .isLessThan(0.03);
        }
        var gale = new Waves(SeaState.wind(18).direction(0.4).swell(2, 14, -0.3), BEACH).toward(SWELL, 1e6, 20);
        for (double depth : new double[] {24, 21, 10, 3, 1, 0.2}) {
            double[] places = Coasts.grid(-1100, 1.1, 2000, -50 * depth, 1, 1);
            double[] asked = Gauge.QUERIES.heights(gale, places, 1e6 + 8);
            double share = Measured.rmsDifference(asked, Gauge.GPU.heights(gale, places, 1e6 + 8))
                    / (4 * Measured.deviation(asked));
            assertThat(Measured.report("a gale that dies: the same, in " + depth, share))
                    .isLessThan(0.03);
        }
    }
}
