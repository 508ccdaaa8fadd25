package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.SwellException;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedRendererTest {
    /** Its picture, and its texture, show the time. */
    private static final String CLOCK = """
            #texture face: rgba8unorm size 1, 1
            #pass tick -> face
            fn tick(p: vec2f) -> vec4f { return vec4f(frame.time / 255); }
            fn pixel(p: vec2f) -> vec4f { return textureLoad(face, vec2i(0), 0); }""";

    private final Gpu gpu = TestGpu.get();
    private final ExecutorService others = Executors.newFixedThreadPool(4);
    private Renderer renderer;

    @TempDir
    Path folder;

    @BeforeEach
    void open() {
        renderer = new Renderer(gpu, TestGpu.effect(folder, CLOCK));
    }

    @AfterEach
    void close() {
        others.close();
        renderer.close();
    }

    private static Frame at(int time) {
        return Frame.of(4, 4).at(time);
    }

    private <T> T onAnotherThread(Supplier<T> action) {
        return CompletableFuture.supplyAsync(action, others).join();
    }

    private byte drawInOneOfTheWays(int way, int time, Texture own) {
        return switch (way) {
            case 0 -> renderer.pixels(at(time))[0];
            case 1 -> renderer.draw(at(time)).readBytes()[0];
            case 2 -> (byte) renderer.measure(at(time)).frame().time();
            default -> {
                renderer.draw(at(time), own);
                yield own.readBytes()[0];
            }
        };
    }

    @Test
    void eachThreadGetsItsOwnPicture() {
        List<CompletableFuture<Void>> threads = IntStream.range(1, 5)
                .mapToObj(thread -> CompletableFuture.runAsync(
                        () -> {
                            try (Texture own = gpu.createTexture(4, 4, TextureFormat.RGBA8_UNORM)) {
                                for (int i = 0; i < 60; i++) {
                                    assertThat(drawInOneOfTheWays(i % 4, 20 * thread, own))
                                            .isEqualTo((byte) (20 * thread));
                                }
                            }
                        },
                        others))
                .toList();
        threads.forEach(CompletableFuture::join);
    }

    @Test
    void texturesStayWithTheThreadThatWasGivenThem() {
        Texture picture = renderer.draw(at(10));
        Texture face = renderer.texture("face");
        assertThat(onAnotherThread(() -> renderer.pixels(at(99))[0])).isEqualTo((byte) 99);
        assertThat(picture.readBytes()[0]).isEqualTo((byte) 10);
        assertThat(face.readBytes()[0]).isEqualTo((byte) 10);
        assertThatThrownBy(() -> renderer.texture("face")).hasMessageContaining("another thread");
        assertThat(renderer.draw(at(11)).readBytes()[0]).isEqualTo((byte) 11);
        assertThat(picture.isClosed()).isTrue();
    }

    @Test
    void aSimulationGoesOnFromATextureThatAnotherThreadKeeps() {
        try (Renderer counter = new Renderer(gpu, TestGpu.effect(folder, """
                #texture steps: r32float size 1, 1
                #pass count -> steps
                fn count(p: vec2f) -> vec4f { return textureLoad(steps, vec2i(0), 0) + 1; }
                fn pixel(p: vec2f) -> vec4f { return textureLoad(steps, vec2i(0), 0) / 255; }"""))) {
            counter.draw(at(1));
            Texture steps = counter.texture("steps");
            assertThat(onAnotherThread(() -> counter.pixels(at(2))[0])).isEqualTo((byte) 121);
            assertThat(steps.readFloats()).containsExactly(61);
        }
    }

    @Test
    void noOtherFrameComesBetweenARecordedOneAndItsSubmit() {
        try (Texture own = gpu.createTexture(4, 4, TextureFormat.RGBA8_UNORM)) {
            gpu.submit(commands -> {
                renderer.record(commands, at(10), own);
                assertThatThrownBy(() -> onAnotherThread(() -> renderer.pixels(at(99))))
                        .hasMessageContaining("not yet submitted");
            });
            assertThat(onAnotherThread(() -> renderer.pixels(at(99))[0])).isEqualTo((byte) 99);
            assertThat(own.readBytes()[0]).isEqualTo((byte) 10);
        }
    }

    @Test
    void aClosedRendererRefuses() {
        renderer.close();
        assertThatThrownBy(() -> renderer.pixels(at(1)))
                .isInstanceOf(SwellException.class)
                .hasMessageContaining("closed");
    }
}
