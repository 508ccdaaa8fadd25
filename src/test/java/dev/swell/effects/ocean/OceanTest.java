package dev.swell.effects.ocean;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.internal.scenery.Octave;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.PipelineKind;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.testing.Pictures;
import dev.swell.testing.Reference;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OceanTest {
    /** Time, and the pointer from 0 to 1: high and low views, from all sides. */
    private static final double[][] VIEWS = {
        {3, 0, 0}, {0, 0.5, 0.5}, {7.7, 0.2, 1}, {21, 0.8, 0.25}, {60, 0.35, 0.75}, {12.5, 1, 0.1}, {33, 0.6, 0.9}
    };

    private static Frame frame(double[] view) {
        return Frame.of(208, 144).at(view[0]).withInput(new Input(List.of(new InputEvent.Move(0, view[1], view[2]))));
    }

    private static void assertAlike(Effect first, Effect second, double decibels) {
        try (Renderer a = new Renderer(TestGpu.get(), first);
                Renderer b = new Renderer(TestGpu.get(), second)) {
            for (double[] view : VIEWS) {
                assertThat(Pictures.compare(a.image(frame(view)), b.image(frame(view)))
                                .psnr())
                        .as("dB at %s", Arrays.toString(view))
                        .isGreaterThanOrEqualTo(decibels);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"RENDER", "COMPUTE"})
    void classicMatchesTheOriginal(PipelineKind pipeline) {
        Effect original = Effect.load(Reference.file("ocean.wgsl"));
        assertAlike(
                Ocean.effect().with("noise", "classic").withPipeline(pipeline), original.withPipeline(pipeline), 40);
    }

    @Test
    void shortcutsCannotBeSeen() {
        assertAlike(Ocean.effect(), Ocean.effect().with("shortcuts", false), 40);
    }

    /** Only in a large picture are the scouts close enough for most pixels to go by them. */
    @Test
    void norCanTheyInALargePictureOfTheHardestView() {
        Frame frame = Frame.of(960, 540).at(7.7).withInput(new Input(List.of(new InputEvent.Move(0, 0.2, 1))));
        BufferedImage plain = TestGpu.draw(Ocean.effect().with("shortcuts", false), frame);
        assertThat(Pictures.compare(TestGpu.draw(Ocean.effect(), frame), plain).psnr())
                .isGreaterThanOrEqualTo(40);
    }

    @Test
    void bothPipelinesDrawTheSameSea() {
        assertAlike(
                Ocean.effect().withPipeline(PipelineKind.RENDER),
                Ocean.effect().withPipeline(PipelineKind.COMPUTE),
                55);
    }

    @Test
    void motionIsAsSmoothAfterAMillionSeconds() {
        try (Renderer renderer = new Renderer(TestGpu.get(), Ocean.effect())) {
            DoubleFunction<double[]> changes = start -> IntStream.range(0, 6)
                    .mapToDouble(step -> Pictures.compare(
                                    renderer.image(Frame.of(160, 120).at(start + step / 60.0)),
                                    renderer.image(Frame.of(160, 120).at(start + (step + 1) / 60.0)))
                            .mean())
                    .toArray();
            double early = changes.apply(3)[0];
            double[] late = changes.apply(1e6);
            assertThat(late[0]).isBetween(early / 2, early * 2);
            assertThat(Arrays.stream(late).boxed())
                    .allSatisfy(change -> assertThat(change).isCloseTo(late[0], within(0.15 * late[0])));
        }
    }

    /** Drops the ocean's own rays straight down, and reads the height of each hit from the red and green levels. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 3, 1e6})
    void javaKnowsTheHeightOfTheDrawnWater(double time, @TempDir Path folder) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("main/wgsl/ocean"))) {
            for (Path file : files.toList()) {
                Files.writeString(
                        folder.resolve(file.getFileName().toString()),
                        Files.readString(file).replace("fn pixel(", "fn unused("));
            }
        }
        Effect probe = TestGpu.effect(folder, """
                #include "ocean.wgsl"
                fn pixel(p: vec2f) -> vec4f {
                    let level = (2 - trace_water(vec3f(p.x * 3 - 40, 2, p.y * 3 - 40), vec3f(0, -1, 0), MISS) + 0.5) * 255;
                    return vec4f(floor(level) / 255, fract(level), 0, 1);
                }""").withDriver(() -> Ocean::update);
        BufferedImage heights = TestGpu.draw(probe, Frame.of(24, 24).at(time));
        for (int y = 0; y < 24; y++) {
            for (int x = 0; x < 24; x++) {
                int[] levels = Pictures.rgb(heights, x, y);
                assertThat((levels[0] + levels[1] / 255.0) / 255 - 0.5)
                        .isCloseTo(height((x + 0.5) * 3 - 40, (y + 0.5) * 3 - 40, time), within(0.001));
            }
        }
    }

    @Test
    void theLibrarysWavesAreTheOceans(@TempDir Path folder) {
        double height = height(1.5, -2.5, 7);
        Effect probe = TestGpu.effect(folder, """
                #include <waves>
                fn pixel(p: vec2f) -> vec4f { return vec4f(wave_height(vec3f(1.5, %s, -2.5), 7, 5) + 0.5); }
                """.formatted(height));
        assertThat(Pictures.rgb(TestGpu.draw(probe, Frame.of(1, 1)), 0, 0)[0] / 255.0 - 0.5)
                .isCloseTo(height, within(0.003));
    }

    /** Returns the height of the water that {@code noise=stable} draws, at a place and time. */
    private static double height(double x, double z, double time) {
        // The waves are a function of y too, so the surface is a root, which bisection finds.
        double above = Ocean.CREST_HEIGHT;
        double below = Ocean.CREST_HEIGHT - 1;
        while (above - below > 1e-7) {
            Vector3d point = new Vector3d(x, (above + below) / 2, z);
            double troughs = 0;
            for (Octave octave : Ocean.SHAPE.reversed()) {
                troughs = (troughs + Math.abs(octave.noise(point, time))) / 2;
            }
            if (point.y > Ocean.CREST_HEIGHT - troughs) {
                above = point.y;
            } else {
                below = point.y;
            }
        }
        return above;
    }
}
