package dev.swell.benchmarks;

import dev.swell.benchmarks.report.Page;
import dev.swell.benchmarks.report.Results;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "report",
        aliases = "compare",
        description = "Write the page for a result file, or for two side by side.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ReportCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(arity = "1..2", paramLabel = "RESULTS", description = "A results.json, or the folder that has it.")
    private List<Path> files;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.html",
            description = "Default: report.html.")
    private Path output = Path.of("report.html");

    @Override
    public void run() {
        if (files.size() > 2 || !output.toString().matches("(?is).*\\.html?")) {
            throw new ParameterException(
                    command.commandLine(), "give one or two result files, and an --output that ends in .html");
        }
        List<Results> runs = files.stream()
                .map(file -> Results.read(Files.isDirectory(file) ? file.resolve("results.json") : file))
                .toList();
        Output.write(output, Page.of(runs));
        command.commandLine().getOut().println(output);
    }
}
