package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.SwellException;
import dev.swell.testing.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The host with only what it needs, which is what this module's tests run with. */
class HostAloneTest {
    @TempDir
    Path folder;

    @Test
    void aModuleDrawsAnEffectWithNoWindowCommandOrOtherFormat() throws IOException {
        ProcessBuilder program = Child.module(folder, "dev.swell.host", """
                Effect effect = Effect.load(Main.class, "tint.wgsl").with("tint", "#ff8000");
                try (var gpu = Renderer.openGpu(); var renderer = new Renderer(gpu, effect)) {
                    System.out.printf("%x", renderer.image(Frame.of(8, 8)).getRGB(4, 4));
                }""");
        Files.writeString(folder.resolve("classes/app/tint.wgsl"), """
                #include <color>
                #param tint: linear_color = #000000
                fn pixel(p: vec2f) -> vec4f { return vec4f(to_srgb(params.tint), 1); }
                """);
        assertThat(String.join(" ", program.command())).doesNotContain("lwjgl", "picocli", "fontbox", "/toys/");
        Child.Result result = Child.run(program);
        assertThat(result.out()).as(result.err()).isEqualTo("ffff8000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            toy.glsl | void mainImage(out vec4 c, in vec2 p) { c = vec4(1); }
            toy.FRAG | #define ONE 1
            toy.json | {"Shader": {}}
            toy.wgsl | @compute @workgroup_size(1) fn draw() { textureStore(screen, vec2u(0), vec4f(1)); }
            """)
    void anotherSitesShaderNamesTheArtifactToAdd(String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        assertThatThrownBy(() -> Effect.load(file))
                .isInstanceOf(SwellException.class)
                .hasMessageContainingAll(name, "dev.swell:swell-toys");
    }
}
