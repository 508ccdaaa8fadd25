package dev.swell.benchmarks;

import dev.swell.SwellException;
import dev.swell.benchmarks.report.Results;
import dev.swell.benchmarks.report.RunFacts;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.files.PendingFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Makes a folder ready for a run, and loses nothing that an earlier run left there. */
final class RunFolder {
    private RunFolder() {}

    /** Names a process in a way that a later one with its number does not share. */
    static String name(ProcessHandle process) {
        return process.pid() + " "
                + process.info().startInstant().map(String::valueOf).orElse("");
    }

    /** A run that failed or was stopped is moved into a folder of its own. Any other keeps its place. */
    static void claim(Path folder, PrintWriter progress) {
        Path json = folder.resolve(Output.RESULTS);
        try {
            Files.createDirectories(folder);
            if (Files.exists(json)) {
                requireAbandoned(json);
                Path aside = Files.createDirectory(PendingFile.freeName(folder, "unfinished", ""));
                for (String file : List.of(Output.PAGE, Output.CSV, Output.RESULTS)) {
                    if (Files.exists(folder.resolve(file))) {
                        Files.move(folder.resolve(file), aside.resolve(file));
                    }
                }
                progress.println("The unfinished run that was here is now in " + aside);
            }
        } catch (IOException e) {
            throw Failures.of("create", folder, e);
        }
    }

    private static void requireAbandoned(Path json) {
        Optional<RunFacts> unfinished = Results.read(json).facts().filter(facts -> !facts.isWhole());
        if (unfinished.isEmpty()) {
            throw new SwellException(json + " holds an earlier run; choose another --output, or remove it");
        }
        if (ProcessHandle.allProcesses()
                .filter(process -> !process.equals(ProcessHandle.current()))
                .anyMatch(process -> name(process).equals(unfinished.get().process()))) {
            throw new SwellException("another run is still writing " + json + "; choose another --output");
        }
    }
}
