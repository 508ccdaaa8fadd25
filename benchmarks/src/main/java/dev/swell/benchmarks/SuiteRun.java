package dev.swell.benchmarks;

import dev.swell.SwellException;
import dev.swell.benchmarks.device.DeviceBenchmark;
import dev.swell.benchmarks.device.DeviceCase;
import dev.swell.benchmarks.report.Headline;
import dev.swell.benchmarks.report.RunFacts;
import dev.swell.benchmarks.water.HullBenchmark;
import dev.swell.benchmarks.water.WaterBenchmark;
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
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Takes a suite through JMH one case at a time, says how far it is, and saves the results after each. */
final class SuiteRun {
    private static final String LIBRARY = "dev.swell.benchmarks.library.";

    /** How often a noisy case is measured again, with longer iterations each time. */
    private static final int MOST_REPEATS = 2;

    /** How many times as long a headline's iterations are. */
    private static final int HEADLINE_STRETCH = 4;

    private final AdapterInfo adapter;
    private final String adapterOption;
    private final Effort effort;
    private final PrintWriter progress;
    private final Path json;
    private final List<Trial> trials = new ArrayList<>();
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
        List<String> java = new ArrayList<>();
        if (suite.parts().contains(Suite.Part.WATER)) {
            java.add(HullBenchmark.class.getName() + ".step");
        }
        if (suite.parts().contains(Suite.Part.LIBRARY)) {
            java.addAll(libraryBenchmarks());
        }
        return run(
                suite.parts().contains(Suite.Part.DEVICE) ? DeviceCase.on(adapter) : List.of(),
                suite.waterCases(),
                suite.cases(withOriginal),
                java);
    }

    List<String> run(List<DeviceCase> jobs, List<Suite.WaterCase> water, List<Case> frames, List<String> java) {
        total = jobs.size() + water.size() + frames.size() + java.size();
        jobs.forEach(next -> attempt(trial(next), 0));
        water.forEach(next -> attempt(trial(next), 0));
        FrameTimeEstimator estimator = new FrameTimeEstimator();
        for (Case next : frames) {
            Trial trial = trial(next);
            attempt(trial, estimator.millis(next));
            if (!trial.results().isEmpty()) {
                estimator.learn(next, trial.millis());
            }
        }
        measureNoisyCasesAgain();
        for (String benchmark : java) {
            // These time Java code, which a hurried run would leave uncompiled. Their annotations set the effort.
            String name = (benchmark.startsWith(LIBRARY) ? "library, " : "water, hulls, ")
                    + benchmark.substring(benchmark.lastIndexOf('.') + 1);
            attempt(
                    new Trial(name, false, _ -> new OptionsBuilder().include(Pattern.quote(benchmark) + "$")),
                    Double.NaN);
        }
        return failures;
    }

    /**
     * By now the JIT compiler is warm, and whatever disturbed the host may have passed. A
     * headline gets every round; the others share a fifth as long as the run has taken.
     */
    private void measureNoisyCasesAgain() {
        Duration end = spent().multipliedBy(6).dividedBy(5);
        for (int round = 1; round <= MOST_REPEATS; round++) {
            for (Trial trial : Trial.noisyAmong(trials)) {
                var share = new Effort.Share(trial.millis(), trial.headline ? HEADLINE_STRETCH : 1 + round);
                if ((trial.headline || spent().compareTo(end) < 0) && effort.hasTimeFor(share, spent(), true)) {
                    progress.printf("[ again ] %-62s ", trial.name).flush();
                    // The first result stands if this one fails.
                    var _ = measure(trial, share);
                    save();
                }
            }
        }
    }

    private Duration spent() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    private static List<String> libraryBenchmarks() {
        var silent = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT);
        return BenchmarkList.defaultList().find(silent, List.of(Pattern.quote(LIBRARY)), List.of()).stream()
                .map(BenchmarkListEntry::getUsername)
                .toList();
    }

    private Trial trial(DeviceCase next) {
        Map<String, Object> params = Map.of("job", next.name(), "size", next.size());
        return trial(next, Headline.isJob(next.name()), DeviceBenchmark.class, params);
    }

    private Trial trial(Suite.WaterCase next) {
        Map<String, Object> params = Map.of("scenery", next.scenery(), "quality", next.quality(), "size", next.size());
        return trial(next, false, WaterBenchmark.class, params);
    }

    private Trial trial(Case next) {
        Map<String, Object> params =
                Map.of("scene", next.scene(), "count", next.count(), "size", next.size(), "pipeline", next.pipeline());
        return trial(next, Headline.isFrame(next.scene(), next.count()), FrameBenchmark.class, params);
    }

    private Trial trial(Object name, boolean headline, Class<?> benchmark, Map<String, Object> params) {
        return new Trial(name.toString(), headline, share -> {
            var options = effort.options(share).include(benchmark.getName());
            params.forEach((key, value) -> options.param(key, value.toString()));
            return options;
        });
    }

    private String driver() {
        return (adapter.driver() + ", " + adapter.backend()).replaceFirst("^, ", "");
    }

    /** {@code frameMillis} is the estimate that a case may be skipped for, or NaN for one that never is. */
    private void attempt(Trial trial, double frameMillis) {
        progress.printf(Locale.ROOT, "[%3d/%d] %-62s ", done + 1, total, trial.name)
                .flush();
        var share = new Effort.Share(frameMillis, trial.headline ? HEADLINE_STRETCH : 1);
        if (Double.isNaN(frameMillis) || isAffordable(share)) {
            measure(trial, share).ifPresent(reason -> failures.add(trial.name + ": " + reason));
        } else {
            skipped++;
        }
        done++;
        trials.add(trial);
        save();
    }

    /** Tells whether to run a case, and says why if not. */
    private boolean isAffordable(Effort.Share share) {
        if (share.frameMillis() > effort.slowestFrameMillis(adapter.type() == AdapterType.CPU)) {
            progress.printf(Locale.ROOT, "skipped: a frame would take %.1f s%n", share.frameMillis() / 1000);
            return false;
        }
        if (!effort.hasTimeFor(share, spent(), false)) {
            progress.println("skipped: out of time; --full has no limit");
            return false;
        }
        return true;
    }

    /** Returns why the case failed, if it did. */
    private Optional<String> measure(Trial trial, Effort.Share share) {
        try {
            Collection<RunResult> measured = new Runner(trial.options
                            .apply(share)
                            .addProfiler(SideTimes.class)
                            .jvmArgsAppend(adapterOption)
                            .shouldFailOnError(true)
                            .verbosity(VerboseMode.SILENT)
                            .build())
                    .run();
            progress.println(Trial.describe(measured));
            trial.offer(measured);
            return Optional.empty();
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
            return Optional.of(reason);
        }
    }

    private void save() {
        List<RunResult> results =
                trials.stream().flatMap(trial -> trial.results().stream()).toList();
        if (results.isEmpty()) {
            return;
        }
        var bytes = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(bytes, true, StandardCharsets.UTF_8))
                .writeOut(results);
        String process = RunFolder.name(ProcessHandle.current());
        var facts = new RunFacts(adapter.name(), driver(), cpu, circumstances, process, total, done, skipped, failures);
        Output.write(json, facts.addTo(bytes.toString(StandardCharsets.UTF_8)));
    }
}
