package dev.swell.benchmarks;

import dev.swell.benchmarks.report.Csv;
import dev.swell.benchmarks.report.Headline;
import dev.swell.benchmarks.report.Page;
import dev.swell.benchmarks.report.Results;
import dev.swell.cli.internal.Subcommand;
import dev.swell.host.internal.files.PendingFile;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Write the page and the CSV of a run that was stopped, beside its results.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ReportCommand extends Subcommand implements Runnable {

    @Parameters(paramLabel = "RUN", description = "A run's folder, or its JSON file.")
    private Path run;

    @Override
    public void run() {
        writeBeside(Output.resultsOf(run), out());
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
