package dev.swell.toys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.PipelineKind;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Whole shaders in the styles that people paste. Beside each is the picture that WebGL 2 drew of it, in Chromium on
 * SwiftShader, with iTime 2 and iFrame 120.
 */
class PastedShadersTest {
    @ParameterizedTest
    @CsvSource({
        "tunnel.glsl,COMPUTE",
        "oneline.glsl,RENDER",
        "terse.glsl,COMPUTE",
        "bits.frag,RENDER",
        "scene.glsl,RENDER",
        "clouds.frag,RENDER",
        "corners.glsl,RENDER"
    })
    void drawsWhatABrowserDraws(String name, PipelineKind pipeline) throws IOException {
        Effect toy = Effect.load(getClass(), "pasted/" + name).withPipeline(pipeline);
        Pictures.Difference difference = Pictures.compare(
                TestGpu.draw(toy, Frame.of(128, 72).at(2)),
                ImageIO.read(getClass().getResource("pasted/" + name + ".png")));
        assertThat(difference.psnr()).isGreaterThan(50);
    }
}
