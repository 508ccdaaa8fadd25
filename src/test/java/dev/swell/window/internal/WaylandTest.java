package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window under a headless compositor. conda-forge's lavapipe is built without Wayland, and Debian's with it. */
class WaylandTest {
    private static final String SOCKET = "wayland-test";

    @TempDir
    private Path folder;

    private Process weston;
    private ProcessBuilder swell;

    @BeforeEach
    void start() throws IOException {
        String command = "weston --no-config --backend=headless-backend.so --use-pixman --debug"
                + " --width=640 --height=480 --socket=" + SOCKET;
        weston = inRuntimeFolder(new ProcessBuilder(command.split(" ")))
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start();
        Wait.until(() -> assertThat(folder.resolve(SOCKET)).exists());
        swell = onWeston(Board.in(folder).run("--size", "200x120", "--no-panel"));
    }

    @AfterEach
    void stop() {
        weston.destroy();
        weston.onExit().join();
    }

    @Test
    void drawsAndExitsWithZero() throws IOException {
        try (App app = new App(Child.onSystemLavapipe(swell), folder)) {
            awaitBoard(app, this::photoPixelsOnWeston);
            app.tell("quit");
            app.assertEndsQuietly();
        }
    }

    @Test
    void theCompositorGoingAwayEndsTheWindowWithNoCrash() throws IOException {
        try (App app = new App(Child.onSystemLavapipe(swell), folder)) {
            awaitBoard(app, this::photoPixelsOnWeston);
            stop();
            Child.Result result = app.end();
            assertThat(result.status()).as(result.err()).isOne();
            assertThat(result.err()).containsIgnoringCase("display").doesNotContain("Exception");
        }
    }

    @Test
    void aDriverThatLacksWaylandDrawsThroughX11() throws IOException {
        try (Desktop desktop = new Desktop(folder);
                App app = new App(desktop.alsoOn(swell), folder)) {
            awaitBoard(app, () -> photoPixels(desktop.screen()) + photoPixelsOnWeston());
            app.tell("quit");
            app.assertEndsQuietly();
        }
    }

    /** As on a laptop with two GPUs, the adapter that comes first may be unable to reach the display. */
    @Test
    void ofTwoAdaptersTheOneThatCanPresentIsChosen() throws IOException {
        String current = System.getenv().getOrDefault("VK_DRIVER_FILES", "");
        String system = Child.onSystemLavapipe(swell).environment().get("VK_DRIVER_FILES");
        for (String drivers : List.of(current + ":" + system, system + ":" + current)) {
            swell.environment().put("VK_DRIVER_FILES", drivers);
            try (App app = new App(swell, folder)) {
                awaitBoard(app, this::photoPixelsOnWeston);
                app.tell("quit");
                app.assertEndsQuietly();
            }
        }
    }

    private static void awaitBoard(App app, LongSupplier photoPixels) {
        Wait.until(() -> {
            app.requireAlive();
            assertThat(photoPixels.getAsLong()).isEqualTo((long) Board.CELL * Board.CELL);
        });
    }

    private long photoPixelsOnWeston() {
        File shots = folder.resolve("shots").toFile();
        FileUtils.deleteQuietly(shots);
        assertThat(shots.mkdir()).isTrue();
        Child.run(onWeston(new ProcessBuilder("weston-screenshooter")).directory(shots));
        return FileUtils.listFiles(shots, null, false).stream()
                .mapToLong(file -> photoPixels(Pictures.read(file.toPath())))
                .sum();
    }

    private static long photoPixels(BufferedImage screen) {
        return IntStream.of(screen.getRGB(0, 0, screen.getWidth(), screen.getHeight(), null, 0, screen.getWidth()))
                .filter(rgb -> (rgb & 0xffffff) == Board.PHOTO)
                .count();
    }

    private ProcessBuilder inRuntimeFolder(ProcessBuilder program) {
        Desktop.withoutDisplay(program).environment().put("XDG_RUNTIME_DIR", folder.toString());
        program.environment().remove("XDG_PICTURES_DIR");
        return program;
    }

    private ProcessBuilder onWeston(ProcessBuilder program) {
        inRuntimeFolder(program).environment().put("WAYLAND_DISPLAY", SOCKET);
        return program;
    }
}
