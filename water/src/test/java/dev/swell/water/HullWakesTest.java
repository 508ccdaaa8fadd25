package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HullWakesTest {
    private static final double G = 9.81;
    private static final double NOW = 1000;

    /** A hull that is at x and z now, and has come on a straight course. */
    private record Ship(double length, double froude, double x, double z, double heading) {
        double speed() {
            return froude * Math.sqrt(G * length);
        }

        double waveLength() {
            return Math.TAU * speed() * speed() / G;
        }

        void sail(Wakes wakes, double draught) {
            Wakes.Trail trail = wakes.trail(length / 5, draught, length);
            for (double ago = Math.ceil(wakes.lifetime()); ago >= 0; ago -= 0.25) {
                trail.moveTo(
                        x - ago * speed() * Math.sin(heading),
                        z - ago * speed() * Math.cos(heading),
                        heading,
                        NOW - ago);
            }
        }

        /** Returns the heights by the metres aside of the course, and astern of the bow. */
        DoubleBinaryOperator seenFromBow(DoubleBinaryOperator heights) {
            return (aside, astern) -> heights.applyAsDouble(
                    x + aside * Math.cos(heading) + (length / 2 - astern) * Math.sin(heading),
                    z - aside * Math.sin(heading) + (length / 2 - astern) * Math.cos(heading));
        }
    }

    /** They head for the eye from all around, so that their wakes do not cross. */
    private static List<Ship> fleet(int count) {
        double[] lengths = IntStream.range(0, count)
                .mapToDouble(i -> 4 * Math.pow(25, (double) i / (count - 1)))
                .toArray();
        double radians = Math.TAU / Arrays.stream(lengths).sum();
        List<Ship> ships = new ArrayList<>();
        double bearing = 0;
        for (int i = 0; i < count; i++) {
            bearing += radians * lengths[i] / 2;
            double range = i % 2 == 0 || lengths[i] > 20 ? 500 : 150 + 15 * i;
            ships.add(new Ship(
                    lengths[i],
                    0.3 + 0.01 * (7 * i % 20),
                    range * Math.sin(bearing),
                    range * Math.cos(bearing),
                    bearing + Math.PI));
            bearing += radians * lengths[i] / 2;
        }
        return ships;
    }

    @ParameterizedTest
    @EnumSource(names = {"LOW", "MEDIUM"})
    void eachOfTwentyHullsOf4To100MetresDrawsKelvinsWakeUpTo500MetresAway(Water.Quality quality) {
        List<Ship> fleet = fleet(20);
        DoubleBinaryOperator heights;
        try (Water water = new Water(Probe.GPU, Probe.STILL, quality)) {
            fleet.forEach(ship -> ship.sail(water.wakes(), ship.length / 20));
            heights = Probe.wakeHeights(water, NOW);
        }
        var lengths = new DoubleSummaryStatistics();
        var angles = new DoubleSummaryStatistics();
        for (Ship ship : fleet) {
            DoubleBinaryOperator wake = ship.seenFromBow(heights);
            double law = ship.waveLength();
            List<Double> zeros =
                    Measured.zeros(astern -> acrossCourse(wake, ship.length + astern * law, law), 0.9, 2.9);
            lengths.accept(zeros.get(2) - zeros.get(0));
            angles.accept(halfAngle(wake, ship));
        }
        assertThat(Measured.report(quality + ": least transverse length over law", lengths.getMin()))
                .isGreaterThan(0.9);
        assertThat(Measured.report(quality + ": most", lengths.getMax())).isLessThan(1.1);
        assertThat(Measured.report(quality + ": least half-angle", angles.getMin()))
                .isGreaterThan(17.5);
        assertThat(Measured.report(quality + ": most", angles.getMax())).isLessThan(21.5);
    }

    /** Short diverging waves cross the course too. A weighted sum across it leaves the transverse ones. */
    private static double acrossCourse(DoubleBinaryOperator wake, double astern, double waveLength) {
        return IntStream.rangeClosed(-10, 10)
                .mapToDouble(i -> Math.exp(-i * i / 32.0) * wake.applyAsDouble(i * waveLength / 25, astern))
                .sum();
    }

    /** At the wedge's edge an Airy function has fallen to 0.66 of its peak, so to 0.44 of the peak's energy. */
    private static double halfAngle(DoubleBinaryOperator wake, Ship ship) {
        double peak = 0;
        double edge = 0;
        for (double degrees = 8; degrees < 30; degrees += 0.1) {
            double angle = Math.toRadians(degrees);
            double energy = 0;
            for (double waves = 2.5; waves < 4.5; waves += 0.05) {
                double range = ship.length + waves * ship.waveLength();
                energy += Math.pow(wake.applyAsDouble(range * Math.sin(angle), range * Math.cos(angle)), 2);
            }
            peak = Math.max(peak, energy);
            edge = energy > 0.44 * peak ? degrees : edge;
        }
        return edge;
    }

    @Test
    void shadersSeeEveryWakeThatIsReadBackWhereTheyCrossAndAmongDrops() {
        // At this quality four hulls share a layer.
        try (Water water = new Water(Probe.GPU, Probe.STILL, Water.Quality.HIGH)) {
            for (int i = 0; i < 6; i++) {
                new Ship(6 + 7 * i, 0.45, 70 * Math.sin(2 * i), 60 * Math.cos(3 * i), i).sail(water.wakes(), 1);
            }
            water.wakes().drop(70, 20, 4, 1, NOW - 4);
            DoubleBinaryOperator read = Probe.wakeHeights(water, NOW);
            double[] places = Measured.places(20_000, 600);
            double[] drawn = Probe.run(water, "return water_wake(place, 0, true).z;", 0, places);
            assertThat(Measured.deviation(drawn)).isGreaterThan(0.02);
            for (int i = 0; i < drawn.length; i++) {
                assertThat(drawn[i]).isCloseTo(read.applyAsDouble(places[2 * i], places[2 * i + 1]), within(0.01));
            }
        }
    }

    @Test
    void aWakeIsAsDeepAsItsHullMakesIt() {
        var troughs = new double[2];
        for (int i = 0; i < 2; i++) {
            Water water = Probe.water(Probe.STILL);
            var ship = new Ship(100, 0.45, 0, 0, 0);
            ship.sail(water.wakes(), 2 + 4 * i);
            DoubleBinaryOperator wake = ship.seenFromBow(Probe.wakeHeights(water, NOW));
            troughs[i] = -IntStream.range(0, 300)
                    .mapToDouble(astern -> wake.applyAsDouble(0, astern))
                    .min()
                    .orElseThrow();
        }
        assertThat(Measured.report("the trough of a draught of 6 m", troughs[1]))
                .isBetween(4.0, 9.0);
        assertThat(troughs[1] / troughs[0]).isBetween(2.4, 3.1);
    }

    @Test
    void aHullThatStartsAtFullSpeedLeavesTheWaterAheadAndAsideStill() {
        Water water = Probe.water(Probe.STILL);
        Wakes.Trail trail = water.wakes().trail(3, 1, 10);
        trail.moveTo(0, 0, 0, 0);
        trail.moveTo(0, 40, 0, 8);
        DoubleBinaryOperator heights = Probe.wakeHeights(water, 8);
        assertThat(heights.applyAsDouble(0, 38)).isLessThan(-0.3);
        for (int x = -40; x <= 40; x++) {
            assertThat(heights.applyAsDouble(x, 52)).isCloseTo(0, within(0.01));
            assertThat(heights.applyAsDouble(28, 20 + x)).isCloseTo(0, within(0.01));
        }
    }

    @Test
    void whenThereAreMoreHullsThanFieldsThoseThatLookLargestKeepTheirs() {
        Water water = Probe.water(Probe.STILL);
        List<Ship> ships = IntStream.range(0, 30)
                .mapToObj(i -> new Ship(5, 0.45, 40 * (30 - i), 0, 0))
                .toList();
        ships.forEach(ship -> ship.sail(water.wakes(), 0.4));
        DoubleBinaryOperator heights = Probe.wakeHeights(water, NOW);
        assertThat(ships.stream().filter(ship -> heights.applyAsDouble(ship.x, -1) < -0.1))
                .containsExactlyElementsOf(ships.subList(30 - WakeFields.MOST_HULLS, 30));
    }
}
