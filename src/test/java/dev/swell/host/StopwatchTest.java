package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StopwatchTest {
    @Test
    void ticksBecomeMilliseconds() {
        assertThat(Stopwatch.millis(1_000, 51_000, 40)).hasValue(2);
        assertThat(Stopwatch.millis(Long.MAX_VALUE, Long.MIN_VALUE + 49_999, 40))
                .as("ticks are unsigned")
                .hasValue(2);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 1", "0, 5000, 1", "5000, 0, 1", "5000, 4000, 1", "5000, 5000, 1", "5000, -1, 1", "4000, 5000, 0"
    })
    void zeroOrReversedTimestampsGiveNoTime(long start, long end, double period) {
        assertThat(Stopwatch.millis(start, end, period)).isEmpty();
    }
}
