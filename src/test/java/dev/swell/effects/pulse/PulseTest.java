package dev.swell.effects.pulse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.Probe;
import dev.swell.effects.Script;
import dev.swell.host.Frame;
import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.testing.Pictures;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PulseTest {
    private static final Script QUIET = Script.NONE.with("interval", 0);
    private static final Frame SMALL = Frame.of(96, 54);

    /** The metres from what a pixel shows to the newest ring's origin, the rings there, its height, and their count. */
    private static Probe scene;

    @BeforeAll
    static void compile(@TempDir Path folder) {
        scene = new Probe(folder, "pulse", PulseDriver::new, """
                fn probe(p: vec2f) -> vec4f {
                    let ray = camera_ray(camera, p);
                    let point = camera.eye + min(trace_stones(camera.eye, ray, tile_at(p).seen).range, 1e4) * ray;
                    let away = distance(point, pulses[0].origin);
                    var count = 0;
                    while pulses[count].glow >= 0 { count++; }
                    return vec4f(away, pulse_light(point, params.width).x, point.y, f32(count));
                }
                """);
    }

    @AfterAll
    static void close() {
        scene.close();
    }

    private static double source(double fromOrigin, double distance, double progress, double width) {
        double offRing = fromOrigin - distance * progress;
        boolean inside = offRing - width / 2 < 0 && offRing + width / 2 > 0;
        return inside ? Math.pow(Math.max(0, 1 - Math.abs(offRing) / (width / 2)), 2.1) : 0;
    }

    private static double rings(Script script, double time) {
        return scene.channel(3, Frame.of(1, 1).at(time), script.events())[0];
    }

    @Test
    void theRingHasTheSourcesProfileOnFloorAndStonesAlike() {
        for (double birth : new double[] {1, 1e6}) {
            Script script = QUIET.with("width", 2)
                    .with("distance", 10)
                    .with("speed", 0.5)
                    .click(birth, 0.5, 0.7, Button.LEFT);
            List<Probe.Sample> samples = scene.read(SMALL.at(birth + 0.8), script.events());
            assertThat(samples)
                    .anyMatch(sample -> sample.b() > 0.8 && sample.c() < 0.01)
                    .anyMatch(sample -> sample.b() > 0.8 && sample.c() > 1);
            for (Probe.Sample sample : samples) {
                assertThat(sample.b()).isCloseTo(source(sample.a(), 10, 0.4, 2), within(1e-3));
            }
        }
    }

    @Test
    void aPickedPointIsDrawnWithinTwoPixelsOfTheClick() {
        Script turned = QUIET.drag(0, 0.3, 0.2).and(new InputEvent.Wheel(0.3, -2));
        double highest = 0;
        for (Frame frame : List.of(Frame.of(240, 136).at(1), Frame.of(120, 200).at(1))) {
            for (Script script : List.of(QUIET, turned)) {
                for (double[] at : new double[][] {{0.5, 0.45}, {0.12, 0.5}, {0.8, 0.9}, {0.43, 0.82}, {0.7, 0.38}}) {
                    double x = Math.floor(at[0] * frame.width()) + 0.5;
                    double y = Math.floor(at[1] * frame.height()) + 0.5;
                    Script clicked = script.click(1, x / frame.width(), y / frame.height(), Button.LEFT);
                    Probe.Sample nearest = scene.least(frame, clicked.events());
                    assertThat(nearest.pixelsFrom(x, y)).isLessThanOrEqualTo(2);
                    assertThat(nearest.a()).as("metres off the surface").isLessThan(0.01);
                    highest = Math.max(highest, nearest.c());
                }
            }
        }
        assertThat(highest).as("some clicks met stones").isGreaterThan(1);
    }

    @Test
    void severalRunAtOnceAndEachEndsInTurn() {
        Script script = QUIET.click(1, 0.3, 0.8, Button.LEFT)
                .click(2, 0.5, 0.4, Button.LEFT)
                .click(3, 0.7, 0.8, Button.LEFT);
        assertThat(List.of(0.9, 1.0, 3.5, 5.1, 6.1, 7.1))
                .map(time -> rings(script, time))
                .containsExactly(0.0, 1.0, 3.0, 2.0, 1.0, 0.0);
    }

    @Test
    void nothingIsLitBeforeTheFirstClickOrAfterARingEnds() {
        Script script = QUIET.click(2, 0.5, 0.7, Button.LEFT);
        BufferedImage unlit = QUIET.with("intensity", 0).draw("pulse", SMALL);
        assertThat(List.of(0.0, 1.5, 6.0, 1e6))
                .map(time -> Pictures.compare(script.draw("pulse", SMALL.at(time)), unlit)
                        .max())
                .containsOnly(0);
        assertThat(Pictures.compare(script.draw("pulse", SMALL.at(3)), unlit).max())
                .isGreaterThan(100);
        assertThat(Pictures.compare(script.draw("pulse", SMALL.at(5.99)), unlit).max())
                .as("it has faded before it ends")
                .isLessThan(5);
    }

    @Test
    void neitherADragNorAClickOnTheSkyStartsOne() {
        assertThat(rings(QUIET.drag(0, 0.1, 0), 1)).isZero();
        assertThat(rings(QUIET.click(0, 0.05, 0.01, Button.LEFT), 1)).isZero();
    }

    @Test
    void ringsStartByThemselvesExceptJustAfterAClick() {
        Script script = Script.NONE.click(10, 0.5, 0.7, Button.LEFT);
        assertThat(rings(script, 0)).isPositive();
        assertThat(rings(script, 16)).isZero();
        assertThat(rings(script, 21)).isPositive();
    }

    @Test
    void theNewestOfTooManyAreKept() {
        Script script = QUIET;
        for (int i = 0; i < 40; i++) {
            script = script.click(i / 40.0, 0.1 + i / 50.0, 0.9, Button.LEFT);
        }
        Probe.Sample newest = scene.least(SMALL.at(1), script.events());
        assertThat(newest.d()).isEqualTo(32);
        assertThat(newest.pixelsFrom(0.88 * SMALL.width(), 0.9 * SMALL.height()))
                .isLessThan(2);
    }

    @Test
    void colourIntensityAndImageSetTheRingsLight(@TempDir Path folder) {
        Script red = QUIET.with("color", "#ff0000").with("intensity", 1);
        Vector3d dim = added(red);
        assertThat(dim.x).isGreaterThan(1000);
        assertThat(dim.y + dim.z).isLessThan(dim.x / 20);
        assertThat(added(red.with("intensity", 8)).x).isGreaterThan(2 * dim.x);

        Path green = Pictures.write(Pictures.solid(4, 4, 0x00ff00), folder.resolve("green.png"));
        Vector3d textured = added(red.with("color", "#ffffff").and(new InputEvent.Open(0, green)));
        assertThat(textured.y).isGreaterThan(3 * textured.x);
    }

    /** Returns the levels of red, green and blue that a ring adds to the whole picture. */
    private static Vector3d added(Script script) {
        BufferedImage before = script.draw("pulse", SMALL.at(1));
        BufferedImage after = script.click(0, 0.5, 0.7, Button.LEFT).draw("pulse", SMALL.at(1));
        Vector3d sum = new Vector3d();
        for (int y = 0; y < SMALL.height(); y++) {
            for (int x = 0; x < SMALL.width(); x++) {
                int[] was = Pictures.rgb(before, x, y);
                int[] is = Pictures.rgb(after, x, y);
                sum.add(is[0] - was[0], is[1] - was[1], is[2] - was[2]);
            }
        }
        return sum;
    }
}
