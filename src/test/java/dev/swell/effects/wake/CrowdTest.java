package dev.swell.effects.wake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.cli.internal.BenchmarkRain;
import dev.swell.effects.EditedEffect;
import dev.swell.effects.Script;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.input.Ripple;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Any number of ripples look as they do when each pixel loops over them all. */
class CrowdTest {
    private static final double TIME = 3;
    private static final Frame FRAME = Frame.of(960, 540).at(TIME);
    private static final int STRIDE = 17;

    /**
     * A small picture would have a node at each pixel, and a large one takes the plain loop too long. So one pixel in
     * each square of a large one is drawn, in its top left corner: first as it is, and below that by the plain loop.
     */
    private static final String SAMPLES = """
            const STRIDE = %d;
            var<private> plain: bool;
            fn either_rings_at(p: vec2f) -> vec3f {
                if !plain {
                    return rings_at(p);
                }
                let spot = spot_at(p);
                var blend = CALM;
                // Two to a turn, since lavapipe may end a loop after 65,535.
                for (var i = 0u; i < shower.trains; i += 2) {
                    blend = with_train(blend, trains[i], spot);
                    if i + 1 < shower.trains {
                        blend = with_train(blend, trains[i + 1], spot);
                    }
                }
                return vec3f(blend.xy, 1 - blend.z);
            }
            fn pixel(p: vec2f) -> vec4f {
                let squares = vec2u(frame.size) / STRIDE;
                if u32(p.x) >= squares.x || u32(p.y) >= 2 * squares.y {
                    return vec4f(0);
                }
                plain = u32(p.y) >= squares.y;
                let square = vec2u(p) %% squares;
                return own_pixel(vec2f(square * STRIDE + square.yx %% STRIDE) + 0.5);
            }
            """.formatted(STRIDE);

    private static Effect effect;
    private static Renderer renderer;

    @BeforeAll
    static void compile(@TempDir Path folder) {
        effect = new EditedEffect(folder, "wake")
                .replace("wake.wgsl", "rings_at(p)", "either_rings_at(p)")
                .withPixel(SAMPLES)
                .load()
                .withDriver(WakeDriver::new);
        renderer = new Renderer(TestGpu.get(), effect);
    }

    @AfterAll
    static void close() {
        renderer.close();
    }

    /** Where and when the benchmarks' ripples are moved to. */
    enum Load {
        SPREAD,
        CLUSTERED,
        /** Fifteen piles of one age, whose rings add up in step, and stay sharp however many they are. */
        PILED,
        NEWBORN;

        Ripple move(Ripple ripple, double gain) {
            double x = ripple.x();
            double y = ripple.y();
            double amplitude = gain * ripple.amplitude();
            return switch (this) {
                case SPREAD -> new Ripple(x, y, ripple.birth(), amplitude);
                case CLUSTERED -> new Ripple(0.5 + x / 100, 0.3 + y / 100, ripple.birth(), amplitude);
                case PILED -> new Ripple(0.1 + Math.floor(5 * x) / 5, 0.1 + Math.floor(3 * y) / 5, 2.3, amplitude);
                case NEWBORN -> new Ripple(x, y, TIME - (TIME - ripple.birth()) / 40, amplitude);
            };
        }
    }

    private static Frame with(Frame frame, Script script, Load load, int count, double gain) {
        Stream<Ripple> ripples = Ripple.spread(count, TIME).stream().map(ripple -> load.move(ripple, gain));
        return frame.withInput(
                new Input(Stream.concat(script.events().stream(), ripples).toList()));
    }

    private static BufferedImage samples(BufferedImage picture, boolean plain) {
        int rows = picture.getHeight() / STRIDE;
        return picture.getSubimage(0, plain ? rows : 0, picture.getWidth() / STRIDE, rows);
    }

    private static Pictures.Difference fromPlain(Frame frame) {
        BufferedImage picture = renderer.image(frame);
        return Pictures.compare(samples(picture, false), samples(picture, true));
    }

    @ParameterizedTest
    @CsvSource({
        "SPREAD,400,1",
        "SPREAD,1024,50",
        "SPREAD,4096,1",
        "SPREAD,65536,1",
        "CLUSTERED,1024,1",
        "CLUSTERED,16384,1",
        "PILED,2048,40",
        "PILED,20000,1",
        "NEWBORN,4096,5",
        "NEWBORN,16384,10"
    })
    void aCrowdIsWithin40Decibels(Load load, int count, double gain) {
        assertThat(fromPlain(with(FRAME, Script.NONE, load, count, gain)).psnr())
                .isGreaterThan(40);
    }

    @ParameterizedTest
    @CsvSource({"radius,1,10", "radius,20,0.3", "noise,0,1", "noise,2,1", "ring_speed,3,1", "speed,12,1"})
    void soItIsAtTheEndsOfTheParametersRangesWhileTheWandererWalksAway(String name, double value, double gain) {
        Script script = Script.NONE.with(name, value).hold(Key.S, 0, 9);
        assertThat(fromPlain(with(FRAME, script, Load.SPREAD, 2048, gain)).psnr())
                .isGreaterThan(40);
    }

    @ParameterizedTest
    @CsvSource({"340,1000", "2500,140"})
    void soItIsInAPictureOfAnyShape(int width, int height) {
        assertThat(fromPlain(with(Frame.of(width, height).at(TIME), Script.NONE, Load.SPREAD, 2048, 1))
                        .psnr())
                .isGreaterThan(40);
    }

    @Test
    void soItIsInRain() {
        BenchmarkRain rain = new BenchmarkRain(effect, FRAME, 4096, List.of());
        for (int i = 0; i < 3; i++) {
            assertThat(fromPlain(rain.next()).psnr()).isGreaterThan(40);
        }
    }

    @Test
    void theBandsLoseNoPartOfARipple() {
        Script longTrail = Script.NONE.with("noise", 2).with("trail", 32).hold(Key.SPACE, 2.5, 9);
        assertThat(fromPlain(with(FRAME, longTrail, Load.SPREAD, 100, 1)).max()).isLessThanOrEqualTo(1);
    }

    /** Newer ripples that cannot be seen push the others into the crowd, and then draw its nodes apart. */
    @Test
    void nothingPopsWhenRipplesJoinTheCrowd() {
        int sharp = Integer.SIZE * (int) effect.constant("SHARP_WORDS");
        List<InputEvent> events = new ArrayList<>(Ripple.spread(100, TIME));
        BufferedImage before = samples(renderer.image(FRAME.withInput(new Input(events))), false);
        for (int unseen : new int[] {sharp - 100, 100, 200}) {
            Stream.generate(() -> new Ripple(0.5, 0.5, TIME, 1e-12))
                    .limit(unseen)
                    .forEach(events::add);
            BufferedImage after = samples(renderer.image(FRAME.withInput(new Input(events))), false);
            assertThat(Pictures.compare(before, after).psnr()).isGreaterThan(50);
            before = after;
        }
    }

    @Test
    void aFrameRepeatsExactlyAfterAnother() {
        byte[] first = renderer.pixels(with(FRAME, Script.NONE, Load.SPREAD, 5000, 3));
        renderer.pixels(with(FRAME, Script.NONE, Load.NEWBORN, 6000, 1));
        assertThat(renderer.pixels(with(FRAME, Script.NONE, Load.SPREAD, 5000, 3)))
                .isEqualTo(first);
    }
}
