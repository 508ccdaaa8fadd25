package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Pictures;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window under a window manager, and on a dense display. */
class DesktopTest {
    @TempDir
    private Path folder;

    @Test
    void minimisesFillsTheScreenAndClosesUnderAWindowManager() throws IOException {
        try (Desktop desktop = new Desktop(folder)) {
            desktop.startWindowManager();
            try (Shown window = new Shown(desktop, Board.in(folder).run("--size", "320x200", "--no-vsync"))) {
                window.awaitPlaying("board.wgsl");
                window.command("windowminimize");
                window.awaitTitle(".* - hidden");
                window.until(() -> assertThat(window.app.load()).isLessThan(0.05));

                window.command("windowactivate");
                window.awaitPlaying("board.wgsl");
                window.key("F11");
                Rectangle screen = new Rectangle(Desktop.WIDTH, Desktop.HEIGHT);
                window.until(() -> assertThat(window.measure()).isEqualTo(screen));
                window.awaitCell(Board.Cell.PHOTO, Board.PHOTO);
                window.awaitRgb(Desktop.WIDTH - 1, Desktop.HEIGHT - 1, Board.GREY);
                window.key("F11");
                window.until(() -> assertThat(window.measure().width).isEqualTo(320));

                window.key("alt+F4");
                window.app.assertEndsQuietly();
            }
        }
    }

    @Test
    void atDisplayScale2ThePanelDoublesWhileClicksAndSizesStayInPixels() throws IOException {
        try (Desktop desktop = new Desktop(folder)) {
            ProcessBuilder program = desktop.on(Board.in(folder).run("--size", "700x480"));
            program.environment().put("GDK_SCALE", "2");
            try (Shown window = new Shown(desktop, program)) {
                window.awaitPlaying("board.wgsl");
                window.until(() -> assertThat(window.rgb(480, 120)).isLessThan(0x500000));
                assertThat(window.rgb(496, 120)).isEqualTo(Board.GREY);

                window.click(695, 475);
                window.awaitRgb(695, 475, Board.DOT);
                assertThat(window.rgb(689, 475)).isEqualTo(Board.GREY);
                window.click(2 * 22, 2 * 122);
                window.awaitRgb(600, 10, 0);
                window.key("F12");
                BufferedImage saved = Pictures.read(Path.of(window.app.awaitOut()));
                assertThat(saved.getWidth() + "x" + saved.getHeight()).isEqualTo("700x480");
                window.quit();
            }
        }
    }
}
