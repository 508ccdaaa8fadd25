package dev.swell.cli.internal;

import dev.swell.SwellException;
import dev.swell.host.internal.files.Failures;
import dev.swell.webgpu.GpuException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The manners of every command: its common options, its messages, and exit status 1 for a failure or 2 for usage. */
@Command(
        mixinStandardHelpOptions = true,
        versionProvider = TopCommand.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false)
public abstract class TopCommand {
    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Show a stack trace with an error.")
    protected boolean verbose;

    /** For a program's top command. */
    protected TopCommand() {}

    /** Returns the release's number. */
    public static String version() {
        return Objects.toString(TopCommand.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    /** Returns the parser for this command with these under it. */
    public final CommandLine parser(List<Class<?>> subcommands) {
        // Picocli would load a class for each of these types, which no option has.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time|net)\\..*");
        CommandLine parser = new CommandLine(this);
        subcommands.forEach(parser::addSubcommand);
        return parser.setCaseInsensitiveEnumValuesAllowed(true)
                // A file's name may start with @.
                .setExpandAtFiles(false)
                .registerConverter(Size.class, Size::parse)
                .setExecutionStrategy(TopCommand::execute)
                .setParameterExceptionHandler((mistake, _) -> reportUsage(mistake))
                .setExecutionExceptionHandler((failure, command, _) -> report(failure, command.getErr()));
    }

    private static int execute(CommandLine.ParseResult parsed) {
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (OutOfMemoryError e) {
            throw new CommandLine.ExecutionException(
                    parsed.commandSpec().commandLine(),
                    "",
                    new SwellException("out of memory; use a smaller size, or set SWELL_JAVA_OPTIONS=-Xmx8g", e));
        }
    }

    /** Returns what a user who typed words that fit nowhere may have meant, beyond a misspelling. */
    protected Optional<String> advise(UnmatchedArgumentException mistake) {
        return Optional.empty();
    }

    private int reportUsage(ParameterException mistake) {
        PrintWriter err = mistake.getCommandLine().getErr();
        err.println("swell: " + mistake.getMessage());
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            advise(unmatched).ifPresentOrElse(err::println, () -> unmatched.printSuggestions(err));
        }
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
            return new String[] {"swell " + version()};
        }
    }
}
