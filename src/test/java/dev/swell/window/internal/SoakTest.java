package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.effects.Effects;
import dev.swell.testing.Pictures;
import java.awt.Dimension;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random use of a real window, for {@code -Dswell.soak.seconds}, with readings taken in one state between rounds. */
class SoakTest {
    private static final int SECONDS = Integer.getInteger("swell.soak.seconds", 3);
    private static final boolean LONG = SECONDS >= 180;
    private static final int ROUNDS = LONG ? SECONDS / 60 : 2;
    private static final List<String> KEYS = List.of("w", "a", "d", "space", "Left", "Right", "Tab", "F1", "F3", "F5");

    /** A few, because lavapipe compiles code for each size of texture that a shader reads, and never frees it. */
    private static final List<Dimension> SIZES = List.of(
            new Dimension(1, 1),
            new Dimension(65, 3),
            new Dimension(90, 311),
            new Dimension(256, 256),
            new Dimension(333, 77),
            new Dimension(480, 320));

    private record Reading(long handles, long files, long threads, long heapKib, long residentKib) {}

    @TempDir
    private Path folder;

    private final Random random = new Random(7);
    private final Map<String, Integer> counts = new TreeMap<>();
    private Desktop desktop;
    private Board board;
    private Shown window;

    @Test
    void memoryAndHandlesStayFlat() throws IOException {
        board = Board.in(folder);
        ProcessBuilder program = board.run("--size", "320x240");
        // A heap that is resident from the start leaves native memory as the only cause of growth.
        program.command().addAll(1, List.of("-Xms128m", "-Xmx128m", "-XX:+AlwaysPreTouch"));
        List<Reading> readings = new ArrayList<>();
        try (Desktop screen = new Desktop(folder);
                Shown shown = new Shown(screen, program)) {
            desktop = screen;
            window = shown;
            window.awaitPlaying("board.wgsl");
            for (int round = 1; round <= ROUNDS; round++) {
                for (long end = System.nanoTime() + SECONDS * 1_000_000_000L / ROUNDS; System.nanoTime() - end < 0; ) {
                    window.app.requireAlive();
                    counts.merge(act(), 1, Integer::sum);
                }
                readings.add(read(round, readings));
                if (LONG) {
                    System.out.println("round " + round + ": " + readings.getLast() + " after " + counts);
                }
            }
            window.quit();
        }
        // The first third is for the driver and the JIT compiler to meet every effect.
        Reading warm = readings.get(ROUNDS / 3);
        Reading last = readings.getLast();
        assertThat(last.files()).isLessThanOrEqualTo(warm.files() + 2);
        assertThat(last.threads()).isLessThanOrEqualTo(warm.threads() + 2);
        assertThat(last.heapKib()).isLessThan(warm.heapKib() + (4 << 10));
        assertThat(last.residentKib()).isLessThan(warm.residentKib() + (48 << 10));
    }

    private String act() throws IOException {
        int x = random.nextInt(320);
        int y = random.nextInt(240);
        int choice = random.nextInt(LONG ? 100 : 40);
        Wait.millis(random.nextInt(LONG ? 200 : 20));
        if (choice < 3) {
            // A short run has no time to compile the built-in effects.
            window.key(String.valueOf(
                    LONG && random.nextInt(3) > 0
                            ? 1 + random.nextInt(Effects.names().size())
                            : 0));
            return "switches";
        } else if (choice < 8) {
            Dimension size = SIZES.get(random.nextInt(SIZES.size()));
            window.command("windowsize", size.width, size.height);
            return "resizes";
        } else if (choice < 16) {
            save(random.nextInt(4) == 0 ? "const PAINT = typo;" : Board.paint(random.nextInt(16)));
            return "saves";
        } else if (choice < 18) {
            window.app.tell("drop " + image(random.nextInt(8)));
            return "drops";
        } else if (choice % 3 == 0) {
            window.key(KEYS.get(random.nextInt(KEYS.size())));
            return "keys";
        } else if (choice % 3 == 1) {
            window.click(x, y, 1 + random.nextInt(5));
            return "clicks";
        }
        window.point(x, y);
        desktop.xdotool("mousedown", 1, "mousemove_relative", x / 8, y / 8, "mouseup", 1);
        return "drags";
    }

    private Path image(int number) {
        Path file = folder.resolve(number + ".png");
        return Files.exists(file) ? file : Pictures.write(Pictures.solid(256, 256, number * 0x1f0f07), file);
    }

    private void save(String include) throws IOException {
        Files.move(Files.writeString(folder.resolve("new"), include), board.include(), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Returns to a freshly loaded board, and pauses it, since a frame that is being drawn holds a few handles. */
    private Reading read(int round, List<Reading> earlier) throws IOException {
        window.resize(320, 240);
        window.point(310, 230);
        save(Board.paint(100 + round % 100));
        window.key("0");
        window.awaitCell(Board.Cell.PAINT, 100 + round % 100);
        window.awaitCell(Board.Cell.PHOTO, Board.PHOTO);
        window.key("p");
        window.awaitTitle(".* - paused");
        // The effect before it is freed in the background.
        window.until(() -> assertThat(window.app.load()).isLessThan(0.05));
        if (!earlier.isEmpty()) {
            window.until(() -> assertThat(usage().handles())
                    .isLessThanOrEqualTo(earlier.getFirst().handles()));
        }
        Reading reading = usage();
        window.key("p");
        assertThat(window.app.takeErr()).doesNotContain("internal error", "WARNING", "Exception", "panic");
        return reading;
    }

    private Reading usage() {
        window.app.tell("usage");
        long[] values = Arrays.stream(window.app.awaitOut().split(" "))
                .mapToLong(Long::parseLong)
                .toArray();
        return new Reading(values[0], values[1], values[2], values[3], values[4]);
    }
}
