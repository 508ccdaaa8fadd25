package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.Effects;
import dev.swell.host.input.Input;
import dev.swell.host.input.Ripple;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureImages;
import dev.swell.webgpu.TextureViewDescriptor;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** An effect as a part: in the caller's encoder, onto the caller's views, over the caller's textures. */
class InsideYourFrameTest {
    private static final String CLOCK = "fn pixel(p: vec2f) -> vec4f { return vec4f(frame.time / 255); }";
    private static final String COUNTER = """
            #texture steps: r32float size 1, 1
            #pass count -> steps
            fn count(p: vec2f) -> vec4f { return textureLoad(steps, vec2i(0), 0) + f32(frame.index); }
            fn pixel(p: vec2f) -> vec4f { return textureLoad(steps, vec2i(0), 0); }""";

    /** With no optional feature, as a game may open it. */
    private final Gpu gpu = Gpu.open();

    @TempDir
    Path folder;

    @AfterEach
    void closeDevice() {
        gpu.close();
    }

    private Renderer renderer(String wgsl) {
        return new Renderer(gpu, TestGpu.effect(folder, wgsl));
    }

    private static void clear(CommandEncoder commands, Texture texture, double level) {
        commands.renderPass(
                new RenderPassDescriptor(new ColorAttachment(texture).clear(level, level, level, 1)), _ -> {});
    }

    @Test
    void framesInOneSubmitEachGetTheirOwnTimeAndView() {
        Texture layers = gpu.createTexture(new TextureDescriptor(1, 1, TextureFormat.R8_UNORM).depthOrArrayLayers(4));
        int[] times = {7, 9, 3, 7};
        try (Renderer renderer = renderer(CLOCK)) {
            gpu.submit(commands -> {
                for (int i = 0; i < times.length; i++) {
                    var layer = new TextureViewDescriptor().arrayLayers(i, 1);
                    renderer.record(commands, Frame.of(1 + i % 2, 1).at(times[i]), layers.createView(layer));
                }
            });
        }
        assertThat(layers.readBytes()).containsExactly(times);
    }

    @Test
    void aDrawInsideASubmitComesAfterTheClearBeforeIt() {
        Texture target = gpu.createTexture(1, 1, TextureFormat.R8_UNORM);
        try (Renderer renderer = renderer(CLOCK)) {
            gpu.submit(commands -> {
                clear(commands, target, 1);
                renderer.draw(Frame.of(1, 1).at(5), target);
            });
        }
        assertThat(target.readBytes()).containsExactly(5);
    }

    @Test
    void aRecordedSimulationTakesEveryStepEvenAfterAFailedSubmit() {
        Texture early = gpu.createTexture(1, 1, TextureFormat.R32_FLOAT);
        Texture late = gpu.createTexture(1, 1, TextureFormat.R32_FLOAT);
        Frame frame = Frame.of(1, 1);
        try (Renderer renderer = renderer(COUNTER)) {
            assertThatThrownBy(() -> renderer.texture("steps")).hasMessageContaining("no frame has drawn");
            assertThatIllegalStateException()
                    .isThrownBy(() -> gpu.submit(commands -> {
                        renderer.record(commands, frame.at(2 / 60.0), early);
                        throw new IllegalStateException();
                    }));
            gpu.submit(commands -> {
                renderer.record(commands, frame.at(4 / 60.0), early);
                renderer.record(commands, frame.at(100 / 60.0), late);
            });
            assertThat(early.readFloats()).containsExactly(10);
            assertThat(late.readFloats()).containsExactly(5050);
            assertThat(renderer.texture("steps").readFloats()).containsExactly(5050);
            assertThatThrownBy(() -> renderer.texture("step")).hasMessageContaining("did you mean 'steps'");
        }
    }

    @ParameterizedTest
    @CsvSource({"RENDER, RGBA32_FLOAT, 0", "COMPUTE, RGBA32_FLOAT, 0", "COMPUTE, RGBA16_FLOAT, 0.0002"})
    void aFloatTargetKeepsRangeAndPrecisionAndAlphaIfAsked(PipelineKind pipeline, TextureFormat format, float error)
            throws IOException {
        Texture target = gpu.createTexture(3, 1, format);
        Path toy = Files.writeString(
                folder.resolve("toy.glsl"), "void mainImage(out vec4 c, vec2 p) { c = vec4(40, -2, 0.1234, 0.25); }");
        Effect plain = TestGpu.effect(folder, "fn pixel(p: vec2f) -> vec4f { return vec4f(40, -2, 0.1234, 0.25); }");
        for (Effect effect : List.of(plain, Effect.load(toy))) {
            for (boolean alpha : new boolean[] {false, true}) {
                try (Renderer renderer =
                        new Renderer(gpu, effect.withPipeline(pipeline).withAlpha(alpha))) {
                    renderer.draw(Frame.of(3, 1), target);
                    assertThat(target.region().rectangle(2, 0, 1, 1).readFloats())
                            .containsExactly(new float[] {40, -2, 0.1234f, alpha ? 0.25f : 1}, within(error));
                    assertThat(renderer.image(Frame.of(1, 1)).getRGB(0, 0)).isEqualTo(alpha ? 0x40ff001f : 0xffff001f);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"RGBA8_UNORM", "BGRA8_UNORM_SRGB", "RGBA32_FLOAT"})
    void aLiveImageIsWhatTheCommandsBeforeItDrewWithMipmaps(TextureFormat format) {
        Texture scene = gpu.createTexture(4, 4, format);
        try (Renderer renderer = renderer("""
                #include <color>
                #image photo: linear
                fn pixel(p: vec2f) -> vec4f { return vec4f(to_srgb(textureLoad(photo, vec2i(0), 2).rgb), 1); }""")) {
            long created = 0;
            for (float level : new float[] {0.2f, 0.6f, format == TextureFormat.RGBA32_FLOAT ? 3 : 1}) {
                gpu.submit(commands -> {
                    clear(commands, scene, level);
                    renderer.record(commands, Frame.of(4, 4).withImage(scene), scene);
                });
                assertThat(scene.readFloats()[0]).isCloseTo(level, within(0.008f));
                created = created == 0 ? gpu.objectsCreated() : created;
            }
            assertThat(gpu.objectsCreated()).isEqualTo(created);
        }
    }

    @Test
    void ripplesOverALiveTextureAreThoseOverTheSameImage() {
        BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 64 * 64; i++) {
            image.setRGB(i % 64, i / 64, ((i % 64 * 4) << 16) | ((i / 64 * 4) << 8) | (i / 8 % 2 * 200));
        }
        Frame frame = Frame.of(64, 64).at(0.5).withInput(new Input(List.of(new Ripple(0.5, 0.5, 0, 2))));
        Texture live = TextureImages.toTexture(gpu, TextureFormat.RGBA8_UNORM, image);
        try (Renderer renderer = new Renderer(gpu, Effects.load("ripple"))) {
            BufferedImage rippled = renderer.image(frame.withImage(live));
            assertThat(Pictures.compare(
                                    rippled, TestGpu.draw(Effects.load("ripple").withImage(image), frame))
                            .max())
                    .isLessThanOrEqualTo(1);
            assertThat(Pictures.compare(rippled, image).max()).isGreaterThan(50);
        }
        assertThatThrownBy(() -> frame.withImage(gpu.createTexture(1, 1, TextureFormat.DEPTH32_FLOAT)))
                .hasMessageContaining("holds no colours");
    }
}
