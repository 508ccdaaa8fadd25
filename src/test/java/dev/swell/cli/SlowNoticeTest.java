package dev.swell.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlowNoticeTest {
    /** The program script gives the command a terminal. */
    @Test
    void aRenderWhoseFirstFrameIsLateSaysWhatItIsDoing(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("slow.wgsl"),
                "fn pixel(p: vec2f) -> vec4f { var sum = 0.0; while (p.x > 0) { sum += 0.1; } return vec4f(sum); }");
        String command = Child.swell("render", "slow.wgsl", "-o", "slow.png").command().stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" ", "exec timeout --foreground -s KILL 90 ", ""));
        Process terminal = new ProcessBuilder("script", "--quiet", "--command", command, "/dev/null")
                .directory(folder.toFile())
                .start();
        try {
            assertThat(terminal.inputReader(UTF_8)
                            .lines()
                            .filter(line -> line.startsWith("swell"))
                            .findFirst())
                    .hasValue("swell: compiling slow and drawing its first frame...");
        } finally {
            terminal.descendants().forEach(ProcessHandle::destroyForcibly);
            terminal.destroyForcibly();
        }
    }
}
