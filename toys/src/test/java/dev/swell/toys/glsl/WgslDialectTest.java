package dev.swell.toys.glsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.DebugMessage;
import dev.swell.webgpu.Gpu;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A tab that prints or is checked runs as WGSL. {@link LanguageTest} holds that to the language too. */
class WgslDialectTest {
    @TempDir
    Path folder;

    @Test
    void faultsAndLinesAreInTheUsersOwnWords() throws IOException {
        Files.writeString(folder.resolve("toy.common.glsl"), """
                struct Ball { vec2 centre; float radius; };
                void lift(Ball ball, vec2 p, inout float depth) {
                    depth = sqrt(ball.radius - p.x);
                    depth /= ball.centre.y;
                }""");
        Files.writeString(folder.resolve("toy.a.glsl"), """
                void mainImage(out vec4 O, vec2 U) {
                    O = vec4(U, 0, 1);
                    if (U == vec2(2.5, .5)) debugPrintf("float v1 = %.1f; // {", U);
                }""");
        Effect toy = Effect.load(Files.writeString(folder.resolve("toy.glsl"), """
                #pragma iChannel0 A
                float twice(float x) { return 2. * x; }
                void mainImage(out vec4 O, vec2 U) {
                    float weights[3] = float[](.25, .5, .75), depth;
                    int i = int(U.x);
                    lift(Ball(vec2(0, U.x - .5), 3.), U, depth);
                    debugAssert(twice(U.x) < 6.);
                    O = vec4(i < 3 ? weights[i] : 0., weights[i], texture(iChannel0, U / iResolution.xy).x / 4., 1);
                }"""));
        List<DebugMessage> messages = new ArrayList<>();
        try (Gpu gpu = Gpu.open(Renderer.gpuOptions().debug(true));
                Renderer renderer = new Renderer(gpu, toy)) {
            gpu.debugger().onMessage(messages::add);
            assertThat(Pictures.rgb(renderer.image(Frame.of(4, 1)), 1, 0)).containsExactly(128, 128, 96);
        }
        assertThat(messages)
                .map(message -> message.toString().replace(folder + "/", ""))
                .containsExactly(
                        "toy.a.glsl:3: pixel (2, 0): float v1 = (2.5, 0.5); // {",
                        "toy.common.glsl:3: `sqrt((ball.radius - p[0]))` makes a NaN: ball.radius - p[0] = -0.5; at pixel (3, 0)",
                        "toy.common.glsl:4: `depth / ball.centre[1]` makes an infinity: depth = 1.5811388, ball.centre[1] = 0.0; at pixel (0, 0)",
                        "toy.glsl:7: `twice(U[0]) < 6.0` is false: twice(U[0]) = 7.0; at pixel (3, 0)",
                        "toy.glsl:8: `weights[i]` is out of range: i = 3, the length = 3; at pixel (3, 0)");
    }

    @Test
    void withoutTheChecksAnAssertionIsPassedOverAndAWrongFormatIsRefused() throws IOException {
        String shader = "void mainImage(out vec4 O, vec2 U) {\n%s;\nO = vec4(1); }";
        Path file = Files.writeString(folder.resolve("toy.glsl"), shader.formatted("debugAssert(U.x < 0.)"));
        assertThat(Pictures.rgb(TestGpu.draw(Effect.load(file), Frame.of(1, 1)), 0, 0))
                .containsOnly(255);
        Files.writeString(file, shader.formatted("debugPrintf(\"%d\", U.x)"));
        assertThatThrownBy(() -> TestGpu.draw(Effect.load(file), Frame.of(1, 1)))
                .hasMessageStartingWith(file + ":2:")
                .hasMessageContaining("%d cannot print");
    }
}
