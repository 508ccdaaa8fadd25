package dev.swell.benchmarks;

import dev.swell.SwellException;
import dev.swell.cli.internal.TopCommand;
import dev.swell.webgpu.AdapterInfo;
import dev.swell.webgpu.AdapterType;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Takes a suite through JMH one case at a time, and says how far it is. */
final class SuiteRun {
    private static final String LIBRARY = "dev.swell.benchmarks.library.";

    private final AdapterInfo adapter;
    private final Effort effort;
    private final PrintWriter progress;
    private final Consumer<List<RunResult>> save;
    private final List<RunResult> results = new ArrayList<>();
    private final long start = System.nanoTime();
    private final String circumstances = "Swell %s on %s %s with %s processors, %s"
            .formatted(
                    TopCommand.version(),
                    System.getProperty("os.name"),
                    System.getProperty("os.arch"),
                    Runtime.getRuntime().availableProcessors(),
                    LocalDate.now(ZoneId.systemDefault()));
    private int done;
    private int total;

    /** {@code save} gets all the results so far after each case, so that an interrupted run keeps them. */
    SuiteRun(AdapterInfo adapter, Effort effort, PrintWriter progress, Consumer<List<RunResult>> save) {
        this.adapter = adapter;
        this.effort = effort;
        this.progress = progress;
        this.save = save;
    }

    void run(Suite suite) {
        boolean withOriginal = Files.isRegularFile(Scenes.originalFile());
        if (!withOriginal && suite.parts().contains(Suite.Part.OCEAN)) {
            progress.println("The original ocean is skipped: set SWELL_REFERENCE to a folder with its ocean.wgsl.");
        }
        List<Case> cases = suite.cases(withOriginal);
        List<String> library = suite.parts().contains(Suite.Part.LIBRARY) ? libraryBenchmarks() : List.of();
        total = cases.size() + library.size();
        Forecast forecast = new Forecast();
        for (Case next : cases) {
            announce(next.toString());
            if (isAffordable(forecast.millis(next))) {
                forecast.learn(
                        next,
                        measure(frameOptions(next))
                                .getFirst()
                                .getPrimaryResult()
                                .getScore());
            }
        }
        for (String benchmark : library) {
            announce("library, " + benchmark.substring(benchmark.lastIndexOf('.') + 1));
            // These time Java code, which a hurried run would leave uncompiled. Their annotations set the effort.
            measure(new OptionsBuilder()
                    .include(Pattern.quote(benchmark) + "$")
                    .jvmArgsAppend("-Dswell.adapter=" + adapter.name()));
        }
    }

    private static List<String> libraryBenchmarks() {
        var silent = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT);
        return BenchmarkList.defaultList().find(silent, List.of(Pattern.quote(LIBRARY)), List.of()).stream()
                .map(BenchmarkListEntry::getUsername)
                .toList();
    }

    private ChainedOptionsBuilder frameOptions(Case next) {
        return effort.forFrames()
                .include(FrameBenchmark.class.getName())
                .param("scene", next.scene())
                .param("count", Integer.toString(next.count()))
                .param("size", next.size())
                .param("pipeline", next.pipeline())
                .param("circumstances", circumstances)
                .param("adapter", adapter.name())
                .param("driver", (adapter.driver() + ", " + adapter.backend()).replaceFirst("^, ", ""));
    }

    private void announce(String name) {
        progress.printf(Locale.ROOT, "[%3d/%d] %-58s ", ++done, total, name).flush();
    }

    /** Tells whether to run a case with frames this long, and says why if not. */
    private boolean isAffordable(double frameMillis) {
        if (frameMillis > effort.slowestFrameMillis(adapter.type() == AdapterType.CPU)) {
            progress.printf(Locale.ROOT, "skipped: a frame would take %.1f s%n", frameMillis / 1000);
            return false;
        }
        if (!effort.hasTimeFor(frameMillis, Duration.ofNanos(System.nanoTime() - start))) {
            progress.println("skipped: out of time; --full has no limit");
            return false;
        }
        return true;
    }

    private List<RunResult> measure(ChainedOptionsBuilder options) {
        Collection<RunResult> measured;
        try {
            measured = new Runner(options.addProfiler(SideTimes.class)
                            .shouldFailOnError(true)
                            .verbosity(VerboseMode.SILENT)
                            .build())
                    .run();
        } catch (RunnerException e) {
            progress.println("failed");
            Throwable root = ExceptionUtils.getRootCause(e);
            Throwable cause = root.getSuppressed().length > 0 ? root.getSuppressed()[0] : root;
            // JMH goes on to advise ignoring its lock, which would spoil both runs.
            String reason = StringUtils.substringBefore(cause.getMessage(), ", exiting. Use -Djmh");
            throw new SwellException("the benchmark stopped: " + reason, e);
        }
        progress.println(measured.stream().map(SuiteRun::score).collect(Collectors.joining(", ")));
        results.addAll(measured);
        save.accept(results);
        return List.copyOf(measured);
    }

    private static String score(RunResult result) {
        var sides = result.getSecondaryResults();
        Result<?> safe = sides.get("safe");
        Result<?> raw = sides.get("raw");
        return safe == null || raw == null
                ? String.format(
                        Locale.ROOT, "%.3f ms", result.getPrimaryResult().getScore())
                : String.format(Locale.ROOT, "safe %.3f ms, raw %.3f ms", safe.getScore(), raw.getScore());
    }
}
