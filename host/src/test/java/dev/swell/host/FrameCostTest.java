package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.PassTimes;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrameCostTest {
    private static final String THREE_PASSES = """
            #compute first over 1
            #compute second over 1
            @compute @workgroup_size(1) fn first() {}
            @compute @workgroup_size(1) fn second() {}
            fn pixel(p: vec2f) -> vec4f { return vec4f(1); }""";

    @TempDir
    Path folder;

    private Renderer timing(Gpu gpu) {
        Renderer renderer =
                new Renderer(gpu, TestGpu.effect(folder, THREE_PASSES).withPipeline(PipelineKind.RENDER));
        renderer.timePasses(true);
        return renderer;
    }

    private static List<String> labels(FrameCost cost) {
        return cost.passes().orElseThrow().passes().stream()
                .map(PassTimes.Pass::label)
                .toList();
    }

    @Test
    void aMeasuredFrameHasEachPassWhetherItWentInPiecesOrWhole() {
        try (Renderer renderer = timing(TestGpu.get())) {
            for (int i = 0; i < 2; i++) {
                assertThat(labels(renderer.measure(Frame.of(200, 200).at(i))))
                        .containsExactly("first", "second", "pixel");
            }
            assertThat(renderer.takeCosts()).isEmpty();
        }
    }

    @Test
    void drawnFramesGiveTheirCostsOnceAndInOrder() {
        Gpu gpu = TestGpu.get();
        try (Renderer renderer = timing(gpu);
                Texture target = gpu.createTexture(8, 8, TextureFormat.RGBA8_UNORM)) {
            for (int width = 1; width <= 3; width++) {
                renderer.draw(Frame.of(width, 8), target);
            }
            gpu.waitIdle();
            List<FrameCost> costs = renderer.takeCosts();
            assertThat(costs).extracting(cost -> cost.frame().width()).containsExactly(1, 2, 3);
            assertThat(labels(costs.getLast()))
                    .startsWith("first", "second", "pixel")
                    .hasSize(4);
            assertThat(renderer.takeCosts()).isEmpty();
        }
    }

    @Test
    void withNoTimestampsThereIsWallTime() {
        try (Gpu gpu = Gpu.open(new GpuOptions());
                Renderer renderer = timing(gpu)) {
            renderer.pixels(Frame.of(8, 8));
            assertThat(renderer.takeCosts()).singleElement().satisfies(cost -> {
                assertThat(cost.gpuMillis()).isEmpty();
                assertThat(cost.wallMillis()).isGreaterThanOrEqualTo(cost.cpuMillis());
            });
        }
    }
}
