package dev.swell.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchmarkRainTest {
    private static final Frame FIRST = Frame.of(16, 9).at(3);

    @Test
    void aShaderSeesTheCountAliveAndItsShareBornInEachFrame(@TempDir Path folder) {
        Effect counter = TestGpu.effect(folder, """
                #param ripple_lifetime: f32 = 0.5 in 0..9
                fn pixel(p: vec2f) -> vec4f { return vec4f(f32(frame.ripple_count), f32(frame.new_ripples), 0, 0) / 255; }
                """);
        BenchmarkRain rain = new BenchmarkRain(counter, FIRST, 210, List.of());
        try (Renderer renderer = new Renderer(TestGpu.get(), counter)) {
            for (int step = 0; step < 70; step++) {
                Frame frame = rain.next();
                assertThat(frame.time()).isCloseTo(3 + step / 60.0, within(1e-9));
                assertThat(Pictures.rgb(renderer.image(frame), 0, 0)).containsExactly(210, 7, 0);
            }
        }
    }
}
