package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.swell.SwellException;
import dev.swell.effects.Effects;
import dev.swell.testing.Ffmpeg;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MovingImagesTest {
    /** Six seconds at ten frames a second, each four levels lighter than the last, above a black lower half. */
    private static final String COUNTER = "color=black:16x16:r=10:d=6,format=gray,geq=lum='if(lt(Y,8),4*N,0)'";

    @TempDir
    Path folder;

    @Test
    void aFilmShowsTheFrameOfEachTimeInAnyOrderAndLoops() throws IOException {
        Path film =
                Ffmpeg.make(folder.resolve("a: film é.mp4"), COUNTER, "-qp", "1", "-g", "25", "-pix_fmt", "yuv420p");
        Effect toy =
                toy("O = vec4(texture(iChannel0, vec2(.5, .9)).r, iChannelTime[0] * 40. / 255., texture(iChannel0, vec2(.1)).r, 1);")
                        .withImages(film);
        try (Renderer renderer = new Renderer(TestGpu.get(), toy)) {
            for (double time : new double[] {0, 0.3, 0.35, 0.7, 4.4, 2.6, 5.95, 6.1}) {
                int[] pixel = Pictures.rgb(renderer.image(Frame.of(1, 1).at(time)), 0, 0);
                assertThat(pixel[0]).as("at %s", time).isCloseTo(4 * ((int) (time * 10 + 1e-9) % 60), within(1));
                assertThat((double) pixel[1]).isCloseTo(time % 6 * 40, within(0.51));
                assertThat(pixel[2]).isZero();
            }
        }
        assertThat(ProcessHandle.current().children())
                .noneMatch(child -> child.info().commandLine().orElse("").contains("a: film"));
    }

    @Test
    void anyEffectTakesAFilmForItsImage() {
        Effect ripple =
                Effects.load("ripple").withImages(Ffmpeg.make(folder.resolve("film.mkv"), COUNTER, "-c:v", "ffv1"));
        assertThat(Pictures.rgb(TestGpu.draw(ripple, Frame.of(16, 16).at(3)), 8, 2)[1])
                .isCloseTo(120, within(2));
    }

    /** The tone is in the middle of bin 100. Blackman's window leaves 0.21 of its amplitude there: -59.6 dB. */
    @Test
    void musicIsASpectrumAboveAWave() throws IOException {
        Ffmpeg.make(folder.resolve("tone.wav"), "aevalsrc='0.005*sin(2*PI*t*100*44100/2048)*lt(t,2)+0.5*gt(t,3)':d=4");
        Effect toy = toy(
                "O.r = texelFetch(iChannel0, ivec2(U), 0).r; O.g = iChannelTime[0] / 5.;\n#pragma iChannel0 \"tone.wav\"\n");
        try (Renderer renderer = new Renderer(TestGpu.get(), toy)) {
            Frame frame = Frame.of(512, 2);
            BufferedImage steady = renderer.image(frame.at(1));
            assertThat(Pictures.rgb(steady, 100, 1)[0]).isCloseTo(147, within(1));
            assertThat(Pictures.rgb(steady, 110, 1)[0]).isZero();
            int[] fading = Pictures.rgb(renderer.image(frame.at(2.2)), 100, 1);
            assertThat(fading[0]).isBetween(60, 85);
            assertThat(Pictures.rgb(renderer.image(frame.at(3.5)), 7, 0)[0]).isEqualTo(192);
            assertThat(Pictures.rgb(renderer.image(frame.at(6.2)), 100, 1)).isEqualTo(fading);
        }
    }

    @Test
    void aFileThatIsNoFilmIsNamed() throws IOException {
        Effect toy =
                toy("O = texture(iChannel0, U);").withImages(Files.writeString(folder.resolve("no.webm"), "<html>"));
        assertThatThrownBy(() -> TestGpu.draw(toy, Frame.of(1, 1)))
                .isInstanceOf(SwellException.class)
                .hasMessageContaining("no.webm: ffmpeg finds no video");
    }

    private Effect toy(String body) throws IOException {
        return Effect.load(
                Files.writeString(folder.resolve("toy.glsl"), "void mainImage(out vec4 O, vec2 U) {" + body + "}"));
    }
}
