package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class QueriesTest {
    private static final SeaState STATE = SeaState.wind(10).fetch(100_000).seed(7);
    private static final Waves WAVES = new Waves(STATE);
    private static final double[] PLACES = Measured.places(400, 2000);

    @Test
    void aSeedGivesOneSeaInAnyOrderAndOnAnyThread() {
        double[] inOrder = IntStream.range(0, 60)
                .mapToDouble(i -> WAVES.height(i, -2.0 * i, i % 6))
                .toArray();
        var other = new Waves(STATE);
        double[] atOnce = IntStream.range(0, 60)
                .parallel()
                .mapToDouble(i -> other.height(i, -2.0 * i, i % 6))
                .toArray();
        assertThat(atOnce).containsExactly(inOrder);
        assertThat(Measured.correlation(WAVES.heights(PLACES, 1), new Waves(STATE.seed(8)).heights(PLACES, 1)))
                .isCloseTo(0, within(0.2));
    }

    @Test
    void threadsThatAskForMoreTimesThanAreKeptStillGetTheRightAnswers() {
        double[] places = Measured.places(4000, 500);
        var shared = new Waves(STATE);
        try (var threads = Executors.newFixedThreadPool(8)) {
            var answers = IntStream.range(0, 96)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> shared.velocities(places, i % (WaveCache.KEPT_TIMES + 8)), threads))
                    .toList();
            for (int i = 0; i < answers.size(); i++) {
                assertThat(answers.get(i).join()).isEqualTo(WAVES.velocities(places, i % (WaveCache.KEPT_TIMES + 8)));
            }
        }
    }

    @Test
    void aBatchGivesWhatSingleQueriesDo() {
        assertThat(WAVES.heights(PLACES, 3)[5]).isEqualTo(WAVES.height(PLACES[10], PLACES[11], 3));
        assertThat(WAVES.normals(PLACES, 3)[5]).isEqualTo(WAVES.normal(PLACES[10], PLACES[11], 3));
        assertThat(WAVES.velocities(PLACES, 3)[5]).isEqualTo(WAVES.velocity(PLACES[10], PLACES[11], 3));
    }

    @Test
    void normalAndVelocityAgreeWithTheHeightsEvenLateAndFarAway() {
        double step = 0.01;
        for (double far : new double[] {0, 1e5}) {
            double seconds = 10 * far;
            var slopes = new double[2][PLACES.length / 2];
            var rises = new double[2][PLACES.length / 2];
            for (int i = 0; i < PLACES.length / 2; i++) {
                double x = far + PLACES[2 * i];
                double z = PLACES[2 * i + 1] - far;
                Vector3d normal = WAVES.normal(x, z, seconds);
                slopes[0][i] = -normal.z / normal.y;
                slopes[1][i] = (WAVES.height(x, z + step, seconds) - WAVES.height(x, z - step, seconds)) / (2 * step);
                // Water that is on the surface stays on it.
                Vector3d velocity = WAVES.velocity(x, z, seconds);
                rises[0][i] = velocity.y;
                rises[1][i] = (WAVES.height(x + step * velocity.x, z + step * velocity.z, seconds + step)
                                - WAVES.height(x, z, seconds))
                        / step;
            }
            assertThat(Measured.rmsDifference(slopes[0], slopes[1])).isLessThan(0.15 * Measured.deviation(slopes[0]));
            assertThat(Measured.rmsDifference(rises[0], rises[1])).isLessThan(0.06 * Measured.deviation(rises[0]));
        }
    }

    @Test
    void theSeaDoesNotJumpWhereItsClockWraps() {
        assertThat(Measured.rmsDifference(
                        WAVES.heights(PLACES, Phases.PERIOD - 0.005), WAVES.heights(PLACES, Phases.PERIOD + 0.005)))
                .isBetween(0.002, 0.012);
    }

    @Test
    void theWeatherChangesWithNoJumpEvenWhenAChangeIsInterrupted() {
        double start = 1e6;
        Waves rising = WAVES.toward(SeaState.wind(20).direction(1), start, 2);
        Waves falling = rising.toward(SeaState.wind(3), start + 1, 2);
        assertThat(rising.heights(PLACES, start)).containsExactly(WAVES.heights(PLACES, start));
        double[] last = rising.heights(PLACES, start);
        for (double seconds = start + 0.02; seconds < start + 3.2; seconds += 0.02) {
            double[] now = (seconds < start + 1 ? rising : falling).heights(PLACES, seconds);
            assertThat(Measured.rmsDifference(now, last)).isLessThan(0.04);
            last = now;
        }
        assertThat(falling.state()).isEqualTo(SeaState.wind(3).seed(7));
        assertThat(falling.heights(PLACES, start + 4))
                .containsExactly(new Waves(falling.state()).heights(PLACES, start + 4));
    }

    @Test
    void aChangeThatIsSetForLaterLeavesTheOneUnderWayAlone() {
        Waves rising = WAVES.toward(SeaState.wind(20), 10, 60);
        Waves both = rising.toward(SeaState.wind(3), 100, 20);
        for (double seconds : new double[] {0, 20, 80, 100}) {
            assertThat(both.heights(PLACES, seconds)).containsExactly(rising.heights(PLACES, seconds));
        }
        assertThat(both.significantHeight(120)).isLessThan(0.3);
        Waves between = both.toward(SeaState.wind(12), 90, 1);
        assertThat(between.heights(PLACES, 120)).containsExactly(both.heights(PLACES, 120));
    }

    @Test
    void noTileShowsInTheHeights() {
        double[] here = WAVES.heights(PLACES, 0);
        for (Cascade tile : Cascade.ALL.subList(1, 4)) {
            double[] moved = PLACES.clone();
            Arrays.setAll(moved, i -> PLACES[i] + tile.size() * (i % 2 == 0 ? tile.cos() : tile.sin()));
            assertThat(Measured.correlation(here, WAVES.heights(moved, 0))).isLessThan(0.85);
        }
    }

    @Test
    void aPlaceOrATimeThatIsNotANumberIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WAVES.height(0, Double.NaN, 0))
                .withMessageStartingWith("z must");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WAVES.normal(0, 0, Double.POSITIVE_INFINITY))
                .withMessageStartingWith("seconds must");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WAVES.heights(new double[3], 0))
                .withMessageContaining("an x and a z");
    }
}
