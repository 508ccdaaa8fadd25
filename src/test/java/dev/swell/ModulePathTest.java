package dev.swell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModulePathTest {
    @Test
    void aModuleThatRequiresSwellExportsABuiltInEffectAndAShadertoyWithItsFont(@TempDir Path folder)
            throws IOException {
        Files.writeString(folder.resolve("toy.glsl"), """
                #pragma iChannel0 texture "08b42b43.png"
                void mainImage(out vec4 c, in vec2 p) { c = texture(iChannel0, p / iResolution.xy).rrrr; }
                """);
        ProcessBuilder program = Child.module(folder, "dev.swell", """
                for (Effect effect : java.util.List.of(dev.swell.effects.Effects.load("ripple"), Effect.load(java.nio.file.Path.of("toy.glsl")))) {
                    try (var gpu = Renderer.openGpu(); var renderer = new Renderer(gpu, effect)) {
                        dev.swell.export.Export.to(java.nio.file.Path.of(effect.name() + ".png")).write(renderer, Frame.of(64, 64));
                    }
                }""");
        Child.Result result = Child.run(program.directory(folder.toFile()));
        assertThat(result.status()).as(result.err()).isZero();
        for (String name : List.of("ripple.png", "toy.png")) {
            int[] colors = ImageIO.read(folder.resolve(name).toFile()).getRGB(0, 0, 64, 64, null, 0, 64);
            assertThat(IntStream.of(colors).distinct().count()).as(name).isGreaterThan(20);
        }
    }
}
