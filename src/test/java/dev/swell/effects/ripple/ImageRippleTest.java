package dev.swell.effects.ripple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.input.Ripple;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImageRippleTest {
    private static final int RED = 0xc00000;
    private static final int GREEN = 0x00c000;
    private static final int BLUE = 0x0000c0;

    private static Effect gallery() {
        return Effects.load("ripple")
                .withImage(Pictures.solid(4, 4, RED))
                .withImage(Pictures.solid(4, 4, GREEN))
                .withImage(Pictures.solid(4, 4, BLUE));
    }

    private static int corner(Renderer renderer, double time, InputEvent... events) {
        return renderer.image(Frame.of(32, 32).at(time).withInput(new Input(List.of(events))))
                        .getRGB(0, 0)
                & 0xffffff;
    }

    @Test
    void aCalmFrameIsThePhoto() {
        BufferedImage photo = new BufferedImage(67, 41, BufferedImage.TYPE_INT_RGB);
        photo.setRGB(0, 0, 67, 41, new Random(1).ints(67 * 41).toArray(), 0, 67);
        assertThat(Pictures.compare(TestGpu.draw(Effects.load("ripple").withImage(photo), Frame.of(67, 41)), photo)
                        .max())
                .isZero();
    }

    @Test
    void aSquareImageCoversAWidePictureAndRingsAreRound() {
        BufferedImage stripes = Pictures.solid(90, 90, RED);
        stripes.setRGB(0, 30, 90, 30, new int[90 * 30], 0, 90);
        Input click = new Input(List.of(new InputEvent.Press(0, 0.5, 0.5, Button.LEFT)));
        Effect effect = Effects.load("ripple").withImage(stripes).with("refraction", 0);
        BufferedImage image = TestGpu.draw(effect, Frame.of(183, 61).at(0.4).withInput(click));
        assertThat(image.getRGB(0, 2) & 0xffffff)
                .as("only the middle third of the image shows")
                .isZero();
        assertThat(IntStream.range(1, 28)
                        .map(step -> Pictures.rgb(image, 91 + step, 30)[1])
                        .max()
                        .orElseThrow())
                .isGreaterThan(80);
        for (int step = 1; step < 28; step++) {
            assertThat(Pictures.rgb(image, 91 + step, 30)[1])
                    .isCloseTo(Pictures.rgb(image, 91, 30 - step)[1], within(1));
        }
    }

    @Test
    void aRippleLooksTheSameAfterAMillionSeconds() {
        try (Renderer renderer = new Renderer(TestGpu.get(), gallery().with("interval", 0))) {
            DoubleFunction<BufferedImage> born = birth -> renderer.image(
                    Frame.of(96, 64).at(birth + 0.31).withInput(new Input(List.of(new Ripple(0.4, 0.6, birth, 0.95)))));
            assertThat(Pictures.compare(born.apply(0), born.apply(1e6 - 0.1)).max())
                    .isLessThanOrEqualTo(1);
        }
    }

    @Test
    void aRippleRetiresOnlyWhenItCannotBeSeen() {
        Effect effect =
                Effects.load("ripple").withImage(Pictures.solid(2, 2, 0)).with("decay", 0);
        Frame frame = Frame.of(96, 32).withInput(new Input(List.of(new Ripple(0, 0, 0, 0.95))));
        double lifetime = RingShape.of(effect.settings(), frame).lifetime();
        try (Renderer renderer = new Renderer(TestGpu.get(), effect)) {
            BufferedImage calm = Pictures.solid(96, 32, 0);
            assertThat(Pictures.compare(renderer.image(frame.at(lifetime - 1)), calm)
                            .max())
                    .isGreaterThan(50);
            assertThat(Pictures.compare(renderer.image(frame.at(lifetime - 0.001)), calm)
                            .max())
                    .isZero();
        }
    }

    @Test
    void theTimerAndTheKeysMoveThroughTheGallery() {
        try (Renderer renderer = new Renderer(TestGpu.get(), gallery())) {
            assertThat(corner(renderer, 7.9)).isEqualTo(RED);
            assertThat(corner(renderer, 15)).isEqualTo(GREEN);
            assertThat(corner(renderer, 8 * 300_002 + 7)).isEqualTo(BLUE);
            assertThat(corner(renderer, 8.5, new InputEvent.KeyDown(1, Key.LEFT)))
                    .isEqualTo(BLUE);
            assertThat(corner(renderer, 16, new InputEvent.KeyDown(1, Key.RIGHT)))
                    .isEqualTo(BLUE);
            assertThat(corner(renderer, 99, new InputEvent.Change(1, "interval", "0")))
                    .isEqualTo(RED);
        }
    }

    @Test
    void aChangeCrossFadesAndDropsARipple() {
        BufferedImage halfway = TestGpu.draw(gallery(), Frame.of(192, 64).at(8.6));
        int[] edge = Pictures.rgb(halfway, 0, 0);
        assertThat(edge[0]).isBetween(130, 150).isCloseTo(edge[1], within(1));
        assertThat(edge[2]).isZero();
        assertThat(IntStream.range(0, 192)
                        .map(x -> Pictures.rgb(halfway, x, 30)[2])
                        .max()
                        .orElseThrow())
                .isGreaterThan(50);
    }

    @Test
    void anOpenedImageJoinsTheGallery(@TempDir Path folder) {
        InputEvent open =
                new InputEvent.Open(1, Pictures.write(Pictures.solid(3, 3, 0x808080), folder.resolve("a.png")));
        try (Renderer renderer = new Renderer(TestGpu.get(), gallery())) {
            assertThat(corner(renderer, 8, open)).isEqualTo(0x808080);
            assertThat(corner(renderer, 16, open)).isEqualTo(RED);
        }
    }

    @Test
    void withNoImageThereIsAGeneratedOne() {
        BufferedImage image = TestGpu.draw(Effects.load("ripple"), Frame.of(64, 40));
        assertThat(Arrays.stream(image.getRGB(0, 0, 64, 40, null, 0, 64))
                        .distinct()
                        .count())
                .isGreaterThan(2000);
    }
}
