package dev.swell.effects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Gpu;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ScaledEffectsTest {
    @ParameterizedTest
    @MethodSource("dev.swell.effects.Effects#names")
    void changesOfRenderScaleLoseNothingAndLeaveNothingBehind(String effect) {
        List<InputEvent> events = Script.NONE
                .and(new InputEvent.Resize(0, 64, 36))
                .click(0.05, 0.4, 0.8, Button.LEFT)
                .events();
        Renderer renderer = Script.renderer(effect);
        byte[] expected = renderer.pixels(Frame.of(64, 36).at(0.5).withInput(new Input(events)));
        Input input = new Input(events);
        renderer.draw(Frame.of(64, 36).withInput(input));
        TestGpu.get().waitIdle();
        Map<String, Long> handles = Gpu.liveHandles();
        for (int step = 1; step < 5; step++) {
            renderer.draw(Frame.of(64 - 7 * step, 36 - 4 * step).at(step / 10.0).withInput(input));
        }
        assertThat(renderer.pixels(Frame.of(64, 36).at(0.5).withInput(input))).isEqualTo(expected);
        assertThat(Gpu.liveHandles()).isEqualTo(handles);
    }
}
