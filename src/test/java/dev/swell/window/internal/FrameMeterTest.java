package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrameMeterTest {
    private final FrameMeter meter = new FrameMeter(true);

    @TempDir
    private Path folder;

    /** Draws at full scale and at half, with a screenshot between them that is no frame of the window's. */
    private List<FrameLoad> measure(Gpu gpu) {
        try (Renderer renderer =
                        new Renderer(gpu, TestGpu.effect(folder, "fn pixel(p: vec2f) -> vec4f { return p.xyxy; }"));
                Texture target = gpu.createTexture(new TextureDescriptor(64, 64, TextureFormat.RGBA8_UNORM)
                        .usage(TextureUsage.RENDER_ATTACHMENT))) {
            Frame whole = Frame.of(64, 64);
            meter.draw(renderer, whole, 1, 0, () -> renderer.draw(whole, target));
            renderer.image(Frame.of(64, 64));
            Frame half = Frame.of(32, 32);
            meter.draw(renderer, half, 0.5, 600, () -> renderer.draw(half, target));
            gpu.waitIdle();
            List<FrameLoad> loads = meter.loads(renderer.takeCosts());
            assertThat(loads).extracting(FrameLoad::scale).containsExactly(1.0, 0.5);
            assertThat(loads).allMatch(load -> load.gpu() > load.enlarging());
            return loads;
        }
    }

    @Test
    void timestampsGiveEachPassAndTheFiltersShare() {
        assertThat(measure(TestGpu.get()))
                .extracting(load -> load.enlarging() > 0)
                .containsExactly(false, true);
        assertThat(meter.passes().rows()).extracting(Map.Entry::getKey).containsExactly("GPU time", "pixel", "enlarge");
    }

    @Test
    void aDeviceWithNoTimestampsIsTimedByTheClockAndSaysSo() {
        try (Gpu gpu = Gpu.open(new GpuOptions())) {
            measure(gpu);
        }
        assertThat(meter.passes().rows()).extracting(Map.Entry::getKey).containsExactly("No timestamps: wall time");
    }
}
