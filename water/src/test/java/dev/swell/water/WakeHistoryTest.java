package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;

/** What the wakes keep of the past, and what they forget. */
class WakeHistoryTest {
    private static final double[] PLACES = Measured.places(3000, 120);

    private static double[] heights(Water water, double seconds) {
        DoubleBinaryOperator read = Probe.wakeHeights(water, seconds);
        var heights = new double[PLACES.length / 2];
        Arrays.setAll(heights, i -> read.applyAsDouble(PLACES[2 * i], PLACES[2 * i + 1]));
        return heights;
    }

    /** Sails round a circle, in steps of 1/30 s. */
    private static void circle(Wakes.Trail trail, int firstStep, int lastStep, double radius) {
        for (int step = firstStep; step <= lastStep; step++) {
            double angle = step / 150.0;
            trail.moveTo(-radius * Math.cos(angle), radius * Math.sin(angle), angle, step / 30.0);
        }
    }

    @Test
    void goingBackInTimeShowsTheDropsTheRainAndTheWakesOfThen() {
        Water water = Probe.water(Probe.STILL);
        Wakes.Trail trail = water.wakes().trail(2, 0.4, 6);
        water.wakes().drop(0, 0, 2, 0.5, 0);
        water.wakes().drop(45, 0, 4, 1, 1);
        water.wakes().rain(30, 0);
        water.wakes().rain(0, 4);
        circle(trail, 0, 3000, 20);
        double[] then = heights(water, 5);
        assertThat(Measured.deviation(then)).isGreaterThan(0.01);
        assertThat(heights(water, 100 + water.wakes().lifetime())).containsOnly(0);
        assertThat(heights(water, 5)).containsExactly(then);
    }

    @Test
    void aTimeThatIsSailedAgainReplacesWhatWasToldOfIt() {
        Water water = Probe.water(Probe.STILL);
        circle(water.wakes().trail(2, 0.4, 6), 0, 300, 20);
        double[] once = heights(water, 10);

        Wakes.Trail rolledBack = Probe.water(Probe.STILL).wakes().trail(2, 0.4, 6);
        for (int step = 0; step <= 300; step++) {
            circle(rolledBack, Math.max(step - 16, 0), step, 20);
        }
        assertThat(Measured.rmsDifference(heights(water, 10), once)).isLessThan(0.01 * Measured.deviation(once));

        Wakes.Trail replayed = Probe.water(Probe.STILL).wakes().trail(2, 0.4, 6);
        circle(replayed, 0, 600, 35);
        circle(replayed, 0, 300, 20);
        assertThat(heights(water, 10)).containsExactly(once);
    }

    @Test
    void aFrameNeedsOnlyTheLifetimeBeforeIt() {
        Water water = Probe.water(Probe.STILL);
        circle(water.wakes().trail(2, 0.4, 6), 0, 1500, 20);
        double[] whole = heights(water, 50);
        Wakes.Trail late = Probe.water(Probe.STILL).wakes().trail(2, 0.4, 6);
        circle(late, (int) (30 * (50 - water.wakes().lifetime())), 1500, 20);
        assertThat(heights(water, 50)).containsExactly(whole);
    }

    @Test
    void aDropThatReplacesAnotherAfterAResetIsTheOneThatShows() {
        Water water = Probe.water(Probe.STILL);
        water.wakes().drop(5, 0, 2, 0.5, 0);
        heights(water, 0.5);
        Probe.water(Probe.STILL).wakes().drop(-5, 0, 2, 0.5, 0);
        assertThat(Probe.wakeHeights(water, 0.5).applyAsDouble(-5, 0)).isLessThan(-0.3);
    }

    @Test
    void memoryIsBoundedThoughNothingIsDrawn() {
        Wakes wakes = Probe.water(Probe.STILL).wakes();
        Wakes.Trail trail = wakes.trail(1.6, 0.3, 4.2);
        for (int step = 0; step < 10 * 3600 * 5; step++) {
            double seconds = step / 5.0;
            trail.moveTo(0, 4 * seconds, 0, seconds);
            wakes.drop(0, 0, 1, 0.1, seconds);
            wakes.rain(step % 7, seconds);
            if (step % 100 == 0) {
                circle(wakes.trail(1, 0.2, 3), 6 * step, 6 * step + 1, 20);
            }
        }
        assertThat(wakes.tracks()).hasSizeLessThan(40);
        assertThat(wakes.tracks()).allMatch(track -> track.passages(9 * 3600).isEmpty());
        assertThat(wakes.drops().slices.size()).isBetween(10_000, 20_000);
        assertThat(wakes.rainAt(9 * 3600 + 0.1)).isZero();
        assertThat(wakes.rainAt(10 * 3600 - 600.3)).isPositive();

        // What is told after going back is kept, full as the stores are.
        wakes.drop(0, 0, 2, 0.5, 1);
        assertThat(wakes.drops().slices).containsKey(8L);
    }
}
