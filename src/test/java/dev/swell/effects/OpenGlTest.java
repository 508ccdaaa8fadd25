package dev.swell.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Gpu;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With no Vulkan driver the effects are drawn through OpenGL, and look as they do on Vulkan. */
class OpenGlTest {
    private static final Frame FRAME = Frame.of(128, 72).at(2);

    /** Draws the effects that the arguments name into the working folder. */
    public static final class Program {
        private Program() {}

        public static void main(String[] names) {
            try (Gpu gpu = Renderer.openGpu()) {
                Renderer.openGpu().close(); // Devices share a context, and closing one must not blind the other.
                for (String name : names) {
                    try (Renderer renderer = new Renderer(gpu, load(name))) {
                        Pictures.write(renderer.image(FRAME), Path.of(name + ".png"));
                    }
                }
                assertThatThrownBy(() -> gpu.createShaderModule("@group(0) @binding(0) var<uniform> turn: mat2x2f;"))
                        .hasMessageContaining("OpenGL backend cannot lay out");
                System.out.println(gpu.adapter().backend());
            }
        }
    }

    private static Effect load(String name) {
        return Effects.names().contains(name) ? Effects.load(name) : Effect.load(Path.of(name));
    }

    @Test
    void eachEffectAndASimulationMatchVulkans(@TempDir Path folder) throws IOException {
        Path simulation = Files.writeString(folder.resolve("count.wgsl"), """
                #texture steps: r32float
                #pass count -> steps
                fn count(p: vec2f) -> vec4f { return textureLoad(steps, vec2i(p), 0) + p.x / 128; }
                fn pixel(p: vec2f) -> vec4f { return vec4f(textureLoad(steps, vec2i(p), 0).x / 121, 0.5, 0, 1); }
                """);
        List<String> names = Stream.concat(Effects.names().stream(), Stream.of(simulation.toString()))
                .toList();
        Child.Result result = Child.run(Child.withNoVulkan(Child.java(Program.class, names.toArray(String[]::new)))
                .directory(folder.toFile()));
        assertThat(result.out()).as(result.err()).isEqualTo("OPENGL\n");
        assertThat(names)
                .allSatisfy(name -> assertThat(Pictures.compare(
                                        Pictures.read(folder.resolve(name + ".png")), TestGpu.draw(load(name), FRAME))
                                .psnr())
                        .as("dB of %s", name)
                        .isGreaterThan(40));
    }
}
