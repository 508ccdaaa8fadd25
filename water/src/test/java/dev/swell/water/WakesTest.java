package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WakesTest {
    private static final double G = 9.81;

    private static DoubleBinaryOperator heights(Water water, double seconds) {
        Probe.update(water, seconds);
        return water.wakes().readHeights().join();
    }

    /** Returns where a function passes through zero. */
    private static List<Double> zeros(DoubleUnaryOperator function, double from, double to) {
        List<Double> zeros = new ArrayList<>();
        for (double at = from; at < to; at += 0.01) {
            if (function.applyAsDouble(at) * function.applyAsDouble(at + 0.01) < 0) {
                zeros.add(at);
            }
        }
        return zeros;
    }

    /** The hull is 1.4 m long, so these are Froude numbers of 0.43 and 0.49. Their short waves need the finer grid. */
    @ParameterizedTest
    @ValueSource(doubles = {1.6, 1.8})
    void aHullDrawsKelvinsWake(double speed) {
        DoubleBinaryOperator heights;
        try (Water water = new Water(Probe.GPU, Probe.STILL, Water.Quality.MEDIUM)) {
            Wakes.Trail hull = water.wakes().trail(0.6, 0.1, 1.4);
            for (int step = -720; step <= 0; step++) {
                hull.moveTo(0, speed * step / 60, 0, 100 + step / 60.0);
            }
            heights = heights(water, 100);
        }
        double law = Math.TAU * speed * speed / G;
        List<Double> zeros = zeros(astern -> heights.applyAsDouble(0, -astern), 1.5, 1.5 + 2.6 * law);
        assertThat(Measured.report(speed + " m/s: transverse length over law", (zeros.get(4) - zeros.get(0)) / 2 / law))
                .isCloseTo(1, within(0.1));

        // At the wedge's edge an Airy function has fallen to 0.66 of its peak, so to 0.44 of the peak's energy.
        double peak = 0;
        double edge = 0;
        for (double degrees = 8; degrees < 40; degrees += 0.1) {
            double angle = Math.toRadians(degrees);
            double energy = 0;
            for (double range = 2.5 * speed; range < 2.5 * speed + 2 * law; range += 0.02) {
                // The wedge starts at the bow.
                energy += Math.pow(heights.applyAsDouble(range * Math.sin(angle), 0.7 - range * Math.cos(angle)), 2);
            }
            peak = Math.max(peak, energy);
            edge = energy > 0.44 * peak ? degrees : edge;
        }
        assertThat(Measured.report(speed + " m/s: half-angle", edge)).isCloseTo(19.5, within(2.0));
        assertThat(Math.abs(heights.applyAsDouble(0, 6))).isLessThan(0.001);
    }

    @Test
    void aDropsLongWavesOutrunItsShortOnesAsCauchyAndPoissonFound() {
        Water water = Probe.water(Probe.STILL);
        water.wakes().drop(1, -2, 0.6, 0.2, 0.06);
        double age = 6;
        DoubleBinaryOperator heights = heights(water, 0.06 + age);
        List<Double> zeros = zeros(range -> heights.applyAsDouble(1 + 0.6 * range, 0.8 * range - 2), 5, 14);
        // The phase at a range r is g t² / 4r, so it falls by half a turn from each zero to the next.
        assertThat(zeros).hasSizeGreaterThan(2);
        for (int i = 1; i < zeros.size(); i++) {
            assertThat(G * age * age / 4 * (1 / zeros.get(i - 1) - 1 / zeros.get(i)))
                    .isCloseTo(Math.PI, within(0.25));
        }
    }

    @Test
    void theHeightsThatAreReadAreTheOnesThatAreDrawnAndTheyEnd() {
        Water water = Probe.water(Probe.STILL);
        water.wakes().drop(5, 5, 1, 0.5, 10);
        double[] places = Measured.places(2000, 70);
        assertThat(heights(water, 9.99).applyAsDouble(5, 5)).isZero();
        assertThat(heights(water, 10.3).applyAsDouble(5, 5)).isBetween(-0.6, -0.25);

        DoubleBinaryOperator read = heights(water, 14);
        var expected = new double[places.length / 2];
        Arrays.setAll(expected, i -> read.applyAsDouble(places[2 * i], places[2 * i + 1]));
        assertThat(Measured.rmsDifference(Probe.heights(water, places), expected))
                .isLessThan(0.02 * Measured.deviation(expected));
        Probe.update(water, 10 + water.wakes().lifetime());
        assertThat(Measured.deviation(Probe.heights(water, places))).isLessThan(1e-6);
    }

    @Test
    void rainRoughensTheWaterFromItsTimeOnAndMoreWhenItIsHeavier() {
        Water water = Probe.water(Probe.STILL);
        water.wakes().rain(5, 10);
        water.wakes().rain(80, 30);
        double[] places = Measured.places(2000, 30);
        var deviations = new double[3];
        for (int i = 0; i < 3; i++) {
            Probe.update(water, 5 + 20 * i);
            deviations[i] = Measured.deviation(Probe.heights(water, places));
        }
        assertThat(deviations[0]).isLessThan(1e-6);
        assertThat(deviations[2] / deviations[1]).isCloseTo(4, within(0.6));
    }

    @Test
    void aHullAtRestOrOneThatJumpsMakesNoWavesAndNorDoesADropOutsideTheField() {
        Water water = Probe.water(Probe.STILL);
        water.wakes().follow(0, 0);
        Wakes.Trail hull = water.wakes().trail(2, 0.3, 4);
        hull.moveTo(0, 0, 0, 0);
        hull.moveTo(0, 0, 0, 1);
        hull.moveTo(20, 0, 0, 1.01);
        water.wakes().drop(64, 0, 1, 1, 1);
        assertThat(heights(water, 1.2).applyAsDouble(0, 0)).isZero();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> hull.moveTo(0, 0, Double.NaN, 2))
                .withMessageStartingWith("heading");
    }

    @Test
    void eachDropShowsWhereItFellAndNowhereElseWhereverTheFieldHasBeen() {
        for (double far : new double[] {0, -1e8}) {
            Water water = Probe.water(Probe.STILL);
            for (double x : new double[] {-22, 22, 74, 500}) {
                water.wakes().drop(far + x, 0, 1, x == 22 ? 0.3 : 1, 10);
            }
            water.wakes().follow(far, 0);
            assertThat(heights(water, 10.3).applyAsDouble(far + 74 - 64, 0)).isCloseTo(0, within(0.002));
            water.wakes().follow(far + 20, 0);
            DoubleBinaryOperator moved = heights(water, 10.3);
            assertThat(moved.applyAsDouble(far + 22, 0)).isLessThan(-0.15);
            assertThat(moved.applyAsDouble(far - 22 + 64, 0)).isCloseTo(0, within(0.002));
            water.wakes().follow(far + 500, 0);
            assertThat(heights(water, 10.3).applyAsDouble(far + 500, 0)).isLessThan(-0.4);
        }
    }

    private static double[] wakeOfTheFirst(int boats, double secondsBetweenFrames) {
        Water water = Probe.water(Probe.STILL);
        List<Wakes.Trail> trails =
                List.of(water.wakes().trail(1.6, 0.3, 4.2), water.wakes().trail(4, 1, 12));
        for (int step = 0; step <= 120; step++) {
            double seconds = step / 30.0;
            water.wakes().follow(0, 5 * seconds);
            for (int boat = 0; boat < boats; boat++) {
                trails.get(boat).moveTo(0, 5 * seconds - 29 * boat, 0, seconds);
            }
            if (seconds % secondsBetweenFrames == 0) {
                Probe.update(water, seconds);
            }
        }
        DoubleBinaryOperator heights = heights(water, 4);
        var astern = new double[40];
        Arrays.setAll(astern, i -> heights.applyAsDouble(1, 7 + 0.25 * i));
        return astern;
    }

    @Test
    void aShipAsternLeavesABoatsWakeAloneWhateverFramesWereDrawn() {
        double[] alone = wakeOfTheFirst(1, 4);
        double[] followed = wakeOfTheFirst(2, 4);
        assertThat(Measured.rmsDifference(alone, followed)).isLessThan(0.25 * Measured.deviation(alone));
        assertThat(wakeOfTheFirst(2, 0.5)).containsExactly(followed);
    }
}
