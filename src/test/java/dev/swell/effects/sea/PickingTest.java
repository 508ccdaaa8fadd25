package dev.swell.effects.sea;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.Probe;
import dev.swell.effects.Script;
import dev.swell.host.Frame;
import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Clicks are cast into the sea in Java. These tests find the points again in what the shader traces. */
class PickingTest {
    private static final Frame WIDE = Frame.of(320, 180);

    /**
     * The metres from the water in a pixel to the pulse's origin, or with no pulse its lack of foam; the
     * pixel on which the pulse's origin falls; and that origin's height.
     */
    private static Probe sea;

    @BeforeAll
    static void compile(@TempDir Path folder) {
        sea = new Probe(folder, "sea", SeaDriver::new, """
                fn probe(p: vec2f) -> vec4f {
                    let ray = camera_ray(camera, p);
                    let start = camera.eye + LENS * ray;
                    let point = start + min(exact_hit(p, ray, 1).range, 1e5) * ray;
                    let origin = pulses[0].origin;
                    let away = select(-water_wake(point.xz, 0, true).w, distance(point, origin), pulses[0].glow >= 0);
                    let view = (origin - camera.eye) * camera.axes;
                    return vec4f(away, frame.size / 2 + view.xy * vec2f(1, -1) * frame.size.y * camera.zoom / view.z, origin.y);
                }
                """);
    }

    @AfterAll
    static void close() {
        sea.close();
    }

    @Test
    void aClickLandsOnTheDrawnWaterUnderThePointer() {
        Script bare = Script.NONE.with("things", "none").with("speed", 0);
        Script sailed =
                bare.with("speed", 6).hold(Key.W, 0, 9).drag(1, -0.3, 0.2).and(new InputEvent.Wheel(2, -3));
        for (Button button : List.of(Button.LEFT, Button.RIGHT)) {
            assertLands(bare, WIDE.at(3), button);
        }
        assertLands(bare.with("sea_state", 1), WIDE.at(1e6), Button.RIGHT);
        assertLands(sailed, Frame.of(120, 200).at(5), Button.RIGHT);
    }

    private static void assertLands(Script script, Frame frame, Button button) {
        double[][] places = {{0.1, 0.9}, {0.6, 0.8}, {0.9, 0.55}, {0.08, 0.48}, {0.7, 0.39}};
        // The last is so far off that a pixel spans metres, too many to find the origin of a pulse by.
        for (double[] at : Arrays.copyOf(places, button == Button.LEFT ? 5 : 4)) {
            Script clicked = script.click(frame.time(), at[0], at[1], button);
            double[] metres = sea.channel(0, frame, clicked.events());
            // A ripple's foam is a patch, whose middle counts.
            double least = Arrays.stream(metres).min().orElseThrow();
            int[] found = IntStream.range(0, metres.length)
                    .filter(i -> metres[i] <= (button == Button.LEFT ? 0.8 * least : least))
                    .toArray();
            double across =
                    IntStream.of(found).map(i -> i % frame.width()).average().orElseThrow()
                            + 0.5
                            - at[0] * frame.width();
            double down =
                    IntStream.of(found).map(i -> i / frame.width()).average().orElseThrow()
                            + 0.5
                            - at[1] * frame.height();
            assertThat(Math.hypot(across, down))
                    .as("%s at %s, %s and %s s", button, at[0], at[1], frame.time())
                    // Perspective swells the near side of a patch that is 30 pixels wide.
                    .isLessThanOrEqualTo(button == Button.LEFT ? 3 : 2);
        }
    }

    @Test
    void aPulseCanStartOnASailAboveTheHorizon() {
        Frame frame = Frame.of(64, 36);
        Probe.Sample pulse =
                sea.least(frame, Script.NONE.click(0, 0.51, 0.3, Button.RIGHT).events());
        assertThat(pulse.b()).isCloseTo(0.51 * 64, within(0.05));
        assertThat(pulse.c()).isCloseTo(0.3 * 36, within(0.05));
        assertThat(pulse.d()).isBetween(3.0, 4.5);
    }

    @Test
    void aPulseStartsOnAThingThatHidesTheWater() {
        Frame frame = Frame.of(64, 36);
        Script click = Script.NONE.with("sea_state", 0).click(0, 0.155, 0.56, Button.RIGHT);
        double onWater = sea.channel(3, frame, click.with("things", "none").events())[0];
        assertThat(sea.channel(3, frame, click.events())[0]).isGreaterThan(onWater + 0.4);
    }

    @Test
    void aRecordedClickKeepsItsPlaceInAPictureOfAnotherShape() {
        Script recorded = Script.NONE.and(new InputEvent.Resize(0, 800, 400)).click(0, 0.6, 0.9, Button.RIGHT);
        // A tenth of that window's width right of its middle is a fifth of its height.
        assertThat(sea.channel(1, Frame.of(50, 50), recorded.events())[0]).isCloseTo(25 + 10, within(0.05));
    }
}
