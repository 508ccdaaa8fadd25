package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.Test;

class SeaStateTest {
    private static final SeaState BREEZE = SeaState.wind(8);

    @Test
    void aValueOutOfRangeOrNotANumberIsRefusedByName() {
        Map<String, DoubleConsumer> bounded = Map.of(
                "wind", BREEZE::windSpeed,
                "Beaufort force", SeaState::beaufort,
                "fetch", BREEZE::fetch,
                "depth", BREEZE::depth,
                "choppiness", BREEZE::choppiness,
                "swell height", value -> BREEZE.swell(value, 10, 0),
                "swell period", value -> BREEZE.swell(1, value, 0));
        bounded.forEach((name, call) -> {
            for (double value : new double[] {-1, 1e9, Double.NaN, Double.POSITIVE_INFINITY}) {
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> call.accept(value))
                        .withMessageStartingWith(name + " must be from");
            }
        });
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BREEZE.direction(Double.NaN))
                .withMessage("direction must be a finite number, and is NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SeaState.wind(41.5))
                .withMessage("wind must be from 0 to 40 m/s, and is 41.5");
    }

    @Test
    void beaufortsForcesHaveTheirWindsAndAboutTheirWaves() {
        double[][] forceWindAndHeight = {{2, 2.4, 0.2}, {4, 6.7, 1}, {6, 12.3, 3}, {8, 18.9, 5.5}, {10, 26.4, 9}};
        for (double[] row : forceWindAndHeight) {
            SeaState state = SeaState.beaufort(row[0]);
            assertThat(state.windSpeed()).isCloseTo(row[1], within(0.1));
            assertThat(new Waves(state).significantHeight(0)).isCloseTo(row[2], within(0.2 * row[2] + 0.05));
        }
    }

    @Test
    void eachMethodChangesOneThingInACopy() {
        SeaState state =
                BREEZE.fetch(5000).direction(1).depth(20).choppiness(0.5).seed(3);
        assertThat(new double[] {state.windSpeed(), state.fetch(), state.direction(), state.depth(), state.choppiness()
                })
                .containsExactly(8, 5000, 1, 20, 0.5);
        SeaState calmer = state.swell(1, 9, 2).windSpeed(3);
        assertThat(new double[] {calmer.swellHeight(), calmer.swellPeriod(), calmer.swellDirection()})
                .containsExactly(1, 9, 2);
        assertThat(calmer.windSpeed(8)).isEqualTo(state.swell(1, 9, 2)).isNotEqualTo(calmer);
        assertThat(state).isNotEqualTo(BREEZE).isNotEqualTo(state.seed(4)).isEqualTo(state.seed(3));
        assertThat(BREEZE).isEqualTo(SeaState.wind(8)).hasSameHashCodeAs(SeaState.wind(8));
    }

    @Test
    void theEndsOfEveryRangeGiveNumbers() {
        for (double wind : new double[] {0, 0.3, 40}) {
            for (double fetch : new double[] {10, 1e7}) {
                for (double depth : new double[] {0.5, 11_000}) {
                    SeaState state =
                            SeaState.wind(wind).fetch(fetch).depth(depth).choppiness(2);
                    var waves =
                            new Waves(fetch == 10 ? state.swell(depth < 1 ? 1.2 : 15, depth < 1 ? 3 : 20, 1) : state);
                    assertThat(waves.height(1, 2, 3)).as("%s", state).isBetween(-40.0, 40.0);
                    assertThat(waves.normal(1, 2, 3).length()).isCloseTo(1, within(1e-9));
                }
            }
        }
    }

    @Test
    void aSwellThatWouldBreakIsRefusedAndShallowsLowerOne() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BREEZE.swell(15, 3, 0))
                .withMessage("swell height must be from 0 to 1.2 m for a period of 3.0 s, and is 15");
        SeaState swell = SeaState.wind(0).swell(4, 8, 0);
        assertThat(new Waves(swell).significantHeight(0)).isCloseTo(4, within(0.01));
        assertThat(new Waves(swell.depth(1)).significantHeight(0)).isCloseTo(0.5, within(0.01));
    }
}
