package dev.swell.benchmarks.sets;

import com.google.gson.JsonParser;
import dev.swell.SwellException;
import dev.swell.host.Effect;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Reruns the manual's figures for a set. Each shader gets a process of its own, which it may stall or end. */
@Command(
        name = "shader-set",
        mixinStandardHelpOptions = true,
        description = "Counts how much of a set of shaders runs.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class ShaderSet implements Callable<Integer> {
    private static final int SECONDS_EACH = 30;

    enum Kind {
        SHADERTOY,
        COMPUTETOYS,
        TINT
    }

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "SET", description = "shadertoy, computetoys or tint.")
    private Kind kind;

    @Parameters(paramLabel = "FOLDER", description = "The folder that holds its shaders.")
    private Path folder;

    @Option(names = "--sample", paramLabel = "N", description = "Take only so many, the same ones each time.")
    private int sample = Integer.MAX_VALUE;

    /** Runs the command and exits. */
    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new ShaderSet()).setCaseInsensitiveEnumValuesAllowed(true);
    }

    @Override
    public Integer call() throws IOException {
        List<Path> all = shuffled(kind == Kind.SHADERTOY ? ".json" : ".wgsl");
        Predicate<Path> checks = file -> succeeds("check", file.toString());
        switch (kind) {
            case SHADERTOY -> {
                count("translate", all.stream(), ShaderSet::loads);
                Map<Path, Integer> likes =
                        all.stream().collect(Collectors.toMap(Function.identity(), ShaderSet::likes));
                Comparator<Path> mostLiked = Comparator.comparing(likes::get, Comparator.reverseOrder());
                count(
                        "of the most liked pass the check",
                        all.stream().sorted(mostLiked).limit(500),
                        checks);
                count("at random pass the check", all.stream().limit(1000), checks);
            }
            case COMPUTETOYS -> count("draw", all.stream(), file -> loads(file) && draws(file));
            case TINT -> count("pass the check", all.stream(), checks);
        }
        return 0;
    }

    private List<Path> shuffled(String extension) throws IOException {
        if (!Files.isDirectory(folder) || sample < 1) {
            throw new CommandLine.ParameterException(
                    command.commandLine(), sample < 1 ? "--sample must be at least 1" : folder + " is no folder");
        }
        try (Stream<Path> tree = Files.walk(folder)) {
            List<Path> files = tree.filter(file -> file.toString().endsWith(extension))
                    .filter(file -> !folder.relativize(file)
                            .toString()
                            .matches("(bug|vk-gl-cts)\\W.*|.*(\\.expected\\.|fuzz).*"))
                    .sorted()
                    .collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(files, new Random(1));
            return files.subList(0, Math.min(sample, files.size()));
        }
    }

    private void count(String what, Stream<Path> files, Predicate<Path> test) {
        List<Path> tried = files.toList();
        List<Path> failed =
                tried.parallelStream().filter(test.negate()).sorted().toList();
        command.commandLine().getOut().println(tried.size() - failed.size() + " of " + tried.size() + " " + what);
        failed.forEach(file -> command.commandLine().getOut().println("  not " + folder.relativize(file)));
    }

    private static int likes(Path export) {
        try {
            var shader = JsonParser.parseString(Files.readString(export))
                    .getAsJsonObject()
                    .getAsJsonObject("Shader");
            return shader == null
                    ? 0
                    : shader.getAsJsonObject("info").get("likes").getAsInt();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean loads(Path file) {
        try {
            Effect.load(file);
            return true;
        } catch (SwellException e) {
            return false;
        }
    }

    private static boolean draws(Path file) {
        try {
            Path picture = Files.createTempFile("shader-set", ".png");
            String seconds = Effect.load(file).isSimulation() ? "0.5" : "5";
            boolean drawn =
                    succeeds("render", file.toString(), "--size=128x72", "--time", seconds, "-o", picture.toString());
            Files.delete(picture);
            return drawn;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean succeeds(String... arguments) {
        String java = ProcessHandle.current().info().command().orElseThrow();
        String jars = System.getProperty("java.class.path");
        List<String> line =
                new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-cp", jars, "dev.swell.cli.Main"));
        Collections.addAll(line, arguments);
        try {
            Process swell = new ProcessBuilder(line)
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.DISCARD)
                    .start();
            swell.waitFor(SECONDS_EACH, TimeUnit.SECONDS);
            swell.descendants().forEach(ProcessHandle::destroyForcibly);
            return swell.destroyForcibly().waitFor() == 0;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
