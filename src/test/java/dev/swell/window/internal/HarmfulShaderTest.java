package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import dev.swell.testing.Helpers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saved shaders that would freeze the window or end its process. */
class HarmfulShaderTest {
    private static final int GREEN = 0x00ff00;
    private static final int BLUE = 0x0000ff;

    @TempDir
    private Path folder;

    private Desktop desktop;
    private Path shader;

    @BeforeEach
    void start() throws IOException {
        desktop = new Desktop(folder);
        shader = folder.resolve("my shader é.wgsl");
        saveColour(GREEN);
    }

    @AfterEach
    void stop() {
        desktop.close();
    }

    @Test
    void anEndlessLoopOrACrashIsAMessageAndTheLastPicturePlaysOn() throws IOException {
        try (Shown window = playing(run())) {
            saveEndless("true");
            window.awaitTitle(".* ms - compiling");
            assertThat(window.app.awaitErr()).contains(shader + ": ", "a loop that never ends");
            window.awaitTitle(".* ms - error");
            assertThat(window.rgb(5, 5)).isEqualTo(GREEN);

            saveColour(BLUE);
            window.awaitRgb(5, 5, BLUE);
            // The trial is drawn at the window's time too, and not only at 0.
            saveEndless("frame.time > 10");
            window.awaitTitle(".* ms - compiling");
            Helpers.signal("ABRT", Helpers.of(window.app.handle()));
            assertThat(window.app.awaitErr()).contains(shader + ": ", "crashed", "signal 6");
            assertThat(window.rgb(5, 5)).isEqualTo(BLUE);

            // A mended file does not wait for the limit, and a helper that dies while idle is nobody's fault.
            saveEndless("true");
            window.awaitTitle(".* ms - compiling.*");
            saveColour(GREEN);
            window.awaitRgb(5, 5, GREEN);
            Helpers.signal("KILL", Helpers.of(window.app.handle()));
            saveColour(BLUE);
            window.awaitRgb(5, 5, BLUE);

            saveEndless("true");
            window.awaitTitle(".* ms - compiling");
            ProcessHandle helper = Helpers.of(window.app.handle());
            window.quit();
            assertThat(Helpers.isRunning(helper)).isFalse();
        }
    }

    @Test
    void aHelperInAnEndlessLoopEndsWithAParentThatIsKilled() throws IOException {
        ProcessHandle helper;
        try (Shown window = playing(run())) {
            saveEndless("true");
            window.awaitTitle(".* ms - compiling");
            helper = Helpers.of(window.app.handle());
        }
        Wait.until(() -> assertThat(Helpers.isRunning(helper)).isFalse());
    }

    @Test
    void escapeQuitsUnderAnEndlessLoopThatNoTrialCouldSee() throws IOException {
        Files.writeString(shader, """
                fn pixel(p: vec2f) -> vec4f {
                    var sum = 0.0;
                    while (p.x > -1 && frame.press.x > 100) { sum += 0.1; }
                    return vec4f(sum, 1, 0, 1);
                }
                """);
        ProcessBuilder program = run();
        program.command().addAll(List.of("--record", "take.txt"));
        try (Shown window = playing(program)) {
            window.click(150, 50);
            window.until(() -> {
                String title = window.title();
                Wait.millis(1500);
                assertThat(window.title()).as("the frames have stopped").isEqualTo(title);
            });
            window.key("F12");
            window.key("Escape");
            assertThat(window.app.end()).isEqualTo(new Child.Result(0, "take.txt\n", ""));
        }
    }

    /** Debian 12's lavapipe cuts loops short. A later one does not, and meets the time limit. */
    @Test
    void anEndlessLoopIsAMessageOnTheSystemsDriverToo() throws IOException {
        try (Shown window = playing(Child.onSystemLavapipe(run()))) {
            saveEndless("true");
            assertThat(window.app.awaitErr()).contains(shader + ": ", "a loop that never ends");
            assertThat(window.rgb(5, 5)).isEqualTo(GREEN);
            window.quit();
        }
    }

    private ProcessBuilder run() {
        return App.run(shader, "--size", "160x120", "--no-panel", "--time", 20, "--render-scale", 1);
    }

    private Shown playing(ProcessBuilder program) throws IOException {
        Shown window = new Shown(desktop, program);
        try {
            window.awaitRgb(5, 5, GREEN);
            return window;
        } catch (RuntimeException | AssertionError e) {
            window.close();
            throw e;
        }
    }

    private void saveColour(int rgb) throws IOException {
        Files.writeString(shader, "fn pixel(p: vec2f) -> vec4f { return unpack4x8unorm(" + rgb + ").zyxw; }");
    }

    private void saveEndless(String condition) throws IOException {
        Files.writeString(shader, """
                fn pixel(p: vec2f) -> vec4f {
                    var sum = 0.0;
                    while (p.x > -1 && %s) { sum += 0.1; }
                    return vec4f(sum);
                }
                """.formatted(condition));
    }
}
