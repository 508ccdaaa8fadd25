package dev.swell.cli;

import com.google.gson.GsonBuilder;
import dev.swell.host.FrameCost;
import dev.swell.host.internal.text.Numbers;
import dev.swell.webgpu.PassTimes;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/** What {@code bench} found for one effect or two, as text or as JSON. */
record BenchReport(List<BenchSubject> subjects, BenchSubject.Load load, String adapter, boolean byPass) {
    /** The medians of the {@code frames} that had this pass. The names are the JSON's. */
    private record PassRow(String name, String kind, double gpu_ms, long bytes, int frames) {}

    /** The names are the JSON's. */
    private record Comparison(String clock, double ratio, double low, double high, int confidence) {}

    /** Tells whether every frame has a GPU time. */
    boolean hasTimestamps() {
        return subjects.stream()
                .flatMap(subject -> subject.costs.stream())
                .allMatch(cost -> cost.gpuMillis().isPresent());
    }

    /** Returns the ratio of two effects by GPU time, or with no timestamps by wall time. */
    TimeRatio ratio() {
        return ratio(hasTimestamps() ? cost -> cost.gpuMillis().orElseThrow() : FrameCost::wallMillis);
    }

    private TimeRatio ratio(ToDoubleFunction<FrameCost> clock) {
        return TimeRatio.of(
                subjects.getFirst().costs.stream().mapToDouble(clock).toArray(),
                subjects.getLast().costs.stream().mapToDouble(clock).toArray());
    }

    private static Comparison comparison(String clock, TimeRatio ratio) {
        return new Comparison(
                clock,
                rounded(ratio.median()),
                rounded(ratio.low()),
                rounded(ratio.high()),
                TimeRatio.CONFIDENCE_PERCENT);
    }

    /** Returns the ratio that counts first. */
    private List<Comparison> comparisons() {
        Comparison wall = comparison("wall", ratio(FrameCost::wallMillis));
        return hasTimestamps() ? List.of(comparison("gpu", ratio()), wall) : List.of(wall);
    }

    void printJson(PrintWriter out) {
        Object result = subjects.size() == 1 ? json(subjects.getFirst()) : jsonOfBoth();
        out.println(new GsonBuilder().serializeNulls().create().toJson(result));
    }

    private Map<String, Object> jsonOfBoth() {
        Map<String, Object> both = new LinkedHashMap<>();
        both.put("a", json(subjects.getFirst()));
        both.put("b", json(subjects.getLast()));
        both.put("b_over_a", comparisons().getFirst());
        both.put("b_over_a_wall", comparisons().getLast());
        return both;
    }

    private Map<String, @Nullable Object> json(BenchSubject subject) {
        Map<String, @Nullable Object> figures = figures(subject);
        if (byPass) {
            figures.put("passes", passes(subject));
        }
        return figures;
    }

    void printText(PrintWriter out) {
        for (int i = 0; i < subjects.size(); i++) {
            if (subjects.size() > 1) {
                out.println("AB".charAt(i));
            }
            figures(subjects.get(i)).forEach((name, value) -> out.printf("%-10s %s%n", name, text(value)));
            List<PassRow> passes = byPass ? passes(subjects.get(i)) : List.of();
            if (!passes.isEmpty()) {
                out.printf("%n%9s %8s  %-7s  %s%n", "gpu_ms", "MB", "kind", "pass");
                passes.forEach(pass -> print(out, pass));
            }
            if (subjects.size() > 1) {
                out.println();
            }
        }
        for (Comparison each : subjects.size() > 1 ? comparisons() : List.<Comparison>of()) {
            out.printf(
                    Locale.ROOT,
                    "B takes %.3f times A's %s time (%d%% interval: %.3f to %.3f)%n",
                    each.ratio(),
                    each.clock().replace("gpu", "GPU"),
                    each.confidence(),
                    each.low(),
                    each.high());
        }
    }

    private static String text(@Nullable Object figure) {
        return switch (figure) {
            case null -> "not measurable here";
            case Double number -> Numbers.format(number);
            default -> figure.toString();
        };
    }

    private void print(PrintWriter out, PassRow pass) {
        out.printf(
                Locale.ROOT,
                "%9.4f %8.1f  %-7s  %s%s%n",
                pass.gpu_ms(),
                pass.bytes() / 1e6,
                pass.kind(),
                pass.name(),
                pass.frames() < load.frames() ? ", in " + pass.frames() + " of the frames" : "");
    }

    private Map<String, @Nullable Object> figures(BenchSubject subject) {
        List<FrameCost> costs = subject.costs;
        Map<String, @Nullable Object> figures = new LinkedHashMap<>();
        figures.put("effect", subject.renderer.effect().name());
        figures.put("adapter", adapter);
        figures.put("pipeline", lowerCase(subject.renderer.pipeline()));
        figures.put("width", load.first().width());
        figures.put("height", load.first().height());
        figures.put("count", load.ripples());
        figures.put("rain", load.rain());
        figures.put("frames", load.frames());
        figures.put("wall_ms", median(costs.stream().mapToDouble(FrameCost::wallMillis)));
        figures.put("cpu_ms", median(costs.stream().mapToDouble(FrameCost::cpuMillis)));
        figures.put("gpu_ms", medianOf(subject, PassTimes::spanMillis));
        if (byPass) {
            for (PassTimes.Kind kind : PassTimes.Kind.values()) {
                figures.put(lowerCase(kind) + "_ms", medianOf(subject, times -> times.millis(kind)));
            }
        }
        return figures;
    }

    private static List<PassRow> passes(BenchSubject subject) {
        return times(subject)
                .flatMap(times -> times.passes().stream())
                .collect(Collectors.groupingBy(
                        pass -> List.of(pass.label(), pass.kind()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(runs -> new PassRow(
                        runs.getFirst().label(),
                        lowerCase(runs.getFirst().kind()),
                        median(runs.stream().mapToDouble(PassTimes.Pass::millis)),
                        Math.round(median(runs.stream().mapToDouble(pass -> (double) pass.bytes()))),
                        runs.size()))
                .toList();
    }

    private static Stream<PassTimes> times(BenchSubject subject) {
        return subject.costs.stream().map(FrameCost::passes).flatMap(Optional::stream);
    }

    private static @Nullable Double medianOf(BenchSubject subject, ToDoubleFunction<PassTimes> figure) {
        double median = median(times(subject).mapToDouble(figure));
        return Double.isNaN(median) ? null : median;
    }

    private static double median(DoubleStream values) {
        return rounded(StatUtils.percentile(values.toArray(), 50));
    }

    private static double rounded(double value) {
        return Math.rint(1e4 * value) / 1e4;
    }

    private static String lowerCase(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
