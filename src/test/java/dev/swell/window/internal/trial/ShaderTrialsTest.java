package dev.swell.window.internal.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.SwellException;
import dev.swell.cli.Main;
import dev.swell.host.Effect;
import dev.swell.testing.Child;
import dev.swell.testing.Helpers;
import dev.swell.testing.TestGpu;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShaderTrialsTest {
    private static final String GOOD = "fn pixel(p: vec2f) -> vec4f { return vec4f(1); }";

    @TempDir
    private Path folder;

    @Test
    void aCompilerThatAbortsOrStallsIsAMessageAndTheNextShaderGetsANewHelper() {
        Effect effect = TestGpu.effect(folder, GOOD);
        try (ShaderTrials trials = withLimit("2")) {
            ShaderTrials.Trial aborted = trials.read(effect, () -> false);
            Helpers.signal("ABRT", helper());
            assertThatThrownBy(aborted::compile)
                    .isInstanceOf(SwellException.class)
                    .hasMessageContainingAll("effect.wgsl: the shader compiler crashed", "signal 6");

            ShaderTrials.Trial stalled = trials.read(effect, () -> false);
            ProcessHandle stopped = helper();
            Helpers.signal("STOP", stopped);
            assertThatThrownBy(stalled::compile).hasMessageContaining("effect.wgsl: it was still compiling after 2 s");
            assertThat(stopped.isAlive()).isFalse();
        }
    }

    @Test
    void aTrialIsDrawnWithTheSettingsOfTheMoment() {
        Effect effect = TestGpu.effect(folder, """
                #param stride: f32 = 1 in 0..1
                fn pixel(p: vec2f) -> vec4f {
                    var sum = 0.0;
                    for (var x = 0.0; x < 4; x += params.stride) { sum += 0.1; }
                    return vec4f(sum);
                }
                """);
        try (ShaderTrials trials = withLimit("4")) {
            trials.warmUp();
            assertThat(trials.read(effect, () -> false).draw(3, Map.of("stride", "0.5")))
                    .isFalse();
            assertThatThrownBy(() -> trials.read(effect, () -> false).draw(3, Map.of("stride", "0")))
                    .hasMessageContaining("a loop that never ends");
        }
    }

    /** Runs the command from a class loader of its own, as Maven's exec:java does. */
    public static final class OwnLoader {
        private OwnLoader() {}

        public static void main(String[] words) throws Exception {
            List<URL> places = new ArrayList<>();
            for (String entry : words[0].split(File.pathSeparator, -1)) {
                places.add(Path.of(entry).toUri().toURL());
            }
            new URLClassLoader(places.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())
                    .loadClass(words[1])
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) Arrays.copyOfRange(words, 2, words.length));
        }
    }

    @Test
    void theHelperFindsSwellWhereItIsNotOnTheClassPath() throws IOException {
        Path shader = Files.writeString(folder.resolve("a.wgsl"), GOOD);
        String path = System.getProperty("java.class.path");
        ProcessBuilder program = Child.java(OwnLoader.class, path, Main.class.getName(), "check", shader.toString());
        program.command().set(program.command().indexOf("-cp") + 1, "target/test-classes");
        assertThat(Child.run(program)).isEqualTo(new Child.Result(0, shader + ": ok\n", ""));
    }

    private static ShaderTrials withLimit(String seconds) {
        System.setProperty("swell.trial.seconds", seconds);
        try {
            return new ShaderTrials("");
        } finally {
            System.clearProperty("swell.trial.seconds");
        }
    }

    private static ProcessHandle helper() {
        return Helpers.of(ProcessHandle.current());
    }
}
