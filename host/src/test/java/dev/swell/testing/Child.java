package dev.swell.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a program to its end, as a user would. */
public final class Child {
    private static final String FOR_TESTS =
            ".*/(test-classes|(junit|assertj|bytebuddy|surefire|guava|jimfs|tngtech|siom79|slf4j|jaxb|xml|activation|istack)/.*)";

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

    /** Compiles a module named app, with the body of its class app.Main, against this JVM's libraries as modules. */
    public static ProcessBuilder module(Path folder, String requires, String main) throws IOException {
        String libraries = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.matches(FOR_TESTS))
                .collect(Collectors.joining(File.pathSeparator));
        Path module =
                Files.writeString(folder.resolve("module-info.java"), "open module app { requires " + requires + "; }");
        Path source = Files.writeString(folder.resolve("Main.java"), """
                package app;
                import dev.swell.host.*;
                public class Main { public static void main(String[] arguments) throws Exception { %s } }
                """.formatted(main));
        String classes = folder.resolve("classes").toString();
        String[] javac = {"-nowarn", "-p", libraries, "-d", classes, module.toString(), source.toString()};
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, javac))
                .isZero();
        return java(List.of(
                "--enable-native-access=dev.swell.webgpu",
                "-p",
                classes + File.pathSeparator + libraries,
                "-m",
                "app/app.Main"));
    }

    private static ProcessBuilder java(String main, String... arguments) {
        ProcessBuilder program =
                java(List.of("--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path"), main));
        program.command().addAll(List.of(arguments));
        return program;
    }

    private static ProcessBuilder java(List<String> program) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Dswell.webgpu.library=" + System.getProperty("swell.webgpu.library", "")));
        if (Runtime.version().feature() >= 23) {
            command.add("--sun-misc-unsafe-memory-access=allow");
        }
        command.addAll(program);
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
        program.environment().put("GALLIVM_PERF", "nopt"); // Compiling is most of these tests' time.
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
