package dev.swell.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.ShaderException;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.ValidationException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A pipeline follows the saves of its files. */
@Timeout(60)
class WatchTest {
    private static final String MAIN = """
            #include "paint.wgsl"
            @vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
                return vec4f(vec2f(vec2(i & 1, i >> 1)) * 4 - 1, 0, 1);
            }
            @fragment fn shade() -> @location(0) vec4f { return vec4f(0, 0, paint() / 255, 1); }
            """;

    /** What is saved as the included file, or nothing to delete it, and the blue and the error that must come of it. */
    private record Save(String text, int blue, String error) {}

    @TempDir
    private Path folder;

    private static String paint(String uniform, int blue) {
        return "@group(0) @binding(0) var<uniform> %1$s: f32;\nfn paint() -> f32 { return %1$s * %2$s; }"
                .formatted(uniform, blue);
    }

    private Path save(String name, String text) {
        try {
            Files.deleteIfExists(folder.resolve(name));
            return text.isEmpty() ? folder : Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Canvas open() {
        return Canvas.open(new CanvasOptions().size(1, 1).srgb(false).headless(folder.resolve("last.png"), 1_000_000));
    }

    private Supplier<RenderPipeline> watch(Canvas canvas) {
        return canvas.watch(
                ShaderSource.load(save("main.wgsl", MAIN)),
                shader -> canvas.gpu()
                        .createRenderPipeline(new RenderPipelineDescriptor(shader).target(canvas.format())));
    }

    @Test
    void theLastGoodPipelineStaysThroughEveryKindOfBadSave() {
        Path part = save("paint.wgsl", paint("gain", 10));
        Deque<Save> saves = new ArrayDeque<>(List.of(
                new Save(paint("gain", 10), 10, ""),
                new Save(paint("gain", 20), 20, ""),
                new Save("\nfn paint() -> f32 { return oops; }", 20, part + ":2:28: "),
                new Save("", 20, "main.wgsl:1:1: cannot read " + part),
                new Save(paint("gain", 30), 30, ""),
                new Save(paint("renamed", 40), 30, "'gain'"),
                new Save(paint("gain", 50), 50, "")));
        Map<String, Long> before = Gpu.liveHandles();
        try (Canvas canvas = open()) {
            Supplier<RenderPipeline> pipeline = watch(canvas);
            canvas.run(frame -> {
                frame.renderPass(pass ->
                        pass.setPipeline(pipeline.get()).bind("gain", 1f).draw(3));
                int blue = frame.texture().readInts()[0] & 0xff;
                assertThat(blue).isIn(10, 20, 30, 50);
                Save awaited = saves.getFirst();
                String error = canvas.shaderError();
                if (blue == awaited.blue()
                        && (awaited.error().isEmpty() ? error.isEmpty() : error.contains(awaited.error()))) {
                    saves.removeFirst();
                    if (saves.isEmpty()) {
                        canvas.stop();
                    } else {
                        save("paint.wgsl", saves.getFirst().text());
                    }
                }
            });
            assertThat(saves).isEmpty();
            canvas.gpu().waitIdle();
            assertThat(Gpu.liveHandles().get("renderPipelines") - before.getOrDefault("renderPipelines", 0L))
                    .isEqualTo(1);
        }
        assertThat(Gpu.liveHandles()).isEqualTo(before);
    }

    @Test
    void withNoGoodPipelineToKeepAMistakeIsThrown() {
        try (Canvas canvas = open()) {
            assertThatThrownBy(() -> watch(canvas)).isInstanceOf(ShaderException.class);
            save("paint.wgsl", paint("renamed", 1));
            Supplier<RenderPipeline> pipeline = watch(canvas);
            assertThatThrownBy(() -> canvas.run(frame -> frame.renderPass(
                            pass -> pass.setPipeline(pipeline.get()).bind("gain", 1f))))
                    .isInstanceOf(ValidationException.class);
        }
    }
}
