package dev.swell.benchmarks;

import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.files.PendingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds and writes the suite's files. */
final class Output {
    static final String RESULTS = "results.json";
    static final String CSV = "results.csv";
    static final String PAGE = "report.html";

    private Output() {}

    static Path resultsOf(Path run) {
        return Files.isDirectory(run) ? run.resolve(RESULTS) : run;
    }

    /** Replaces a file whole, or leaves it as it was. */
    static void write(Path file, String text) {
        try (PendingFile pending = new PendingFile(file)) {
            Files.writeString(pending.partial(), text);
            pending.commit();
        } catch (IOException e) {
            throw Failures.of("write", file, e);
        }
    }
}
