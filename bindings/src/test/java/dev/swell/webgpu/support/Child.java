package dev.swell.webgpu.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A finished child process: its exit status, and its standard output and error together. */
public record Child(int status, String output) {
    /** Only a hang takes this long. */
    private static final long PATIENCE_SECONDS = 300;

    public static List<String> java(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:+ErrorFileToStdout"));
        command.addAll(List.of(arguments));
        return command;
    }

    /** The command that runs a class of these tests. Options begin with a hyphen and go to the JVM. */
    public static List<String> mainOf(Class<?> main, String... optionsAndArguments) {
        List<String> command = java("--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path"));
        command.add("-Dswell.webgpu.library=" + System.getProperty("swell.webgpu.library", ""));
        Stream.of(optionsAndArguments).filter(word -> word.startsWith("-")).forEach(command::add);
        command.add(main.getName());
        Stream.of(optionsAndArguments).filter(word -> !word.startsWith("-")).forEach(command::add);
        return command;
    }

    public static Child run(List<String> command) {
        return run(command, Map.of());
    }

    public static Child run(List<String> command, Map<String, String> environment) {
        try {
            Path log = Files.createTempFile("swell-child", ".log");
            try {
                var builder =
                        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
                builder.environment().putAll(environment);
                builder.environment().remove("JAVA_TOOL_OPTIONS");
                Process process = builder.start();
                boolean ended = process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
                int status = process.destroyForcibly().waitFor();
                return new Child(status, new String(Files.readAllBytes(log), UTF_8) + (ended ? "" : "\n(It hung.)"));
            } finally {
                Files.delete(log);
            }
        } catch (IOException | InterruptedException e) {
            throw new AssertionError("Could not run " + command, e);
        }
    }

    /** Returns the output, having checked that the process succeeded. */
    public String succeeded() {
        assertThat(status).as(output).isZero();
        return output;
    }
}
