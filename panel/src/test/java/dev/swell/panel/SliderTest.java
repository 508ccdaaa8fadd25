package dev.swell.panel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SliderTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0, 0, false",
        "-3, -1, -2, false",
        "0, 1e30, 1e-30, false",
        "1e-30, 1e30, 1, false",
        "0, 0.99999, 0.1, false",
        "0.00123, 45.678, 1, false",
        "0, 1, 7, false",
        "0, 1, NaN, false",
        "1, 3, 1, true",
        "1, 100000, 50, true",
        "-2147483648, 2147483647, 0, true"
    })
    void everyPositionGivesAValueInRangeAndNoneGoesBack(double min, double max, double usual, boolean whole) {
        Slider slider = new Slider(min, max, usual, whole);
        double last = min;
        for (int pixel = -5; pixel <= 205; pixel++) {
            double value = slider.value(pixel / 200.0).doubleValue();
            assertThat(value).isBetween(last, max);
            assertThat(slider.position(value)).isBetween(0.0, 1.0);
            last = value;
        }
        assertThat(last).isEqualTo(max);
    }

    @Test
    void aSmallUsualValueInAWideRangeIsWithinReach() {
        Slider intensity = new Slider(0, 1000, 8, false);
        assertThat(intensity.position(8)).isCloseTo(0.25, within(1e-9));
        assertThat(Stream.of(0.0, 0.25, 0.255, 1.0).map(intensity::value)).containsExactly(0.0, 8.0, 8.57, 1000.0);
    }

    @Test
    void aNumberIsShownWithoutNoise() {
        assertThat(Stream.of((double) 0.1f, 0.1 + 0.2, 1000.0, Double.NaN).map(new Slider(0, 1, 0, false)::text))
                .containsExactly("0.1", "0.3", "1000", "NaN");
        assertThat(new Slider(0, 1, 0, true).text(123_456_789)).isEqualTo("123456789");
    }
}
