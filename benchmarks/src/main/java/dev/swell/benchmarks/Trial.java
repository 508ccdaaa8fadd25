package dev.swell.benchmarks;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** One case of a run: how JMH measures it, and its steadiest result so far. */
final class Trial {
    /** A case is noisy if a figure's error is more than this share of it. */
    private static final double MOST_ERROR = 0.2;

    final String name;
    final Function<Effort.Share, ChainedOptionsBuilder> options;

    /** Whether a report opens with it. */
    final boolean headline;

    private Collection<RunResult> results = List.of();

    Trial(String name, boolean headline, Function<Effort.Share, ChainedOptionsBuilder> options) {
        this.name = name;
        this.headline = headline;
        this.options = options;
    }

    Collection<RunResult> results() {
        return results;
    }

    /** Keeps these results if they are the first, or steadier than the last. Their speed plays no part. */
    void offer(Collection<RunResult> measured) {
        if (results.isEmpty() || noise(measured) < noise(results)) {
            results = measured;
        }
    }

    double millis() {
        return results.stream()
                .mapToDouble(result -> result.getPrimaryResult().getScore())
                .sum();
    }

    /** Returns those to measure again: the headlines first, and then the noisiest. */
    static List<Trial> noisyAmong(List<Trial> trials) {
        return trials.stream()
                .filter(trial -> noise(trial.results) > MOST_ERROR)
                .sorted(Comparator.comparing((Trial trial) -> trial.headline)
                        .thenComparingDouble(trial -> noise(trial.results))
                        .reversed())
                .toList();
    }

    private static double noise(Collection<RunResult> results) {
        return results.stream()
                .flatMap(Trial::reported)
                .mapToDouble(figure -> figure.getScoreError() / figure.getScore())
                .max()
                .orElse(0);
    }

    /** A frame is reported by wall time and GPU time, and a device's job by one of them. */
    private static Stream<Result<?>> reported(RunResult result) {
        Result<?> gpu = result.getSecondaryResults().get("gpu");
        Result<?> wall = result.getPrimaryResult();
        if (gpu == null) {
            return Stream.of(wall);
        }
        return result.getSecondaryResults().containsKey("repeats") ? Stream.of(gpu) : Stream.of(wall, gpu);
    }

    /** Returns results as the progress shows them. */
    static String describe(Collection<RunResult> results) {
        return results.stream().map(Trial::score).collect(Collectors.joining(", "))
                + (noise(results) > MOST_ERROR ? " ± " + Math.round(100 * noise(results)) + "%" : "");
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
