package dev.swell.benchmarks;

import dev.swell.benchmarks.report.Page;
import dev.swell.benchmarks.report.Results;
import dev.swell.cli.internal.Subcommand;
import dev.swell.host.internal.files.Overwrites;
import dev.swell.host.internal.files.PendingFile;
import java.nio.file.Path;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(name = "compare", description = "Write a page with two runs side by side.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class CompareCommand extends Subcommand implements Runnable {

    @Parameters(index = "0", paramLabel = "A", description = "A run's folder, or its JSON file.")
    private Path first;

    @Parameters(index = "1", paramLabel = "B", description = "Another.")
    private Path second;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.html",
            description = "Default: comparison.html, or the next free name.")
    private Path output = PendingFile.freeName(Path.of(""), "comparison", ".html");

    @Override
    public void run() {
        if (!output.toString().matches("(?is).*\\.html?")) {
            throw new ParameterException(command.commandLine(), "give an --output that ends in .html");
        }
        Overwrites.refuse(Stream.of(output), Stream.of(first, second).map(Output::resultsOf));
        Output.write(
                output,
                Page.of(Stream.of(first, second)
                        .map(Output::resultsOf)
                        .map(Results::read)
                        .toList()));
        out().println(output);
    }
}
