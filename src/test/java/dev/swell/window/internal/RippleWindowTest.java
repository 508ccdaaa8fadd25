package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.effects.Effects;
import dev.swell.host.Frame;
import dev.swell.host.input.InputEvent;
import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import dev.swell.window.internal.recording.Recording;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The image ripple in a real window: its gallery, its recording and its still frame. */
class RippleWindowTest {
    private static final int DARK = 0x202020;
    private static final int BLUE = 0x203060;

    @TempDir
    private Path folder;

    @Test
    void aRecordingOfTheGalleryGivesTheWindowsLastFrame() throws IOException {
        Path gallery = Files.createDirectory(folder.resolve("gallery"));
        Pictures.write(Pictures.solid(32, 32, DARK), gallery.resolve("a.png"));
        Pictures.write(Pictures.solid(32, 32, BLUE), gallery.resolve("b.png"));
        ProcessBuilder program = App.run((Object[]) ("ripple --image gallery --size 360x120 --no-panel --render-scale 1"
                        + " --record take.txt --set interval=0 --set fade=0.2 --set speed=0.02 --set decay=0")
                .split(" "));
        Path screenshot;
        try (Desktop desktop = new Desktop(folder);
                Shown window = new Shown(desktop, program)) {
            window.awaitTitle("Swell - ripple - .* ms - recording");
            window.awaitRgb(5, 5, DARK);
            window.click(90, 60);
            window.until(() -> assertThat(reach(window.picture(), 1, 0)).isGreaterThan(10));
            BufferedImage ring = window.picture();
            assertThat(reach(ring, 0, 1)).as("round").isBetween(reach(ring, 1, 0) - 3, reach(ring, 1, 0) + 3);

            window.key("Right");
            window.awaitRgb(355, 5, BLUE);
            window.app.tell("drop " + Pictures.write(Pictures.solid(8, 8, 0x603020), folder.resolve("c.png")));
            window.awaitRgb(355, 5, 0x603020);
            window.key("p");
            window.awaitTitle(".* - paused - recording");
            window.key("F12");
            screenshot = Path.of(window.app.awaitOut());
            window.key("Escape");
            assertThat(window.app.end()).isEqualTo(new Child.Result(0, "take.txt\n", ""));
        }
        Recording recording = Recording.read(folder.resolve("take.txt"));
        assertThat(recording.events()).hasAtLeastOneElementOfType(InputEvent.Press.class);
        Child.Result replay = Child.run(
                Child.swell("render", "--input", "take.txt", "--time", String.valueOf(recording.end()), "-o", "r.png")
                        .directory(folder.toFile()));
        assertThat(replay.err()).isEmpty();
        assertThat(Pictures.compare(Pictures.read(folder.resolve("r.png")), Pictures.read(screenshot))
                        .max())
                .isZero();
    }

    /** Returns how far from the click the picture is disturbed, in one direction. */
    private static int reach(BufferedImage picture, int across, int down) {
        return IntStream.range(0, 59)
                .filter(i -> Pictures.rgb(picture, 90 + i * across, 60 + i * down)[1] > (DARK & 0xff) + 8)
                .max()
                .orElse(0);
    }

    @Test
    void reducedMotionDrawsOneFrameAndRests() throws IOException {
        BufferedImage halves = Pictures.solid(32, 32, DARK);
        halves.getSubimage(0, 0, 32, 12).setData(Pictures.solid(32, 12, BLUE).getData());
        Path photo = Pictures.write(halves, folder.resolve("square.png"));
        BufferedImage expected = TestGpu.draw(Effects.load("ripple").withImages(photo), Frame.of(360, 120));
        try (Desktop desktop = new Desktop(folder);
                Shown window = new Shown(
                        desktop,
                        App.run("ripple", "--image", photo, "--size", "360x120", "--no-panel", "--reduced-motion"))) {
            window.awaitTitle("Swell - ripple - still");
            window.awaitRgb(180, 5, BLUE);
            assertThat(window.rgb(180, 30)).as("covers, and is not stretched").isEqualTo(DARK);
            window.click(90, 60);
            window.until(() -> assertThat(window.app.load()).isLessThan(0.05));
            assertThat(Pictures.compare(window.picture(), expected).max()).isZero();

            window.app.tell("drop " + Pictures.write(Pictures.solid(8, 8, 0x603020), folder.resolve("c.png")));
            window.awaitRgb(180, 5, 0x603020);
            assertThat(window.title()).endsWith("still");
            window.quit();
        }
    }
}
