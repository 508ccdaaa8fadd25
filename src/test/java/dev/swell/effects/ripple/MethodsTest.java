package dev.swell.effects.ripple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.PipelineKind;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.Ripple;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way of summing ripples, against the plain loop and against double precision. */
class MethodsTest {
    private static final double NOW = 3;

    /** Sharp checks of four pixels over a gradient, on which a wrong shift shows. */
    private static BufferedImage checks() {
        BufferedImage image = new BufferedImage(320, 200, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < 200; y++) {
            for (int x = 0; x < 320; x++) {
                image.setRGB(x, y, ((x * 255 / 320) << 16) | (y << 8) | ((x / 4 + y / 4) % 2 * 200));
            }
        }
        return image;
    }

    private static Effect with(Effect effect, String settings) {
        Effect changed = effect;
        for (String setting : settings.split(" ", -1)) {
            changed = changed.with(setting.split("=", -1)[0], setting.split("=", -1)[1]);
        }
        return changed;
    }

    private static List<Ripple> ripples(String kind, int count) {
        Random random = new Random(7);
        double amplitude = 0.95 * Math.min(1, Math.sqrt(12.0 / count));
        return switch (kind) {
            case "spread" -> Ripple.spread(count, NOW);
            case "clustered" ->
                Stream.generate(() -> new Ripple(
                                0.3 + 0.01 * random.nextDouble(),
                                0.6 + 0.01 * random.nextDouble(),
                                NOW - 0.6 * random.nextDouble(),
                                amplitude))
                        .limit(count)
                        .toList();
            case "newborn" ->
                Stream.generate(() -> new Ripple(
                                random.nextDouble(), random.nextDouble(), NOW - 0.05 * random.nextDouble(), amplitude))
                        .limit(count)
                        .toList();
            default ->
                List.of(
                        new Ripple(0, 0, 2.96, 0.95),
                        new Ripple(1, 1, 2.9, 0.95),
                        new Ripple(1, 0.5, 3, 0.95),
                        new Ripple(0.5, 0, 2.8, 0.95));
        };
    }

    @ParameterizedTest
    @CsvSource({"333,217,RENDER,speed=0.5", "217,333,COMPUTE,speed=0.5", "401,37,RENDER,speed=0.5"})
    void gridLooksLikeDirect(int width, int height, PipelineKind pipeline, String settings) {
        Effect effect = with(Effects.load("ripple").withImage(checks()).withPipeline(pipeline), settings);
        try (Renderer grid = new Renderer(TestGpu.get(), effect.with("method", "grid"));
                Renderer direct = new Renderer(TestGpu.get(), effect.with("method", "direct"))) {
            for (String kind : List.of("spread", "clustered", "newborn", "edges")) {
                Frame frame = Frame.of(width, height).at(NOW).withInput(new Input(ripples(kind, 256)));
                double psnr =
                        Pictures.compare(grid.image(frame), direct.image(frame)).psnr();
                assertThat(psnr).as(kind).isGreaterThanOrEqualTo(45).isFinite();
            }
        }
    }

    /** On black, a pixel is the tint times the crest. The last ripple is strong, so a loop cut short would show. */
    @ParameterizedTest
    @CsvSource({
        "grid,spread,65536,15",
        "direct,spread,120000,8",
        "grid,clustered,65536,15",
        "fft,clustered,8192,15",
        "auto,spread,1048576,5"
    })
    void everyOneOfTheMostRipplesCounts(String method, String kind, int count, int side) {
        List<Ripple> ripples = new ArrayList<>(ripples(kind, count - 1));
        ripples.add(new Ripple(0.305, 0.605, NOW, 3));
        Effect effect = Effects.load("ripple")
                .withImage(Pictures.solid(2, 2, 0))
                .with("method", method)
                .with("color", "literal")
                .with("tint", "#ffffff");
        BufferedImage image = TestGpu.draw(effect, Frame.of(side, side).at(NOW).withInput(new Input(ripples)));
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double crest = 0;
                for (Ripple ripple : ripples) {
                    double age = NOW - ripple.birth();
                    double dx = (x + 0.5) / side - ripple.x();
                    double dy = 1 - (y + 0.5) / side - ripple.y();
                    double ahead = Math.sqrt(dx * dx + dy * dy) - 0.5 * age;
                    crest += ripple.amplitude() * Math.sin(70 * ahead) * Math.exp(-50 * ahead * ahead - 1.5 * age);
                }
                assertThat((double) Pictures.rgb(image, x, y)[0])
                        .as("%d,%d", x, y)
                        .isCloseTo(255 * Math.clamp(0.42 * crest, 0, 1), within(3.0));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "256,160,RENDER,speed=0.5",
        "120,200,COMPUTE,frequency=160 sharpness=400",
        "120,200,RENDER,frequency=120 sharpness=2",
        "256,160,COMPUTE,frequency=8 sharpness=2 decay=0.3",
        "256,160,RENDER,frequency=30 sharpness=1000 speed=0.1 refraction=0.04",
        "400,40,RENDER,speed=0 decay=0"
    })
    void theFastMethodsLookLikeTheModel(int width, int height, PipelineKind pipeline, String settings) {
        BufferedImage photo = checks().getSubimage(0, 0, 240, 150);
        Effect effect = with(Effects.load("ripple").withImage(photo).withPipeline(pipeline), settings);
        try (Renderer grid = new Renderer(TestGpu.get(), effect.with("method", "grid"));
                Renderer fft = new Renderer(TestGpu.get(), effect.with("method", "fft"))) {
            for (String kind : List.of("spread", "clustered", "newborn", "edges")) {
                List<Ripple> ripples = ripples(kind, 128);
                Frame frame = Frame.of(width, height).at(NOW).withInput(new Input(ripples));
                BufferedImage model = new RippleModel(effect.settings(), photo).draw(frame, ripples);
                assertThat(List.of(grid, fft))
                        .map(renderer ->
                                Pictures.compare(renderer.image(frame), model).psnr())
                        .as("grid and fft, %s", kind)
                        .allSatisfy(psnr -> assertThat(psnr).isGreaterThanOrEqualTo(45));
            }
        }
    }

    @Test
    void ringsThatAllCrestAtOnePointDoNotOverflowTheSums() {
        Effect effect = Effects.load("ripple").withImage(checks());
        Frame frame = Frame.of(200, 125).at(NOW);
        List<Ripple> crowd = Collections.nCopies(1000, new Ripple(0.5, 0.5, NOW - 0.045, 0.002));
        Ripple one = new Ripple(0.5, 0.5, NOW - 0.045, 2);
        assertThat(Pictures.compare(
                                TestGpu.draw(effect.with("method", "fft"), frame.withInput(new Input(crowd))),
                                TestGpu.draw(effect, frame.withInput(new Input(List.of(one)))))
                        .psnr())
                .isGreaterThanOrEqualTo(45);
    }

    @Test
    void autoTakesEachMethodInTurnAsRipplesMultiply() {
        Effect effect = Effects.load("ripple").withImage(checks());
        try (Renderer auto = new Renderer(TestGpu.get(), effect)) {
            Map.of(2, "direct", 600, "grid", 30_000, "fft").forEach((count, method) -> {
                Frame frame = Frame.of(320, 240).at(NOW).withInput(new Input(ripples("spread", count)));
                assertThat(Pictures.compare(auto.image(frame), TestGpu.draw(effect.with("method", method), frame))
                                .max())
                        .as(method)
                        .isZero();
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"direct", "grid"})
    void aLoopThatLavapipeWouldCutShortIsRefused(String method) {
        Frame frame =
                Frame.of(4, 4).at(NOW).withInput(new Input(ripples("spread", RippleDriver.MAX_LOOPED_ON_CPU + 1)));
        assertThatThrownBy(() -> TestGpu.draw(Effects.load("ripple").with("method", method), frame))
                .hasMessageContaining("at most 120000 ripples");
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid", "fft"})
    void aFrameRepeatsExactlyWhateverCameBefore(String method) {
        Frame frame = Frame.of(160, 100).at(NOW).withInput(new Input(ripples("clustered", 500)));
        try (Renderer renderer = new Renderer(
                TestGpu.get(), Effects.load("ripple").withImage(checks()).with("method", method))) {
            byte[] first = renderer.pixels(frame);
            renderer.pixels(Frame.of(90, 130).at(NOW).withInput(new Input(ripples("newborn", 99))));
            renderer.pixels(frame.at(NOW + 0.3));
            assertThat(renderer.pixels(frame)).isEqualTo(first);
        }
    }

    @Test
    void aPictureTooWideForTheGridIsDrawnDirectly() {
        Effect effect = Effects.load("ripple").withImage(checks());
        Frame frame = Frame.of(4000, 2).at(NOW).withInput(new Input(ripples("spread", 64)));
        assertThat(Pictures.compare(TestGpu.draw(effect, frame), TestGpu.draw(effect.with("method", "direct"), frame))
                        .max())
                .isZero();
        for (String method : List.of("grid", "fft")) {
            assertThatThrownBy(() -> TestGpu.draw(effect.with("method", method), frame))
                    .hasMessageContaining("method=auto");
        }
    }
}
