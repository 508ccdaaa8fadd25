package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The laws of real waves, measured from the answers to queries. */
class WaveLawsTest {
    private static final double G = 9.81;

    /** Returns the significant height and the mean period between upward crossings of a published spectrum. */
    private static double[] heightAndPeriod(double alpha, double peak, double gamma) {
        double variance = 0;
        double second = 0;
        for (double w = 0.3 * peak; w < 40 * peak; w += 0.002 * peak) {
            double off = (w - peak) / ((w < peak ? 0.07 : 0.09) * peak);
            double density = alpha * G * G / Math.pow(w, 5) * Math.exp(-1.25 * Math.pow(peak / w, 4));
            variance += density * Math.pow(gamma, Math.exp(-off * off / 2)) * 0.002 * peak;
            second += w * w * density * Math.pow(gamma, Math.exp(-off * off / 2)) * 0.002 * peak;
        }
        return new double[] {4 * Math.sqrt(variance), Math.TAU * Math.sqrt(variance / second)};
    }

    @ParameterizedTest
    @CsvSource({"4,5e3", "4,1e6", "7,3e4", "10,1e3", "10,1e5", "10,1e6", "15,1e5", "20,3e5", "25,1e5", "25,1e7"})
    void heightAndPeriodAreThoseOfJonswapUpToADevelopedSea(double wind, double fetch) {
        double[] young = heightAndPeriod(
                0.076 * Math.pow(wind * wind / (fetch * G), 0.22), 22 * Math.cbrt(G * G / (wind * fetch)), 3.3);
        // Pierson and Moskowitz took the wind at 19.5 m, where it is 2.6% stronger.
        double[] developed = heightAndPeriod(0.0081, 0.877 * G / (1.026 * wind), 1);
        double[] law = young[0] < developed[0] ? young : developed;

        var waves = new Waves(SeaState.wind(wind).fetch(fetch).seed(5));
        double[] places = Measured.places(20_000, 8000);
        double deviation = Measured.deviation(waves.heights(places, 12));
        double[] rises = Arrays.stream(waves.velocities(places, 12))
                .mapToDouble(v -> v.y)
                .toArray();
        double period = Math.TAU * deviation / Measured.deviation(rises);
        String name = "wind %s, fetch %s: ".formatted(wind, fetch);
        assertThat(Measured.report(name + "height over law", 4 * deviation / law[0]))
                .isCloseTo(1, within(0.04));
        assertThat(waves.significantHeight(0) / law[0]).isCloseTo(1, within(0.03));
        assertThat(Measured.report(name + "period over law", period / law[1])).isCloseTo(1, within(0.04));
    }

    @ParameterizedTest
    @CsvSource({"11000,100", "11000,30", "12,100", "3,40"})
    void aWaveTravelsAtAirysSpeed(double depth, double length) {
        // One mode of the first cascade, picked out of the heights by projection.
        Cascade tile = Cascade.ALL.get(length > 38 ? 0 : 1);
        int fits = (int) Math.round(tile.size() / length);
        double k = fits * tile.step();
        double frequency = Math.sqrt(G * k * Math.tanh(k * depth));
        double direction = Math.atan2(tile.cos(), tile.sin());
        var waves = new Waves(SeaState.wind(0).depth(depth).choppiness(0).swell(0.5, Math.TAU / frequency, direction));
        double seconds = 2 / frequency;
        double turned = Math.IEEEremainder(phase(waves, tile, k, 0) - phase(waves, tile, k, seconds), Math.TAU);
        assertThat(Measured.report("depth %s, length %s: speed over law".formatted(depth, length), turned / 2))
                .isCloseTo(1, within(0.02));
    }

    private static double phase(Waves waves, Cascade tile, double k, double seconds) {
        int side = 128;
        double re = 0;
        double im = 0;
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                double u = tile.size() * column / side;
                double v = tile.size() * row / side;
                double height = waves.height(tile.x(u, v), tile.z(u, v), seconds);
                re += height * Math.cos(k * u);
                im -= height * Math.sin(k * u);
            }
        }
        return Math.atan2(im, re);
    }

    @Test
    void wavesRunDownwindAndSwellItsOwnWay() {
        double[] places = Measured.places(3000, 4000);
        assertThat(heading(new Waves(SeaState.wind(9).direction(2)), places)).isCloseTo(2, within(0.1));
        var swell = new Waves(SeaState.wind(0).direction(2).swell(1.5, 11, -1));
        assertThat(heading(swell, places)).isCloseTo(-1, within(0.1));
        assertThat(4 * Measured.deviation(swell.heights(places, 0))).isCloseTo(1.5, within(0.1));
    }

    /** Water moves forward in a crest and back in a trough. */
    private static double heading(Waves waves, double[] places) {
        double[] heights = waves.heights(places, 0);
        Vector3d[] velocities = waves.velocities(places, 0);
        var sum = new Vector3d();
        for (int i = 0; i < heights.length; i++) {
            sum.fma(heights[i], velocities[i]);
        }
        return Math.atan2(sum.x, sum.z);
    }

    @Test
    void choppyCrestsAreNarrowerThanTheirTroughs() {
        double[] places = Measured.places(20_000, 4000);
        SeaState young = SeaState.wind(15).fetch(20_000);
        assertThat(shareAbove(new Waves(young.choppiness(0)), places)).isCloseTo(0.5, within(0.012));
        assertThat(shareAbove(new Waves(young), places)).isLessThan(0.46);
    }

    private static double shareAbove(Waves waves, double[] places) {
        return Measured.mean(
                Arrays.stream(waves.heights(places, 0)).map(y -> y > 0 ? 1 : 0).toArray());
    }
}
