package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import dev.swell.window.internal.Board.Cell;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One real window with no window manager, which each test leaves as it found it. */
class WindowTest {
    // The middles of the panel's rows, and the ends of a slider.
    private static final int LEVEL_ROW = 122;
    private static final int ROW = 22;
    private static final int LEFT = 22;
    private static final int RIGHT = 234;

    @TempDir
    private static Path folder;

    private static Desktop desktop;
    private static Board board;
    private static Shown window;

    @BeforeAll
    static void open() throws IOException {
        desktop = new Desktop(folder);
        board = Board.in(folder);
        window = new Shown(desktop, board.run("--size", "400x360", "--no-panel"));
        window.awaitPlaying("board.wgsl");
    }

    @AfterEach
    void printsNothingElse() {
        assertThat(window.app.takeErr()).isEmpty();
    }

    @AfterAll
    static void escapeQuits() {
        try (var _ = desktop;
                var _ = window) {
            window.quit();
        }
    }

    @Test
    void aHalfIsTheSameGreyOnTheScreenAndInAPicture() {
        BufferedImage picture = TestGpu.draw(Effect.load(board.shader()).withImages(board.photo()), Frame.of(64, 8));
        assertThat(picture.getRGB(0, 0) & 0xffffff).isEqualTo(Board.GREY);
        window.awaitRgb(5, 5, Board.GREY);
        window.awaitCell(Cell.PHOTO, Board.PHOTO);
    }

    @Test
    void aClickLandsUnderThePointerAtAnySize() {
        window.click(300, 40);
        window.awaitRgb(300, 40, Board.DOT);
        assertThat(window.rgb(306, 40)).isEqualTo(Board.GREY);

        window.resize(1, 1);
        window.resize(533, 177);
        window.awaitCell(Cell.PHOTO, Board.PHOTO);
        window.click(500, 100);
        window.awaitRgb(500, 100, Board.DOT);
        window.resize(400, 360);
    }

    @Test
    void keysButtonsAndTheWheelReachTheEffect() {
        window.point(300, 100);
        desktop.xdotool("keydown", "space", "mousedown", 3, "click", 4);
        window.awaitCell(Cell.HELD, 0xff0201);
        desktop.xdotool("keyup", "space", "mouseup", 3, "click", 5);
        window.awaitCell(Cell.HELD, 0);
    }

    @Test
    void theFirstFingerIsThePointerAndAnotherDropsARipple() {
        window.app.tell("touch 1 0.75 0.25");
        window.awaitRgb(300, 90, Board.DOT);
        window.awaitCell(Cell.HELD, 0x000100);
        int ripples = window.cell(Cell.RIPPLES);
        window.app.tell("touch 2 0.5 0.5");
        window.until(() -> assertThat(window.cell(Cell.RIPPLES)).isGreaterThan(ripples));
        window.app.tell("lift 2 0.5 0.5");
        window.app.tell("lift 1 0.75 0.25");
        window.awaitCell(Cell.HELD, 0);
    }

    @Test
    void aPauseStopsTimeAndAScreenshotHasTheFrameWithoutThePanel() throws IOException {
        Path older = Files.writeString(folder.resolve("board.png"), "kept");
        window.key("p");
        window.awaitTitle(".* - paused");
        window.key("Tab");
        awaitPanel(true);
        double time = window.time();
        window.key("F12");
        BufferedImage saved = Pictures.read(Path.of(window.app.awaitOut()));

        assertThat(saved.getWidth() + "x" + saved.getHeight()).isEqualTo("400x360");
        assertThat(saved.getRGB(16, 60) & 0xffffff).isEqualTo(Board.GREY);
        assertThat(saved.getRGB(392, 8) & 0xffffff).isEqualTo(window.cell(Cell.TIME));
        assertThat(window.time()).isEqualTo(time);
        assertThat(older).hasContent("kept");

        // The first step only ends the one under way, which may be too little to show. So wait for later frames.
        window.key("F7");
        for (boolean shown : new boolean[] {false, true, false, true}) {
            window.key("Tab");
            awaitPanel(shown);
        }
        double stepped = window.time();
        window.key("F7");
        window.until(() -> assertThat(window.time() - stepped).isBetween(0.012, 0.021));
        window.key("F6");
        window.point(250, 330);
        window.awaitRgb(254, 330, 0xffffff); // The box round the pixel
        window.key("F6");
        window.awaitRgb(254, 330, Board.GREY);
        window.key("Tab");
        window.key("p");
        window.until(() -> assertThat(window.time()).isGreaterThan(stepped + 0.03));
    }

    @Test
    void thePanelHasAControlForEachKindOfParameter() {
        window.click(300, 20);
        window.awaitRgb(300, 20, Board.DOT);
        window.key("Tab");
        awaitPanel(true);

        // A drag that leaves the panel is still the slider's.
        window.point((LEFT + RIGHT) / 2, LEVEL_ROW);
        desktop.xdotool("mousedown", 1, "mousemove_relative", 200, 0, "mouseup", 1);
        window.awaitRgb(300, 5, 0xffffff);
        window.click(100, LEVEL_ROW + ROW);
        window.click(100, LEVEL_ROW + 3 * ROW);
        window.click(LEFT + 100, LEVEL_ROW + 4 * ROW + 30);
        window.click(100, LEVEL_ROW + 2 * ROW);
        window.click(100, LEVEL_ROW + 4 * ROW);
        window.until(() -> assertThat(window.commandLine())
                .startsWith("swell run " + board.shader() + " --size 400x360 --image " + board.photo())
                .contains("--set level=1", "--set lit=true", "--set mode=second", "tint=#"));
        assertThat(window.rgb(300, 20)).as("no click went through").isEqualTo(Board.DOT);

        window.key("F5");
        window.awaitRgb(300, 20, 0xffffff);

        // The changes outlast a visit to another effect.
        window.key(String.valueOf(Effects.names().indexOf("ripple") + 1));
        window.awaitRgb(300, 20, Board.PHOTO);
        window.key("0");
        window.awaitRgb(300, 20, 0xffffff);
        for (int row = 0; row < 4; row++) {
            window.click(100, LEVEL_ROW + row * ROW, 3);
        }
        window.until(() -> assertThat(window.commandLine()).doesNotContain("--set"));
        window.key("Tab");
        awaitPanel(false);
    }

    @Test
    void f1ShowsTheKeysInAWindowOfAnySize() {
        window.key("F1");
        window.until(() -> assertThat(window.rgb(16, 280)).isLessThan(0x400000));
        window.resize(30, 20);
        window.click(20, 15, 5);
        window.resize(400, 360);
        window.key("F1");
        window.awaitRgb(16, 280, Board.GREY);
        window.key("Tab");
        awaitPanel(false);
    }

    @Test
    void aDroppedImageIsShownAndABrokenOneIsNamed() throws IOException {
        Path green = Pictures.write(Pictures.solid(4, 4, 0x00ff00), folder.resolve("a green one.png"));
        window.app.tell("drop " + green);
        window.awaitCell(Cell.PHOTO, 0x00ff00);

        window.app.tell("drop " + Files.writeString(folder.resolve("notes.png"), "no image"));
        assertThat(window.app.awaitErr()).contains("notes.png").hasLineCount(1);
        assertThat(window.cell(Cell.PHOTO)).isEqualTo(0x00ff00);
        window.key("F5");
        window.awaitCell(Cell.PHOTO, Board.PHOTO);
    }

    @Test
    void aDigitOrADroppedShaderChangesTheEffect() throws IOException {
        window.key(String.valueOf(Effects.names().indexOf("ripple") + 1));
        window.awaitPlaying("ripple");
        window.awaitRgb(5, 5, Board.PHOTO);

        Path other = folder.resolve("other.WGSL");
        window.app.tell(
                "drop " + Files.writeString(other, "fn pixel(p: vec2f) -> vec4f { return vec4f(1, 1, 0, 1); }"));
        window.awaitRgb(5, 5, 0xffff00);

        window.key("0");
        window.awaitPlaying("board.wgsl");
        window.awaitRgb(5, 5, Board.GREY);
    }

    private static void awaitPanel(boolean shown) {
        window.until(() -> assertThat(window.rgb(16, 60) < 0x500000).isEqualTo(shown));
    }
}
