package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WakesTest {
    private static final double G = 9.81;

    @ParameterizedTest
    @CsvSource({
        "0, 8, 0.1",
        "0, 8, 10",
        "0, 1.5, 0.5",
        "0, 40, 100",
        "24, 4, 1",
        "60, 4, 1",
        "300, 25, 3",
        "1200, 100, 3"
    })
    void aDropMakesAHollowAsDeepAsItIsToldAtAnyDistance(double x, double radius, double depth) {
        Water water = Probe.water(Probe.STILL);
        water.wakes().drop(x, 0, radius, depth, 3.3);
        double quarterPeriod = Math.PI / 2 * Math.sqrt(radius / (2 * G));
        assertThat(Probe.wakeHeights(water, 3.29).applyAsDouble(x, 0)).isZero();
        assertThat(Probe.wakeHeights(water, 3.3 + quarterPeriod).applyAsDouble(x, 0))
                .isCloseTo(-depth, withinPercentage(25));
    }

    @Test
    void theWaterStaysAboveItsBed() {
        Water water = Probe.water(new Waves(SeaState.wind(0).depth(2)));
        water.wakes().drop(0, 0, 6, 10, 0);
        assertThat(Probe.wakeHeights(water, 0.9).applyAsDouble(0, 0)).isLessThan(-3);
        assertThat(Probe.heights(water, new double[] {0, 0})).containsExactly(-2);
    }

    @Test
    void aDropsLongWavesOutrunItsShortOnesAsCauchyAndPoissonFound() {
        Water water = Probe.water(Probe.STILL);
        water.wakes().drop(1, -2, 0.6, 0.2, 0.06);
        double age = 6;
        DoubleBinaryOperator heights = Probe.wakeHeights(water, 0.06 + age);
        List<Double> zeros = Measured.zeros(range -> heights.applyAsDouble(1 + 0.6 * range, 0.8 * range - 2), 5, 14);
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
        assertThat(Probe.wakeHeights(water, 9.99).applyAsDouble(5, 5)).isZero();
        assertThat(Probe.wakeHeights(water, 10.3).applyAsDouble(5, 5)).isBetween(-0.6, -0.25);

        DoubleBinaryOperator read = Probe.wakeHeights(water, 14);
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
    void aHullAtRestOrOneThatJumpsMakesNoWaves() {
        Water water = Probe.water(Probe.STILL);
        Wakes.Trail hull = water.wakes().trail(2, 0.3, 4);
        hull.moveTo(0, 0, 0, 0);
        hull.moveTo(0, 0, 0, 1);
        hull.moveTo(20, 0, 0, 1.01);
        assertThat(Probe.wakeHeights(water, 1.2).applyAsDouble(0, 0)).isZero();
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
            assertThat(Probe.wakeHeights(water, 10.3).applyAsDouble(far + 74 - 64, 0))
                    .isCloseTo(0, within(0.002));
            water.wakes().follow(far + 20, 0);
            DoubleBinaryOperator moved = Probe.wakeHeights(water, 10.3);
            assertThat(moved.applyAsDouble(far + 22, 0)).isLessThan(-0.15);
            assertThat(moved.applyAsDouble(far - 22 + 64, 0)).isCloseTo(0, within(0.002));
            water.wakes().follow(far + 500, 0);
            assertThat(Probe.wakeHeights(water, 10.3).applyAsDouble(far + 500, 0))
                    .isLessThan(-0.4);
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
        DoubleBinaryOperator heights = Probe.wakeHeights(water, 4);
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
