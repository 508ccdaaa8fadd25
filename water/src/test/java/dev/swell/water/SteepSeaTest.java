package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seas at their limits: crests that fold over, water too shallow for its wind, and weather that keeps changing. */
class SteepSeaTest {
    private static final double[] PLACES = Measured.places(3000, 100);

    private static double[] drawn(Waves waves, double seconds) {
        Water water = Probe.water(waves);
        Probe.update(water, seconds);
        return Probe.heights(water, PLACES);
    }

    private static void assertQueriesAreAsDrawn(Waves waves, double seconds) {
        assertThat(Measured.rmsDifference(drawn(waves, seconds), waves.heights(PLACES, seconds)))
                .isLessThan(0.02 * waves.significantHeight(seconds));
    }

    @ParameterizedTest
    @CsvSource({"12,2000,1.25", "25,2000,1.25", "25,2000,2", "40,100,2"})
    void aNormalDoesNotTurnOverBetweenFrames(double wind, double fetch, double choppiness) {
        var waves = new Waves(SeaState.wind(wind).fetch(fetch).choppiness(choppiness));
        Vector3d[] last = waves.normals(PLACES, 0);
        double most = 0;
        for (int frame = 1; frame <= 20; frame++) {
            Vector3d[] now = waves.normals(PLACES, frame / 60.0);
            for (int i = 0; i < now.length; i++) {
                most = Math.max(most, Math.toDegrees(now[i].angle(last[i])));
            }
            last = now;
        }
        String name = "wind %s, fetch %s, choppiness %s: most degrees in a frame".formatted(wind, fetch, choppiness);
        assertThat(Measured.report(name, most)).isBetween(5.0, 55.0);
        assertQueriesAreAsDrawn(waves, 0);
    }

    @ParameterizedTest
    @CsvSource({"20,0.5,0", "40,0.5,5", "40,2,0", "30,5,10"})
    void wavesBreakBeforeTheirTroughsReachTheBed(double wind, double depth, double swell) {
        var waves = new Waves(SeaState.wind(wind).fetch(1e6).depth(depth).swell(swell, 12, 1));
        assertThat(waves.significantHeight(0) / depth).isBetween(0.4, 0.8);
        double[] wide = Measured.places(20_000, 4000);
        assertThat(Arrays.stream(waves.heights(wide, 3)).min().orElseThrow()).isGreaterThan(-depth);
        assertThat(Arrays.stream(drawn(waves, 3)).min().orElseThrow()).isGreaterThan(-depth);
        assertQueriesAreAsDrawn(waves, 3);
    }

    @Test
    void theGpuFollowsChangesThatInterruptOneAnother() {
        Waves waves = new Waves(SeaState.wind(3));
        for (int i = 0; i < 10; i++) {
            waves = waves.toward(SeaState.wind(8 + i).direction(0.1 * i), i, 6);
        }
        for (double seconds : new double[] {1.5, 11, 2.9, 20}) {
            assertQueriesAreAsDrawn(waves, seconds);
        }
    }
}
