package dev.swell.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a program to its end, as a user would. */
public final class Child {
    private Child() {}

    public record Result(int status, String out, String err) {}

    /** Returns the swell command, in a JVM with the launcher's options and this one's classes. */
    public static ProcessBuilder swell(String... arguments) {
        return java("dev.swell.cli.Main", arguments);
    }

    /** Returns another program in such a JVM. */
    public static ProcessBuilder java(Class<?> main, String... arguments) {
        return java(main.getName(), arguments);
    }

    private static ProcessBuilder java(String main, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.awt.headless=true",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Dswell.webgpu.library=" + System.getProperty("swell.webgpu.library", ""),
                "-cp",
                System.getProperty("java.class.path")));
        if (Runtime.version().feature() >= 23) {
            command.add("--sun-misc-unsafe-memory-access=allow");
        }
        command.add(main);
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    /** Has a program use the distribution's lavapipe, in place of the current one. */
    public static ProcessBuilder onSystemLavapipe(ProcessBuilder program) throws IOException {
        try (var drivers = Files.newDirectoryStream(Path.of("/usr/share/vulkan/icd.d"), "lvp_icd*.json")) {
            program.environment()
                    .put("VK_DRIVER_FILES", drivers.iterator().next().toString());
        }
        return program;
    }

    /** Leaves a program no Vulkan driver, so that it falls back on OpenGL. */
    public static ProcessBuilder withNoVulkan(ProcessBuilder program) {
        program.environment().put("VK_DRIVER_FILES", "/dev/null");
        return program;
    }

    public static Result run(ProcessBuilder program) {
        try {
            Path out = Files.createTempFile("swell", ".out");
            Path err = Files.createTempFile("swell", ".err");
            Process process = program.redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            try {
                process.getOutputStream().close();
                assertThat(process.waitFor(3, TimeUnit.MINUTES))
                        .as("%s ends", program.command())
                        .isTrue();
                return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
            } finally {
                process.destroyForcibly();
                Files.delete(out);
                Files.delete(err);
            }
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
