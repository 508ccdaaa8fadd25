package dev.swell.panel;

import static dev.swell.canvas.PointerButton.LEFT;
import static dev.swell.canvas.PointerButton.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.CanvasEvent.PointerDown;
import dev.swell.canvas.CanvasEvent.PointerMove;
import dev.swell.canvas.CanvasEvent.PointerUp;
import dev.swell.canvas.CanvasOptions;
import dev.swell.canvas.Key;
import dev.swell.canvas.PointerButton;
import dev.swell.webgpu.RenderPipeline;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.List;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives a panel on a headless canvas, as a user's pointer would. */
class PanelTest {
    private static final String GREY = """
            @vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
                return vec4f(vec2f(vec2(i & 1, i >> 1)) * 4 - 1, 0, 1);
            }
            @fragment fn shade() -> @location(0) vec4f { return vec4f(LEVEL); }
            """;

    // The ends and the middle of a row.
    private static final int START = 22;
    private static final int END = 234;
    private static final int MIDDLE = 128;

    @TempDir
    private Path folder;

    private Panel panel;
    private boolean srgb = true;
    private double speed = 5;
    private int count = 2;
    private boolean lit;
    private boolean alsoLit;
    private DayOfWeek day = DayOfWeek.MONDAY;
    private int tint = 0x80_0000ff;

    private void controls(Panel on) {
        speed = on.slider("speed", speed, 0, 10);
        count = on.slider("count", count, 1, 9);
        on.resetTo(7);
        lit = on.toggle("lit", lit);
        alsoLit = on.toggle("lit", alsoLit);
        day = on.choice("day", day, List.of(DayOfWeek.MONDAY, DayOfWeek.FRIDAY));
        tint = on.color("tint", tint);
    }

    /** Draws a frame, and another after each step. Returns the last. */
    private BufferedImage play(Consumer<Panel> content, Runnable... steps) throws IOException {
        Path file = folder.resolve("panel.png");
        try (Canvas canvas = Canvas.open(
                        new CanvasOptions().size(640, 360).srgb(srgb).headless(file, steps.length + 1));
                Panel made = new Panel(canvas)) {
            panel = made;
            RenderPipeline grey =
                    canvas.gpu().createRenderPipeline(GREY.replace("LEVEL", srgb ? "0.214" : "0.5"), canvas.format());
            canvas.run(frame -> {
                content.accept(made);
                frame.renderPass(pass -> pass.setPipeline(grey).draw(3));
                made.draw(frame);
                if (frame.index() < steps.length) {
                    steps[(int) frame.index()].run();
                }
            });
        }
        return ImageIO.read(file.toFile());
    }

    private static int row(int index) {
        return 33 + 22 * index;
    }

    private boolean move(int x, int y) {
        return panel.handle(new PointerMove(x, y, 0, 0));
    }

    private boolean click(int x, int y, PointerButton button) {
        return panel.handle(new PointerDown(x, y, button, 1)) && panel.handle(new PointerUp(x, y, button));
    }

    @Test
    void theTableGetsOutFromUnderThePointer() throws IOException {
        BufferedImage beside = play(on -> on.figure("a", "1"), () -> move(500, 100));
        BufferedImage over = play(on -> on.figure("a", "1"), () -> move(500, 30));
        assertThat(over.getRGB(500, 30)).isEqualTo(beside.getRGB(500, 330)).isNotEqualTo(beside.getRGB(500, 30));
        assertThat(over.getRGB(500, 330)).isEqualTo(beside.getRGB(500, 30));
    }

    @Test
    void everyClickOfOneSlowFrameCounts() throws IOException {
        play(this::controls, () -> {
            click(START + 53, row(0), LEFT);
            click(END - 1, row(1), LEFT);
            click(MIDDLE, row(3), LEFT);
            click(MIDDLE, row(4), LEFT);
            click(MIDDLE, row(6), LEFT);
            click(MIDDLE, row(5), LEFT);
            click(START + 2, row(9), LEFT);
        });
        assertThat(List.<Object>of(speed, count, lit, alsoLit, day))
                .containsExactly(2.5, 9, false, true, DayOfWeek.FRIDAY);
        assertThat(tint >>> 24).isEqualTo(0x80);
        assertThat(tint & 0xff).as("from the picker's dark corner").isLessThan(50);
    }

    @Test
    void theProgramsValuesStandUntilTheUserChangesThemAndARightClickResets() throws IOException {
        play(this::controls, () -> click(END - 1, row(0), LEFT), () -> speed = 12.345678901, () -> {
            assertThat(speed).isEqualTo(12.345678901);
            click(MIDDLE, row(0), RIGHT);
            click(MIDDLE, row(1), RIGHT);
        });
        assertThat(List.<Object>of(speed, count)).containsExactly(5.0, 7);
    }

    @Test
    void aDragStaysWithWhatItBeganOnAndKeysAreTheProgramsOwn() throws IOException {
        play(this::controls, () -> {
            assertThat(panel.handle(new PointerDown(MIDDLE, row(0), LEFT, 1))).isTrue();
            assertThat(move(600, 300) && panel.hasPointer()).isTrue();
            assertThat(panel.handle(new CanvasEvent.KeyDown(Key.W))).isFalse();
            assertThat(panel.handle(new PointerUp(600, 300, LEFT))).isTrue();
            assertThat(panel.hasPointer()).isFalse();

            assertThat(panel.handle(new PointerDown(600, 300, LEFT, 1))).isFalse();
            assertThat(move(START, row(0)) || panel.hasPointer()).isFalse();
            assertThat(panel.handle(new PointerUp(START, row(0), LEFT))).isFalse();
            assertThat(panel.hasPointer()).isTrue();
            panel.setVisible(false);
            assertThat(panel.hasPointer() || click(START, row(0), LEFT)).isFalse();
        });
        assertThat(speed).isEqualTo(10);
    }

    @Test
    void aChangeOutlivesATurnToAnotherTab() throws IOException {
        play(
                on -> {
                    on.text("Above both");
                    on.tab("One");
                    lit = on.toggle("lit", lit);
                    on.tab("Two");
                    alsoLit = on.toggle("lit", alsoLit);
                },
                () -> {
                    click(MIDDLE, row(0) + 55, LEFT);
                    click(END - 20, row(1), LEFT);
                });
        assertThat(List.<Object>of(lit, alsoLit, panel.shownTab())).containsExactly(true, false, "Two");
    }

    @Test
    void theWheelBringsRowsIntoReachAndADisplaysScaleEnlargesThem() throws IOException {
        play(
                on -> {
                    on.text("A line\n".repeat(30));
                    lit = on.toggle("lit", lit);
                },
                () -> panel.handle(new CanvasEvent.Resize(640, 360, 2)),
                () -> assertThat(panel.handle(new CanvasEvent.Wheel(400, 300, 0, -99)))
                        .isTrue(),
                () -> click(400, 300, LEFT));
        assertThat(lit).isTrue();
    }

    @Test
    void itLooksMuchTheSameWhetherOrNotTheCanvasIsSrgb() throws IOException {
        BufferedImage linear = play(this::controls);
        srgb = false;
        BufferedImage plain = play(this::controls);
        assertThat(plain.getRGB(16, 60) & 0xff).as("the glass").isLessThan(50);
        for (int y = 0; y < 180; y++) {
            for (int x = 0; x < 260; x++) {
                int difference = (linear.getRGB(x, y) >> 8 & 0xff) - (plain.getRGB(x, y) >> 8 & 0xff);
                assertThat(Math.abs(difference)).isLessThan(24);
            }
        }
    }

    @Test
    void oddContentIsDrawnAndMistakesAreNamed() throws IOException {
        BufferedImage picture = play(on -> {
            on.title("x".repeat(9999), "y".repeat(9999));
            on.text("\0 \ud800 水 🌊 " + "z".repeat(99_999));
            assertThatThrownBy(() -> on.hint("of nothing")).hasMessageContaining("must follow");
            on.key("k".repeat(99), "");
            on.graph(List.of(Double.NaN, -1.0, 0.0, Double.POSITIVE_INFINITY), 0);
            assertThat(on.slider("", Double.NaN, 0, 1)).isNaN();
            assertThatThrownBy(() -> on.resetTo(2)).hasMessageContaining("cannot be reset to 2");
            assertThatThrownBy(() -> on.slider("backwards", 0, 1, 0)).hasMessageContaining("'backwards'");
            assertThat(on.choice("none", "kept", List.of())).isEqualTo("kept");
            on.error("wrong");
        });
        int card = picture.getRGB(260, 333);
        assertThat(card >> 16 & 0xff).as("the error's red").isGreaterThan(card & 0xff);
        assertThat(click(MIDDLE, row(0), LEFT)).as("once closed").isFalse();
    }
}
