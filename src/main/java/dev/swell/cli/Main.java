package dev.swell.cli;

import dev.swell.cli.internal.TopCommand;
import dev.swell.effects.Effects;
import dev.swell.internal.PendingFile;
import dev.swell.window.Window;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point. Exit status is 0, 1 for a failure or 2 for wrong usage. */
@Command(name = "swell", description = "GPU water and WGSL effects. With no command, opens the demo.")
public final class Main extends TopCommand implements Callable<Integer> {
    private static final List<Class<?>> COMMANDS = List.of(
            RunCommand.class,
            RenderCommand.class,
            BenchCommand.class,
            NewCommand.class,
            CheckCommand.class,
            ListCommand.class,
            InfoCommand.class,
            CompletionCommand.class);

    private Main() {}

    /** Runs a command and exits. */
    public static void main(String[] args) {
        String first = args.length == 0 ? "" : args[0];
        CompletableFuture<?> headStart = HeadStart.begin(first);
        int status = commandLine(first).execute(args);
        // A driver that is still starting up would crash as the process ends.
        headStart.join();
        System.exit(status);
    }

    /** Returns the parser for a command line that starts with this word. Each command takes time to load. */
    static CommandLine commandLine(String first) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(first))
                .toList();
        return new Main().parser(named.isEmpty() ? COMMANDS : named);
    }

    @Override
    public Integer call() {
        String demo = Effects.names().getFirst();
        List<String> command = List.of("run", demo);
        if (!Window.hasDisplay()) {
            Path file = PendingFile.freeName(Path.of(""), "swell", ".png");
            System.err.println("swell: there is no display, so the demo goes to a file");
            command = List.of("render", demo, "--output", file.toAbsolutePath().toString());
        }
        return commandLine(command.getFirst())
                .execute(Stream.concat(command.stream(), verbose ? Stream.of("--verbose") : Stream.empty())
                        .toArray(String[]::new));
    }
}
