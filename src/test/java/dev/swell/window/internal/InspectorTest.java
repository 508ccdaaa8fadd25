package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.CanvasOptions;
import dev.swell.canvas.PointerButton;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.internal.text.Numbers;
import dev.swell.panel.Panel;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the inspector on a headless canvas, as a user's pointer would. */
class InspectorTest {
    private static final String SHADER = """
            struct Drop { place: vec2f, age: i32 }
            #buffer drops: array<Drop, 40>
            #texture heat: r32float size screen / 40 mipmaps
            #compute age over drops
            #pass warm -> heat
            @compute @workgroup_size(8) fn age(@builtin(global_invocation_id) id: vec3u) {
                drops[id.x] = Drop(vec2f(f32(id.x), 0.25), drops[id.x].age + 1);
                debugPrintf("drop %u", id.x);
            }
            fn warm(p: vec2f) -> vec4f {
                debugPrintf("warm %.1f in step %u", p, frame.index);
                return vec4f(select(floor(p.x) - 5, bitcast<f32>(0x7fc00000 + frame.buttons), all(p == vec2f(8.5, 6.5))));
            }
            fn pixel(p: vec2f) -> vec4f {
                debugPrintf("pixel %.1f", p);
                return vec4f(p.x, -0.5, 0, 1);
            }
            """;

    private final Inspector inspector = new Inspector();
    private Panel panel;
    private int step;

    private void point(int x, int y) {
        inspector.handle(new CanvasEvent.PointerMove(x, y, 0, 0));
    }

    private void click(int x, int row) {
        int y = 65 + 22 * row;
        panel.handle(new CanvasEvent.PointerDown(x, y, PointerButton.LEFT, 1));
        panel.handle(new CanvasEvent.PointerUp(x, y, PointerButton.LEFT));
    }

    private void show(int option) {
        click(100, 0);
        click(100, 1 + option);
    }

    private List<String> table() {
        return inspector.figures("now").stream()
                .map(row -> (row.getKey() + " " + row.getValue()).strip().replaceAll(" +", " "))
                .toList();
    }

    @Test
    void itReadsThePictureABufferAndATextureWithTheirOwnPrintedLines(@TempDir Path folder) {
        List<Runnable> afterEachFrame = List.of(
                () -> point(300, 20),
                () -> {
                    assertThat(table())
                            .containsExactly(
                                    "pixel 400x320",
                                    "time now",
                                    "at 300, 20",
                                    "r 300.5",
                                    "g -0.5",
                                    "b 0",
                                    "least -0.5",
                                    "greatest 399.5",
                                    "effect.wgsl:15: pixel (300.5, 20.5)");
                    assertThat(inspector.wantsFrame()).isFalse();
                    show(1);
                },
                () -> {
                    assertThat(inspector.handle(new CanvasEvent.Wheel(300, 20, 0, -3)))
                            .isTrue();
                    step++;
                },
                () -> {
                    assertThat(table())
                            .startsWith("drops 40 × Drop", "time now", "[3].place 3, 0.25", "[3].age 2")
                            .endsWith("[10].age 2", "effect.wgsl:8: drop 3");
                    show(2);
                },
                () -> {
                    assertThat(inspector.wantsFrame()).isTrue();
                    step++;
                },
                () -> {},
                () -> {
                    // The step's line outlasts the frames in which no pass runs.
                    assertThat(table())
                            .containsExactly(
                                    "heat 10x8 r32float",
                                    "time now",
                                    "at 7, 0",
                                    "r 2",
                                    "least -5",
                                    "greatest 4",
                                    "NaN, in magenta 1, first at 8, 6",
                                    "effect.wgsl:11: warm (7.5, 0.5) in step 2");
                    click(128, 2); // "black at" to 0, which ends the fitting
                    click(233, 5); // the last mip level
                },
                () -> {
                    assertThat(table()).startsWith("heat 1x1 r32float");
                    click(23, 5);
                },
                () -> {});
        Effect effect = TestGpu.effect(folder, SHADER);
        Path file = folder.resolve("last.png");
        inspector.toggle();
        try (Canvas canvas = Canvas.open(new CanvasOptions().size(400, 320).headless(file, afterEachFrame.size()));
                Panel made = new Panel(canvas);
                Renderer renderer = new Renderer(canvas.gpu(), effect);
                inspector) {
            panel = made;
            Frame size = Frame.of(400, 320);
            canvas.run(frame -> {
                inspector.addControls(made, effect);
                inspector.draw(renderer, size.at(step / 60.0), frame.texture());
                made.draw(frame);
                afterEachFrame.get((int) frame.index()).run();
            });
        }
        BufferedImage last = Pictures.read(file);
        assertThat(Pictures.rgb(last, 340, 260)).containsExactly(255, 0, 255);
        assertThat(Pictures.rgb(last, 180, 310)).containsExactly(0, 0, 0);
        assertThat(Pictures.rgb(last, 260, 310)).containsExactly(64, 64, 64);
        assertThat(Pictures.rgb(last, 380, 310)).containsExactly(255, 255, 255);
    }

    @Test
    void numbersAreBrief() {
        assertThat(List.of(0f, 0.1f, -1234.567f, 99999.9f, 1.5e-7f, 3e38f, Float.NaN))
                .map(value -> Numbers.brief(value, 5))
                .containsExactly("0", "0.1", "-1234.6", "1e5", "1.5e-7", "3e38", "NaN");
    }

    @Test
    void eachStepOfAPausedTimelineIsExactlyOne() {
        Timeline timeline = new Timeline(3600.123, List.of(), 0, _ -> {});
        timeline.advance(0, 1, 1);
        for (long expected = timeline.step() + 1, end = expected + 500; expected < end; expected++) {
            timeline.advance(timeline.untilNextStep(), 1, 1);
            assertThat(timeline.step()).isEqualTo(expected);
        }
    }
}
