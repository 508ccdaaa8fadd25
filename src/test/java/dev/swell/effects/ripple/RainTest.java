package dev.swell.effects.ripple;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.util.List;
import org.junit.jupiter.api.Test;

class RainTest {
    private static final Effect POND = Effects.load("ripple").withImage(Pictures.solid(2, 2, 0x406080));
    private static final Frame FRAME = Frame.of(240, 160);

    private static Frame shower(double rate, double from, double until) {
        return FRAME.withInput(new Input(
                List.of(new InputEvent.Change(from, "rain", "" + rate), new InputEvent.Change(until, "rain", "0"))));
    }

    @Test
    void itStartsAndStopsWithItsParameterAndDropsLiveOutTheirLives() {
        try (Renderer renderer = new Renderer(TestGpu.get(), POND)) {
            var calm = renderer.image(FRAME);
            Frame frame = shower(50, 1, 3);
            List<Integer> stirred = List.of(1.0, 2.0, 3.3, 5.3).stream()
                    .map(time -> Pictures.compare(renderer.image(frame.at(time)), calm)
                            .max())
                    .toList();
            assertThat(List.of(stirred.get(0), stirred.get(3))).containsOnly(0);
            assertThat(stirred.subList(1, 3)).allMatch(levels -> levels > 20);
        }
    }

    @Test
    void aFrameIsTheSameHoweverItIsReached() {
        Frame frame = shower(400, 1e6 + 0.5, 1e6 + 2);
        try (Renderer renderer = new Renderer(TestGpu.get(), POND.with("rain", 30))) {
            for (int step = 0; step < 9; step++) {
                renderer.draw(frame.at(1e6 + 0.27 * step));
            }
            assertThat(Pictures.compare(
                                    renderer.image(frame.at(1e6 + 2.4)),
                                    TestGpu.draw(POND.with("rain", 30), frame.at(1e6 + 2.4)))
                            .max())
                    .isZero();
        }
    }

    /** A ring that began, ended or left a tile at a stroke would change some pixel by much between two such frames. */
    @Test
    void noRingJumps() {
        try (Renderer renderer = new Renderer(TestGpu.get(), POND.with("rain", 100))) {
            var before = renderer.image(FRAME.at(5));
            for (int step = 1; step <= 60; step++) {
                var after = renderer.image(FRAME.at(5 + step / 2000.0));
                assertThat(Pictures.compare(before, after).max()).isBetween(1, 12);
                before = after;
            }
        }
    }
}
