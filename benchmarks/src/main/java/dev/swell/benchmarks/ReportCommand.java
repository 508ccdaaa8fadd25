package dev.swell.benchmarks;

import dev.swell.benchmarks.report.Csv;
import dev.swell.benchmarks.report.Headline;
import dev.swell.benchmarks.report.Page;
import dev.swell.benchmarks.report.Results;
import dev.swell.host.internal.files.PendingFile;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "report", description = "Write the page and the CSV of a run that was stopped, beside its results.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ReportCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "RUN", description = "A run's folder, or its JSON file.")
    private Path run;

    @Override
    public void run() {
        writeBeside(Output.resultsOf(run), command.commandLine().getOut());
    }

    /** Replaces no file. It prints the headline figures, and then the page's name. */
    static void writeBeside(Path json, PrintWriter out) {
        Results results = Results.read(json);
        Path folder = json.resolveSibling("");
        Path csv = folder.resolve(Output.CSV);
        if (!Files.exists(csv)) {
            Output.write(csv, Csv.of(results));
        }
        Path page = PendingFile.freeName(folder, "report", ".html");
        Output.write(page, Page.of(List.of(results)));
        out.print(Headline.text(results));
        out.println(page);
    }
}
