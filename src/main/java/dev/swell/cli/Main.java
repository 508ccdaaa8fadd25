package dev.swell.cli;

import dev.swell.canvas.Canvas;
import dev.swell.cli.internal.StandardOutput;
import dev.swell.cli.internal.TopCommand;
import dev.swell.effects.Effects;
import dev.swell.host.internal.files.PendingFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. Exit status is 0, 1 for a failure or 2 for wrong usage. */
@Command(
        name = "swell",
        description = "GPU water and WGSL effects. With no command, opens the demo, which is 'run sea'.")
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
        int status = StandardOutput.checked(() -> commandLine(first).execute(args));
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
    protected Optional<String> advise(UnmatchedArgumentException mistake) {
        String word = mistake.getUnmatched().getFirst();
        CommandSpec command = mistake.getCommandLine().getCommandSpec();
        boolean option = word.startsWith("-");
        if (command.parent() != null) {
            return Optional.of(
                            "Each file needs its option before it, such as --image, and a path with spaces needs quotes.")
                    .filter(_ -> !option && command.findOption("--image") != null);
        }
        if (option || Effects.names().contains(word)) {
            String words = (option ? Effects.names().getFirst() + " " : "") + String.join(" ", mistake.getUnmatched());
            return Optional.of("Start with a command and an effect, as in 'swell run " + words + "'.");
        }
        return Optional.of("Each command takes --help.").filter(_ -> word.equals("help"));
    }

    @Override
    public Integer call() {
        String demo = Effects.names().getFirst();
        List<String> command = List.of("run", demo);
        if (!Canvas.hasDisplay()) {
            Path file = PendingFile.freeName(Path.of(""), "swell", ".png");
            System.err.println("swell: there is no display, so the demo goes to a file");
            command = List.of("render", demo, "--output", file.toAbsolutePath().toString());
        }
        return commandLine(command.getFirst())
                .execute(Stream.concat(command.stream(), verbose ? Stream.of("--verbose") : Stream.empty())
                        .toArray(String[]::new));
    }
}
