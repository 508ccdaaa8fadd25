package dev.swell.effects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.Frame;
import dev.swell.host.PipelineKind;
import dev.swell.host.Renderer;
import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.input.Ripple;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A frame of an effect with a simulated world depends on its time and its input alone. */
class TimelineTest {
    private static final Frame SMALL = Frame.of(64, 36);

    private static final Script PLAY = Script.NONE
            .and(new InputEvent.Resize(0, 640, 360))
            .hold(Key.W, 0.31, 2.2)
            .hold(Key.LEFT, 1.05, 3.4)
            .hold(Key.SPACE, 1.5, 1.55)
            .hold(Key.SPACE, 1.9, 1.95)
            .click(0.7, 0.3, 0.8, Button.LEFT)
            .click(1.2, 0.6, 0.7, Button.RIGHT)
            .drag(2, 0.2, 0.1)
            .and(
                    new InputEvent.Wheel(2.6, 2),
                    new Ripple(0.6, 0.3, 2.9, 1),
                    new InputEvent.Change(3.1, "speed", "2"),
                    new InputEvent.Change(3.3, "interval", "0.4"),
                    new InputEvent.Change(3.7, "seed", "5"))
            .hold(Key.S, 70, 71);

    @ParameterizedTest
    @ValueSource(strings = {"sea", "wake", "pulse"})
    void framesAreTheSameInAnyOrder(String effect) {
        Renderer renderer = Script.renderer(effect);
        Frame played = SMALL.withInput(new Input(PLAY.events()));
        Map<Double, byte[]> inOrder = new LinkedHashMap<>();
        for (double time = 0; time < 90; time += time < 5 ? 0.173 : 4.7) {
            inOrder.put(time, renderer.pixels(played.at(time)));
        }
        // Going backward, each frame is reached in one leap from the start.
        for (double time : List.copyOf(inOrder.keySet()).reversed()) {
            assertThat(renderer.pixels(played.at(time))).as("at %s s", time).isEqualTo(inOrder.get(time));
        }
        assertThat(renderer.pixels(played.at(3))).isNotEqualTo(renderer.pixels(SMALL.at(3)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sea", "wake", "pulse"})
    void motionIsAsSmoothAfterAMillionSecondsAsAtTheStart(String effect) {
        // The wanderer's strolls repeat every 15 s, so this finds it in the same stride.
        DoubleSummaryStatistics early = changes(effect, 1e6 % 15);
        DoubleSummaryStatistics late = changes(effect, 1e6);
        // A clock of 32 bits would hold still for seven of these frames and then jump.
        assertThat(late.getMin()).isGreaterThan(0.6 * late.getMax());
        assertThat(late.getAverage()).isBetween(early.getAverage() / 3, early.getAverage() * 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sea", "wake", "pulse"})
    void bothPipelinesDrawTheSame(String effect) {
        Frame frame = Frame.of(97, 55).at(3).withInput(new Input(PLAY.events()));
        PipelineKind other =
                Script.renderer(effect).pipeline() == PipelineKind.RENDER ? PipelineKind.COMPUTE : PipelineKind.RENDER;
        BufferedImage drawn =
                TestGpu.draw(Script.onOpenSea(Effects.load(effect)).withPipeline(other), frame);
        assertThat(Pictures.compare(drawn, Script.renderer(effect).image(frame)).mean())
                .isLessThan(0.2);
    }

    /** Returns how much each frame differs from the last, at 120 a second. */
    private static DoubleSummaryStatistics changes(String effect, double from) {
        List<BufferedImage> frames = IntStream.range(0, 10)
                .mapToObj(i -> Script.NONE.draw(effect, Frame.of(128, 72).at(from + i / 120.0)))
                .toList();
        return IntStream.range(1, frames.size())
                .mapToDouble(
                        i -> Pictures.compare(frames.get(i - 1), frames.get(i)).mean())
                .summaryStatistics();
    }
}
