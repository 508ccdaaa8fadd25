package dev.swell.benchmarks.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The data of one plot of cost against count, which {@code report.js} draws. */
record Chart(String title, List<Series> series) {
    /** {@code run} is 0 or 1; each point is a count, its milliseconds and their error. */
    record Series(String scene, String pipeline, int run, List<List<Double>> points) {}

    /** Returns a chart of wall time and one of GPU time for each size. */
    static List<Chart> of(List<Results> runs) {
        List<Chart> charts = new ArrayList<>();
        runs.stream()
                .flatMap(run -> run.where(Measurement::hasRipples).stream())
                .map(Measurement::size)
                .distinct()
                .forEach(size -> {
                    charts.add(of("Wall time at " + size, runs, size, point -> Optional.of(point.wall())));
                    charts.add(of("GPU time at " + size, runs, size, Measurement::gpu));
                });
        charts.removeIf(chart -> chart.series().isEmpty());
        return charts;
    }

    private static Chart of(
            String title, List<Results> runs, String size, Function<Measurement, Optional<Measurement.Time>> clock) {
        List<Series> series = new ArrayList<>();
        for (int run = 0; run < runs.size(); run++) {
            for (Curve curve : Curve.of(runs.get(run))) {
                Measurement first = curve.points().getFirst();
                List<List<Double>> points = curve.points().stream()
                        .flatMap(point -> clock
                                .apply(point)
                                .map(time -> List.of((double) point.count(), time.millis(), time.error()))
                                .stream())
                        .toList();
                if (first.size().equals(size) && !points.isEmpty()) {
                    series.add(new Series(first.scene(), first.variant(), run, points));
                }
            }
        }
        return new Chart(title, series);
    }
}
