package dev.swell.effects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.Ripple;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.Limit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold for every built-in effect. */
class EffectsTest {
    static List<String> names() {
        return Effects.names();
    }

    @ParameterizedTest
    @MethodSource("names")
    void aFrameLargerThanTheLargestTextureLooksTheSame(String name) {
        // The island's seabed needs a larger texture than this device is given.
        Effect effect = Script.onOpenSea(Effects.load(name)).withImage(Pictures.solid(2, 2, 0x4080c0));
        Frame frame = Frame.of(150, 84).withSupersampling(2).at(3).withInput(new Input(Ripple.spread(3, 3)));
        try (Gpu small = Gpu.open(new GpuOptions().limit(Limit.MAX_TEXTURE_DIMENSION_2D, 256));
                Renderer tiled = new Renderer(small, effect)) {
            assertThat(Pictures.compare(tiled.image(frame), TestGpu.draw(effect, frame))
                            .psnr())
                    .isGreaterThan(35);
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void steadyFramesCreateNothingAndClosingFreesEverything(String name) {
        Gpu gpu = TestGpu.get();
        Map<String, Long> before = Gpu.liveHandles();
        Frame frame = Frame.of(64, 36).withInput(new Input(Ripple.spread(2000, 3)));
        try (Renderer renderer = new Renderer(gpu, Effects.load(name))) {
            for (int i = 0; i < 4; i++) {
                renderer.pixels(frame.at(3 + i / 100.0));
            }
            long created = gpu.objectsCreated();
            for (int i = 4; i < 10; i++) {
                renderer.pixels(frame.at(3 + i / 100.0));
            }
            assertThat(gpu.objectsCreated()).isEqualTo(created);
        }
        assertThat(Gpu.liveHandles()).isEqualTo(before);
    }

    @ParameterizedTest
    @MethodSource("names")
    void explainsItself(String name) {
        Effect effect = Effects.load(name);
        assertThat(effect.name()).isEqualTo(name);
        assertThat(effect.description()).isNotBlank();
        assertThat(effect.controls()).isNotEmpty();
        assertThat(effect.settings().parameters())
                .allSatisfy(parameter -> assertThat(parameter.description()).isNotBlank());
    }
}
