package dev.swell.benchmarks;

import dev.swell.SwellException;
import dev.swell.benchmarks.device.DeviceBenchmark;
import dev.swell.benchmarks.device.DeviceCase;
import dev.swell.benchmarks.report.RunFacts;
import dev.swell.cli.internal.TopCommand;
import dev.swell.webgpu.AdapterInfo;
import dev.swell.webgpu.AdapterType;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Takes a suite through JMH one case at a time, says how far it is, and saves the results after each. */
final class SuiteRun {
    private static final String LIBRARY = "dev.swell.benchmarks.library.";

    private final AdapterInfo adapter;
    private final String adapterOption;
    private final Effort effort;
    private final PrintWriter progress;
    private final Path json;
    private final List<RunResult> results = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private final long start = System.nanoTime();
    private final String cpu = CpuModel.name();
    private final String circumstances = "Swell %s on %s %s with %s processors, %s"
            .formatted(
                    TopCommand.version(),
                    System.getProperty("os.name"),
                    System.getProperty("os.arch"),
                    Runtime.getRuntime().availableProcessors(),
                    LocalDate.now(ZoneId.systemDefault()));
    private int done;
    private int skipped;
    private int total;

    SuiteRun(AdapterInfo adapter, Effort effort, PrintWriter progress, Path json) {
        this.adapter = adapter;
        this.effort = effort;
        this.progress = progress;
        this.json = json;
        adapterOption = ChosenAdapter.choose(adapter);
    }

    /** Returns the cases that failed, each with its reason. The others are run all the same. */
    List<String> run(Suite suite) {
        boolean withOriginal = Files.isRegularFile(Scenes.originalFile());
        if (!withOriginal && suite.parts().contains(Suite.Part.OCEAN)) {
            progress.println("The original ocean is skipped: set SWELL_REFERENCE to a folder with its ocean.wgsl.");
        }
        return run(
                suite.parts().contains(Suite.Part.DEVICE) ? DeviceCase.on(adapter) : List.of(),
                suite.cases(withOriginal),
                suite.parts().contains(Suite.Part.LIBRARY) ? libraryBenchmarks() : List.of());
    }

    List<String> run(List<DeviceCase> jobs, List<Case> frames, List<String> library) {
        total = jobs.size() + frames.size() + library.size();
        for (DeviceCase next : jobs) {
            attempt(next.toString(), 0, deviceOptions(next));
        }
        Forecast forecast = new Forecast();
        for (Case next : frames) {
            attempt(next.toString(), forecast.millis(next), frameOptions(next))
                    .forEach(result ->
                            forecast.learn(next, result.getPrimaryResult().getScore()));
        }
        for (String benchmark : library) {
            // These time Java code, which a hurried run would leave uncompiled. Their annotations set the effort.
            attempt(
                    "library, " + benchmark.substring(benchmark.lastIndexOf('.') + 1),
                    Double.NaN,
                    new OptionsBuilder().include(Pattern.quote(benchmark) + "$"));
        }
        return failures;
    }

    private static List<String> libraryBenchmarks() {
        var silent = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT);
        return BenchmarkList.defaultList().find(silent, List.of(Pattern.quote(LIBRARY)), List.of()).stream()
                .map(BenchmarkListEntry::getUsername)
                .toList();
    }

    private ChainedOptionsBuilder deviceOptions(DeviceCase next) {
        return effort.forDevice()
                .include(DeviceBenchmark.class.getName())
                .param("job", next.name())
                .param("size", Integer.toString(next.size()));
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
                .param("driver", driver());
    }

    private String driver() {
        return (adapter.driver() + ", " + adapter.backend()).replaceFirst("^, ", "");
    }

    /** {@code frameMillis} is the forecast that a case may be skipped for, or NaN for one that never is. */
    private Collection<RunResult> attempt(String name, double frameMillis, ChainedOptionsBuilder options) {
        progress.printf(Locale.ROOT, "[%3d/%d] %-62s ", done + 1, total, name).flush();
        Collection<RunResult> measured = List.of();
        if (Double.isNaN(frameMillis) || isAffordable(frameMillis)) {
            measured = measure(name, options);
        } else {
            skipped++;
        }
        done++;
        results.addAll(measured);
        if (!results.isEmpty()) {
            save();
        }
        return measured;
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

    private Collection<RunResult> measure(String name, ChainedOptionsBuilder options) {
        try {
            Collection<RunResult> measured = new Runner(options.addProfiler(SideTimes.class)
                            .jvmArgsAppend(adapterOption)
                            .shouldFailOnError(true)
                            .verbosity(VerboseMode.SILENT)
                            .build())
                    .run();
            progress.println(measured.stream().map(SuiteRun::score).collect(Collectors.joining(", ")));
            return measured;
        } catch (RunnerException e) {
            Throwable root = ExceptionUtils.getRootCause(e);
            Throwable cause = root.getSuppressed().length > 0 ? root.getSuppressed()[0] : root;
            String reason = Objects.toString(cause.getMessage(), cause.toString());
            if (e.getCause() == null) {
                // JMH itself refused, as it does while another run holds its lock. It goes on to advise ignoring the
                // lock, which would spoil both runs.
                progress.println("failed");
                throw new SwellException(
                        "the benchmark stopped: " + StringUtils.substringBefore(reason, ", exiting. Use -Djmh"), e);
            }
            progress.println("failed: " + reason);
            failures.add(name + ": " + reason);
            return List.of();
        }
    }

    private void save() {
        var bytes = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(bytes, true, StandardCharsets.UTF_8))
                .writeOut(results);
        String process = RunFolder.name(ProcessHandle.current());
        var facts = new RunFacts(adapter.name(), driver(), cpu, circumstances, process, total, done, skipped, failures);
        Output.write(json, facts.addTo(bytes.toString(StandardCharsets.UTF_8)));
    }

    private static String score(RunResult result) {
        var sides = result.getSecondaryResults();
        Result<?> safe = sides.get("safe");
        Result<?> raw = sides.get("raw");
        Result<?> repeats = sides.get("repeats");
        Result<?> gpu = sides.get("gpu");
        if (repeats != null && gpu != null) {
            return String.format(Locale.ROOT, "%.3f ms on the GPU", gpu.getScore());
        }
        double millis = result.getPrimaryResult().getScore() / (repeats == null ? 1 : repeats.getScore());
        return safe == null || raw == null
                ? String.format(Locale.ROOT, "%.3f ms", millis)
                : String.format(Locale.ROOT, "safe %.3f ms, raw %.3f ms", safe.getScore(), raw.getScore());
    }
}
