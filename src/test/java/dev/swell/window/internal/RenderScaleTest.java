package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderScaleTest {
    private final RenderScale scale = new RenderScale();

    @ParameterizedTest
    @CsvSource({"5, 1", "49, 1", "51, 0.71", "150, 0.5", "390, 0.35", "5000, 0.25"})
    void settlesOnTheLargestScaleThatIsInteractive(double fullMillis, double expected) {
        play(fullMillis, 20);
        assertThat(play(fullMillis, 500)).containsExactly(expected);
    }

    @Test
    void oneStallChangesNothingAndAFasterSceneGetsItsPixelsBack() {
        play(30, 10);
        scale.observe(3000);
        assertThat(play(30, 100)).containsExactly(1.0);
        assertThat(play(900, 20)).contains(0.25);
        play(10, 5000);
        assertThat(scale.value()).isEqualTo(1);
    }

    @Test
    void aFirstFrameOfSecondsIsEnough() {
        scale.observe(4000);
        assertThat(scale.value()).isEqualTo(0.25);
    }

    /** Returns the scales that are used for frames whose cost follows their pixels. */
    private Set<Double> play(double fullMillis, int frames) {
        Set<Double> used = new HashSet<>();
        for (int i = 0; i < frames; i++) {
            used.add(scale.value());
            scale.observe(fullMillis * scale.value() * scale.value());
        }
        return used;
    }
}
