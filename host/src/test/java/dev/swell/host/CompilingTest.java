package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Gpu;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which of an effect's pipelines are made, and when. */
class CompilingTest {
    private static final String WITH_LATE_PASS = """
            #param level: choice = low in low|high
            #scratch sum: f32
            #compute late over 1
            @compute @workgroup_size(1) fn late() { sum = 10; }
            fn pixel(p: vec2f) -> vec4f { return vec4f(sum, LEVEL, 0, 1) / 255; }""";

    /** Runs the pass, and chooses the other level, from the first second on. */
    private static final Driver LATE = stage -> {
        stage.choose("level", stage.frame().time() < 1 ? "low" : "high");
        if (stage.frame().time() < 1) {
            stage.skip("late");
        }
    };

    private final Gpu gpu = TestGpu.get();

    @TempDir
    Path folder;

    private Renderer withLatePass(String wgsl) {
        return new Renderer(
                gpu,
                TestGpu.effect(folder, wgsl).withPipeline(PipelineKind.COMPUTE).withDriver(() -> LATE));
    }

    private static long pipelines() {
        return Gpu.liveHandles().get("computePipelines");
    }

    @Test
    void aFrameCompilesOnlyThePassesThatItRunsAndCheckCompilesAll() {
        long before = pipelines();
        try (Renderer renderer = withLatePass(WITH_LATE_PASS)) {
            renderer.pixels(Frame.of(1, 1));
            assertThat(pipelines() - before).isEqualTo(1);
            renderer.check();
            assertThat(pipelines() - before).isEqualTo(2);
        }
        assertThat(pipelines()).isEqualTo(before);
    }

    @Test
    @Timeout(60)
    void aLiveRendererCompilesInTheBackgroundWhatItsDriverMayWantLater() throws InterruptedException {
        long before = pipelines();
        try (Renderer renderer = withLatePass(WITH_LATE_PASS)) {
            renderer.setLive();
            renderer.pixels(Frame.of(1, 1));
            while (pipelines() - before < 3) {
                Thread.sleep(10);
            }
            assertThat(Pictures.rgb(renderer.image(Frame.of(1, 1).at(1)), 0, 0)).containsExactly(10, 1, 0);
            assertThat(pipelines() - before).isEqualTo(3);
        }
    }

    @Test
    void closingFreesWhatTheBackgroundWasCompiling() {
        long before = pipelines();
        try (Renderer renderer = withLatePass(WITH_LATE_PASS)) {
            renderer.setLive();
            renderer.draw(Frame.of(1, 1));
        }
        gpu.waitIdle();
        assertThat(pipelines()).isEqualTo(before);
    }

    @Test
    void aMistakeInAPassThatWasPutOffIsThrownByCheckAndByTheFrameThatRunsIt() {
        try (Renderer renderer = withLatePass(WITH_LATE_PASS.replace("size(1)", "size(256, 256)"))) {
            renderer.setLive();
            renderer.pixels(Frame.of(1, 1));
            assertThatThrownBy(() -> renderer.pixels(Frame.of(1, 1).at(1))).hasMessageContaining(".wgsl:4:");
            assertThatThrownBy(renderer::check).hasMessageContaining(".wgsl:4:");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fn level() -> f32 { return LEVEL; }",
                "const NEXT = LEVEL + 1; fn level() -> f32 { return NEXT - 1; }",
                "var<private> kept = f32(LEVEL); fn level() -> f32 { return kept; }",
                "fn level() -> f32 { switch 1 { case LEVEL: { return 1; } default: { return 0; } } }",
                "alias Row = array<f32, LEVEL + 1>; struct Rows { row: Row }"
                        + " fn level() -> f32 { var r: Rows; r.row[0] = 1; var i = 1; return 1 - r.row[i]; }"
            })
    void aChoiceCompilesAgainOnlyThePassesThatReadIt(String level) {
        Effect effect = TestGpu.effect(folder, """
                        #param level: choice = low in low|high
                        #param unread: bool = false
                        #scratch sum: f32
                        #compute first over 1
                        @compute @workgroup_size(1) fn first() { sum = 10; }
                        fn pixel(p: vec2f) -> vec4f { return vec4f(sum, level(), 0, 1) / 255; }
                        """ + level).withPipeline(PipelineKind.COMPUTE);
        Frame frame = Frame.of(1, 1)
                .withInput(new Input(List.of(
                        new InputEvent.Change(1, "unread", "true"), new InputEvent.Change(2, "level", "high"))));
        long before = pipelines();
        try (Renderer renderer = new Renderer(gpu, effect)) {
            renderer.pixels(frame);
            renderer.pixels(frame.at(1));
            assertThat(pipelines() - before).isEqualTo(2);
            assertThat(Pictures.rgb(renderer.image(frame.at(2)), 0, 0)).containsExactly(10, 1, 0);
            assertThat(pipelines() - before).isEqualTo(3);
        }
    }
}
