package dev.swell.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The canvas with no window. The window's tests are with the demo's, whose virtual desktop they share. */
class HeadlessTest {
    private static final String ORANGE = """
            @vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
                return vec4f(vec2f(vec2(i & 1, i >> 1)) * 4 - 1, 0, 1);
            }
            @fragment fn shade() -> @location(0) vec4f { return vec4f(1, 0.2, 0, 0); }
            """;

    @TempDir
    private Path folder;

    private CanvasOptions headless(String name, int frames) {
        return new CanvasOptions().size(5, 3).headless(folder.resolve(name), frames);
    }

    private int rgb(String name) throws IOException {
        return ImageIO.read(folder.resolve(name).toFile()).getRGB(4, 2);
    }

    @ParameterizedTest
    @CsvSource({"true, ffff7c00", "false, ffff3300"})
    void eachFrameOfASequenceStartsBlackAndIsWrittenOpaque(boolean srgb, String argb) throws IOException {
        try (Canvas canvas = Canvas.open(headless("new/100% é-%02d.png", 3).srgb(srgb))) {
            RenderPipeline orange = canvas.gpu().createRenderPipeline(ORANGE, canvas.format());
            canvas.run(frame -> {
                if (frame.index() == 1) {
                    frame.renderPass(pass -> pass.setPipeline(orange).draw(3));
                }
            });
        }
        assertThat(folder.resolve("new").toFile().list()).hasSize(3);
        assertThat(Integer.toHexString(rgb("new/100% é-01.png"))).isEqualTo(argb);
        assertThat(rgb("new/100% é-02.png")).isEqualTo(0xff000000);
    }

    @Test
    void framesAreASixtiethApartAndMakeNoObjects() {
        List<CanvasFrame> frames = new ArrayList<>();
        List<Long> objects = new ArrayList<>();
        Gpu gpu;
        try (Canvas canvas = Canvas.open(headless("last.png", 31))) {
            gpu = canvas.gpu();
            canvas.run(frame -> {
                Texture depth = frame.attachment(TextureFormat.DEPTH32_FLOAT);
                assertThat(List.of(depth.width(), depth.height())).containsExactly(5, 3);
                frames.add(frame);
                objects.add(gpu.objectsCreated());
            });
        }
        assertThat(frames.getFirst().time()).isZero();
        assertThat(frames.getLast().time()).isCloseTo(0.5, within(1e-12));
        assertThat(objects).hasSize(31).containsOnly(objects.getFirst());
        assertThat(folder.toFile().list()).containsExactly("last.png");
        assertThat(gpu.isClosed()).isTrue();
    }

    @Test
    void postedEventsAreInputAndEscapeStops() {
        List<String> seen = new ArrayList<>();
        try (Canvas canvas = Canvas.open(headless("last.png", 100))) {
            canvas.onKey(Key.W, () -> seen.add("w"));
            canvas.post(new CanvasEvent.KeyDown(Key.W));
            canvas.post(new CanvasEvent.PointerDown(2, 1, PointerButton.RIGHT, 1));
            canvas.run(frame -> {
                seen.add(canvas.isDown(Key.W) + " " + canvas.isDown(PointerButton.RIGHT) + " " + canvas.pointerX());
                canvas.post(frame.index() == 0 ? new CanvasEvent.KeyUp(Key.W) : new CanvasEvent.KeyDown(Key.ESCAPE));
            });
        }
        assertThat(seen).containsExactly("w", "true true 2.0", "false true 2.0");
        assertThat(folder.resolve("last.png")).exists();
    }

    @Test
    void anInterruptStopsTheLoopAndIsKept() {
        List<Boolean> waits = new ArrayList<>();
        try (Canvas canvas = Canvas.open(headless("last.png", 100))) {
            canvas.run(_ -> {
                Thread.currentThread().interrupt();
                waits.add(canvas.await(CompletableFuture.failedFuture(new IOException())));
            });
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(waits).containsExactly(true);
    }

    @Test
    void aMistakeNamesItsCure() throws IOException {
        assertThatThrownBy(() -> headless("a.jpg", 1)).hasMessageContaining("must end in .png");
        assertThatThrownBy(() -> headless("a.png", 0)).hasMessageContaining("at least 1 frame");
        Files.writeString(folder.resolve("file"), "kept");
        try (Canvas canvas = Canvas.open(headless("file/a.png", 1))) {
            assertThatThrownBy(CompletableFuture.runAsync(() -> canvas.setTitle("x"))::join)
                    .hasMessageContaining("the thread that opened it");
            assertThatThrownBy(() -> canvas.run(_ -> canvas.close())).hasMessageContaining("call stop");
            assertThatThrownBy(() -> canvas.run(_ -> {}))
                    .isInstanceOf(CanvasException.class)
                    .hasMessageContaining("cannot write");
        }
    }
}
