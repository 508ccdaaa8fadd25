package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Texture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExampleShadersTest {
    private static final int CELL = 12;
    private static final int CELLS = 16;

    private static Effect example(String name) {
        return Effect.load(Path.of("../examples/shaders", name));
    }

    private static Input pressAt(double x, double y, double until) {
        return new Input(
                List.of(new InputEvent.Press(0, x, y, Button.LEFT), new InputEvent.Release(until, x, y, Button.LEFT)));
    }

    @Test
    void aTouchSpreadsOverThePoolAtTheSpeedOfItsWaves() {
        try (Renderer pool = new Renderer(TestGpu.get(), example("pool.wgsl").with("rain", 0))) {
            Frame frame = Frame.of(480, 270);
            BufferedImage calm = pool.image(frame);
            BufferedImage touched = pool.image(frame.at(1).withInput(pressAt(0.5, 0.5, 0.1)));
            int reach = IntStream.range(0, 240)
                    .filter(x -> Pictures.compare(
                                            calm.getSubimage(240 + x, 130, 1, 10),
                                            touched.getSubimage(240 + x, 130, 1, 10))
                                    .max()
                            > 4)
                    .max()
                    .orElse(0);
            // 60 steps at sqrt(1.6 / 4) cells a step is 38, and the dent and its light reach up to 20 further.
            assertThat(reach).isBetween(38, 58);
        }
    }

    @Test
    void lifeFollowsConwaysRules() {
        try (Renderer life = new Renderer(TestGpu.get(), example("life.wgsl").with("pace", 2))) {
            Frame frame = Frame.of(CELLS * CELL, CELLS * CELL);
            BufferedImage now = life.image(frame);
            int alive = 0;
            for (int generation = 1; generation <= 6; generation++) {
                BufferedImage next = life.image(frame.at(generation * 2 / 60.0));
                for (int cell = 0; cell < CELLS * CELLS; cell++) {
                    int x = cell % CELLS;
                    int y = cell / CELLS;
                    int around = 0;
                    for (int i = 0; i < 9; i++) {
                        around += alive(now, x + i % 3 - 1, y + i / 3 - 1);
                    }
                    assertThat(alive(next, x, y)).isEqualTo(around == 3 ? 1 : around == 4 ? alive(now, x, y) : 0);
                    alive += alive(next, x, y);
                }
                now = next;
            }
            assertThat(alive).isGreaterThan(100);
        }
    }

    private static int alive(BufferedImage picture, int x, int y) {
        return Pictures.rgb(
                                picture,
                                Math.floorMod(x, CELLS) * CELL + CELL / 2,
                                Math.floorMod(y, CELLS) * CELL + CELL / 2)[1]
                        > 180
                ? 1
                : 0;
    }

    @Test
    void embersStartOnARingAndFollowThePointer() {
        try (Renderer embers = new Renderer(TestGpu.get(), example("embers.wgsl"))) {
            Frame frame = Frame.of(100, 100);
            BufferedImage start = embers.image(frame.at(0.1));
            assertThat(Pictures.rgb(start, 77, 50)[0]).isGreaterThan(200);
            assertThat(Pictures.rgb(start, 50, 50)[0]).isLessThan(10);
            Frame later = frame.at(0.9);
            assertThat(Pictures.rgb(embers.image(later), 10, 10)[0]).isLessThan(10);
            assertThat(Pictures.rgb(embers.image(later.withInput(pressAt(0.1, 0.1, 9))), 10, 10)[0])
                    .isGreaterThan(150);
        }
    }

    /** Returns the root mean square of what flows out of the fluid's cells, as a share of that of its speed. */
    private static double leak(Renderer fluid, Frame frame) {
        fluid.draw(frame);
        Texture flow = fluid.texture("flow");
        float[] cells = flow.readFloats();
        int width = flow.width();
        int count = width * flow.height();
        double outflows = 0;
        double speeds = 0;
        for (int cell = 0; cell < count; cell++) {
            int right = cell - cell % width + (cell + 1) % width;
            int below = (cell + width) % count;
            outflows += Math.pow(cells[4 * right] - cells[4 * cell] + cells[4 * below + 1] - cells[4 * cell + 1], 2);
            speeds += Math.pow(Math.hypot(cells[4 * cell], cells[4 * cell + 1]), 2);
        }
        return Math.sqrt(outflows / speeds);
    }

    @Test
    void theFluidsPressureKeepsItFromSqueezingWhileItStirsThePaint() throws IOException {
        assertThat(Files.readAllLines(Path.of("../examples/shaders/fluid.wgsl")))
                .hasSizeLessThanOrEqualTo(120);
        try (Renderer fluid = new Renderer(TestGpu.get(), example("fluid.wgsl").with("cell", 2))) {
            Frame frame = Frame.of(96, 54);
            BufferedImage poured = fluid.image(frame);
            double solved = leak(fluid, frame.at(0.5));
            assertThat(Pictures.compare(poured, fluid.image(frame.at(0.5))).max())
                    .isGreaterThan(60);
            Input oneRound = new Input(List.of(new InputEvent.Change(0, "rounds", "1")));
            assertThat(solved)
                    .isLessThan(0.005)
                    .isLessThan(leak(fluid, frame.at(0.5).withInput(oneRound)) / 5);
        }
    }

    @Test
    void aLampInAPhotoGetsAHaloAndAStreakAlongTheGivenDirection() {
        BufferedImage night = new BufferedImage(128, 128, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 16).forEach(i -> night.setRGB(62 + i % 4, 62 + i / 4, 0xffffff));
        Effect effect = example("bloom.wgsl").withImage(night);
        assertThat(effect.isSimulation()).isFalse();
        try (Renderer bloom = new Renderer(TestGpu.get(), effect)) {
            Frame frame = Frame.of(128, 128);
            BufferedImage across = bloom.image(frame);
            BufferedImage down =
                    bloom.image(frame.withInput(new Input(List.of(new InputEvent.Change(0, "streak_reach", "0,0.6")))));
            List<Integer> halo = IntStream.of(68, 72, 80, 96)
                    .mapToObj(at -> Pictures.rgb(across, at, at)[0])
                    .toList();
            assertThat(halo).isSortedAccordingTo(Comparator.reverseOrder()).doesNotHaveDuplicates();
            assertThat(Pictures.rgb(across, 94, 64)[2]).isGreaterThan(Pictures.rgb(across, 64, 94)[2] + 60);
            assertThat(Pictures.rgb(down, 64, 94)[2]).isGreaterThan(Pictures.rgb(down, 94, 64)[2] + 60);
        }
    }

    @Test
    void theFlowCarriesInkAwayFromItsJets() {
        assertThat(example("ink.glsl").notes()).isEmpty();
        try (Renderer ink = new Renderer(TestGpu.get(), example("ink.glsl"))) {
            Frame frame = Frame.of(160, 90);
            BufferedImage start = ink.image(frame);
            assertThat(Pictures.rgb(start, 0, 0)).containsExactly(245, 240, 227);
            // The first jet is blue, and starts 0.55 heights right of the centre.
            int[] jet = Pictures.rgb(start, 129, 45);
            assertThat(jet[2] - jet[0]).isGreaterThan(80);
            BufferedImage later = ink.image(frame.at(2));
            // The jets themselves keep further out than this.
            assertThat(Pictures.compare(start.getSubimage(65, 35, 30, 20), later.getSubimage(65, 35, 30, 20))
                            .max())
                    .isGreaterThan(60);
        }
    }
}
