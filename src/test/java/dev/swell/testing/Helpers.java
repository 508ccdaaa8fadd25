package dev.swell.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Finds and signals the helper process in which a program of a test's own tries shaders. */
public final class Helpers {
    private Helpers() {}

    public static ProcessHandle of(ProcessHandle parent) {
        List<ProcessHandle> children = parent.children().toList();
        assertThat(children).hasSize(1);
        return children.getFirst();
    }

    public static void signal(String name, ProcessHandle process) {
        assertThat(Child.run(new ProcessBuilder("bash", "-c", "kill -" + name + " " + process.pid()))
                        .status())
                .isZero();
    }

    /** In a container, nothing may collect an orphan that has ended. */
    public static boolean isRunning(ProcessHandle process) {
        try {
            return !Files.readString(Path.of("/proc/" + process.pid() + "/stat"))
                    .contains(") Z ");
        } catch (IOException _) {
            return false;
        }
    }
}
