package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import dev.swell.window.internal.recording.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which a window fails to open, or ends without being asked. */
class WindowFaultsTest {
    @TempDir
    private Path folder;

    private Desktop desktop;
    private Board board;

    @BeforeEach
    void start() throws IOException {
        desktop = new Desktop(folder);
        board = Board.in(folder);
    }

    @AfterEach
    void stop() {
        desktop.close();
    }

    @Test
    void noDisplayIsOneLineWithTheCure() {
        assertFails(Child.run(Desktop.withoutDisplay(board.run())), "no display", "render");
    }

    @Test
    void withNoAdapterThePlainImageIsShownWithTheReason() throws IOException {
        ProcessBuilder program = board.run("--size", "400x300");
        program.environment().put("VK_DRIVER_FILES", folder.resolve("none.json").toString());
        try (Shown window = new Shown(desktop, program)) {
            window.awaitTitle("Swell - no adapter");
            assertThat(window.app.awaitErr()).contains("plain image", "adapter").hasLineCount(1);
            window.awaitRgb(200, 20, Board.PHOTO);
            assertThat(window.picture().getRGB(0, 280, 400, 15, null, 0, 400))
                    .as("the reason's white letters")
                    .contains(0xffffffff);
            window.quit();
        }
    }

    @Test
    void withNoVulkanTheWindowPlaysAndReloadsThroughOpenGl() throws IOException {
        try (Shown window = new Shown(desktop, Child.withNoVulkan(board.run("--size", "200x200", "--no-panel")))) {
            window.awaitRgb(5, 5, Board.GREY);
            window.awaitCell(Board.Cell.PHOTO, Board.PHOTO);
            Files.writeString(board.include(), Board.paint(77));
            window.resize(260, 150);
            window.awaitCell(Board.Cell.PAINT, 77);
            window.key("Escape");
            assertThat(window.app.end().status()).isZero();
        }
    }

    @Test
    void theDisplayGoingAwayIsOneLineAndKeepsTheRecording() throws IOException {
        try (Shown window = recording()) {
            desktop.unplug();
            assertFails(window.app.end(), "display has gone away");
        }
        assertThat(Recording.read(folder.resolve("take.txt")).end()).isPositive();
    }

    @Test
    void aSignalClosesTheWindowInGoodOrderAndTheRecordingPlaysInAnother() throws IOException {
        try (Shown window = recording()) {
            window.click(50, 60);
            window.awaitRgb(50, 60, Board.DOT);
            window.app.terminate();
            assertThat(window.app.end()).isEqualTo(new Child.Result(128 + 15, "take.txt\n", ""));
        }
        try (Shown window = new Shown(desktop, App.run("--input", "take.txt", "--no-panel", "--render-scale", 1))) {
            window.awaitRgb(50, 60, Board.DOT);
            // Another program may destroy a window outright, which closes it like any other way.
            window.command("windowclose");
            window.app.assertEndsQuietly();
        }
    }

    private Shown recording() throws IOException {
        Shown window = new Shown(desktop, board.run("--size", "200x200", "--no-panel", "--record", "take.txt"));
        window.awaitPlaying("board.wgsl");
        return window;
    }

    private static void assertFails(Child.Result result, String... words) {
        assertThat(result.err()).contains(words).hasLineCount(1);
        assertThat(result.status()).isEqualTo(1);
    }
}
