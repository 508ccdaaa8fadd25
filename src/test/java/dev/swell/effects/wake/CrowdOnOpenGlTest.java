package dev.swell.effects.wake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.effects.Effects;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.Ripple;
import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Gpu;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrowdOnOpenGlTest {
    private static final Frame FRAME = Frame.of(160, 90).at(3).withInput(new Input(Ripple.spread(5000, 3)));

    /** Draws the frame into the file that the argument names. */
    public static final class Program {
        private Program() {}

        public static void main(String[] arguments) {
            try (Gpu gpu = Renderer.openGpu();
                    Renderer renderer = new Renderer(gpu, Effects.load("wake"))) {
                Pictures.write(renderer.image(FRAME), Path.of(arguments[0]));
                System.out.print(gpu.adapter().backend());
            }
        }
    }

    @Test
    void aCrowdLooksAsItDoesOnVulkan(@TempDir Path folder) {
        Path png = folder.resolve("crowd.png");
        Child.Result result = Child.run(Child.withNoVulkan(Child.java(Program.class, png.toString())));
        assertThat(result.out()).as(result.err()).isEqualTo("OPENGL");
        assertThat(Pictures.compare(Pictures.read(png), TestGpu.draw(Effects.load("wake"), FRAME))
                        .psnr())
                .isGreaterThan(50);
    }
}
