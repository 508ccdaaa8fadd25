package dev.swell.cli;

import dev.swell.SwellException;
import dev.swell.effects.Effects;
import dev.swell.internal.Failures;
import dev.swell.webgpu.GpuException;
import dev.swell.window.Window;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. Exit status is 0, 1 for a failure or 2 for wrong usage. */
@Command(
        name = "swell",
        description = "GPU water and WGSL effects. With no command, opens the demo.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpAutoWidth = true,
        subcommands = {RunCommand.class, RenderCommand.class, BenchCommand.class, ListCommand.class, InfoCommand.class})
public final class Main implements Callable<Integer> {
    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Show a stack trace with an error.")
    private boolean verbose;

    private Main() {}

    /** Runs a command and exits. */
    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        Main main = new Main();
        return new CommandLine(main)
                .setCaseInsensitiveEnumValuesAllowed(true)
                // A file's name may start with @.
                .setExpandAtFiles(false)
                .registerConverter(Size.class, Size::parse)
                .setParameterExceptionHandler((mistake, _) -> reportUsage(mistake))
                .setExecutionExceptionHandler((failure, command, _) -> main.report(failure, command.getErr()));
    }

    @Override
    public Integer call() {
        String demo = Effects.names().getFirst();
        List<String> command = List.of("run", demo);
        if (!Window.hasDisplay()) {
            Path file = Path.of("swell.png");
            for (int i = 2; Files.exists(file); i++) {
                file = Path.of("swell-" + i + ".png");
            }
            System.err.println("swell: there is no display, so the demo goes to a file");
            command = List.of("render", demo, "--output", file.toAbsolutePath().toString());
        }
        return commandLine()
                .execute(Stream.concat(command.stream(), verbose ? Stream.of("--verbose") : Stream.empty())
                        .toArray(String[]::new));
    }

    private static int reportUsage(ParameterException mistake) {
        PrintWriter err = mistake.getCommandLine().getErr();
        err.println("swell: " + mistake.getMessage());
        UnmatchedArgumentException.printSuggestions(mistake, err);
        err.println("Try '" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return CommandLine.ExitCode.USAGE;
    }

    private int report(Exception failure, PrintWriter err) {
        String message = String.valueOf(failure.getMessage());
        if (!(failure instanceof SwellException || failure instanceof GpuException)) {
            message = "internal error: " + failure + (verbose ? "" : "; --verbose shows where");
        }
        err.println(Failures.forTerminal(message));
        if (verbose) {
            failure.printStackTrace(err);
        }
        return CommandLine.ExitCode.SOFTWARE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"swell " + number()};
        }

        static String number() {
            return Objects.toString(Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
        }
    }
}
