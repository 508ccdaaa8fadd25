package dev.swell.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** A copy of the scripts, and a user with an empty home and nothing in the environment. */
final class Checkout {
    static final String JAVA = System.getProperty("java.home") + "/bin/java";

    final Path root;
    final Path home;

    /** A folder for stand-ins, which is first on the user's path. */
    final Path bin;

    Checkout(Path folder) throws IOException {
        root = folder.resolve("my checkout");
        home = Files.createDirectory(folder.resolve("my home"));
        bin = Files.createDirectory(folder.resolve("bin"));
        FileUtils.copyDirectory(new File("../scripts"), root.resolve("scripts").toFile());
    }

    ProcessBuilder run(String... command) {
        ProcessBuilder program = new ProcessBuilder(command);
        program.environment().keySet().retainAll(List.of());
        program.environment().put("PATH", bin + ":/usr/bin:/bin");
        program.environment().put("HOME", home.toString());
        program.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return program;
    }

    /** Returns a shell that sets up as each script does, and then runs these commands. */
    ProcessBuilder after(String commands) {
        return run("bash", "-c", "set -euo pipefail; . \"$0\"; " + commands, root + "/scripts/lib/setup.sh");
    }

    static void script(Path file, String commands) throws IOException {
        Files.createDirectories(file.getParent());
        assertThat(Files.writeString(file, "#!/bin/sh\n" + commands).toFile().setExecutable(true))
                .isTrue();
    }
}
