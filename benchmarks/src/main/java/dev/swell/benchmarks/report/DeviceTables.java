package dev.swell.benchmarks.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The figures of the {@code device} part: a table for each group of jobs, and the curve of bandwidth. */
final class DeviceTables {
    private static final String READ = "memory/read";

    /** Each point is a working set in bytes, and the GB/s of reading it. {@code report.js} draws them. */
    record Bandwidth(String name, boolean stored, List<List<Double>> points) {}

    private DeviceTables() {}

    /** Returns the tables by their titles, with a column for each run and one for the first of our stored runs. */
    static Map<String, Table> of(List<Results> runs) {
        List<Results> all =
                Stream.concat(runs.stream(), Results.stored().stream().limit(1)).toList();
        List<String> columns = new ArrayList<>(List.of(""));
        IntStream.range(0, all.size())
                .forEach(i -> columns.add(i < runs.size() ? Results.nameAmong(runs, i) : all.get(i).file));
        Map<String, Table> tables = new LinkedHashMap<>();
        Map<String, Measurement> jobs = new LinkedHashMap<>();
        runs.forEach(run -> jobsOf(run).forEach(job -> jobs.putIfAbsent(job.job() + job.count(), job)));
        for (Measurement job : jobs.values()) {
            List<String> row = new ArrayList<>(List.of(label(job)));
            for (Results run : all) {
                row.add(jobsOf(run).stream()
                        .filter(each -> each.job().equals(job.job()) && each.count() == job.count())
                        .map(DeviceTables::figure)
                        .findFirst()
                        .orElse(Table.ABSENT));
            }
            String group = StringUtils.capitalize(StringUtils.substringBefore(job.job(), "/"));
            tables.computeIfAbsent(group, _ -> new Table(columns, new ArrayList<>()))
                    .rows()
                    .add(row);
        }
        return tables;
    }

    /** Returns no curve unless one of these runs has one. */
    static List<Bandwidth> bandwidths(List<Results> runs) {
        List<Bandwidth> curves = new ArrayList<>();
        IntStream.range(0, runs.size()).forEach(i -> addCurve(curves, runs.get(i), Results.nameAmong(runs, i), false));
        if (!curves.isEmpty()) {
            Results.stored().forEach(run -> addCurve(curves, run, run.file, true));
        }
        return curves;
    }

    private static void addCurve(List<Bandwidth> curves, Results run, String name, boolean stored) {
        List<List<Double>> points = run.where(each -> each.job().equals(READ)).stream()
                .flatMap(each ->
                        each.rate().map(rate -> List.of((double) each.count(), rate.perSecond() / 1e9)).stream())
                .filter(point -> Double.isFinite(point.getLast()))
                .toList();
        if (!points.isEmpty()) {
            curves.add(new Bandwidth(name, stored, points));
        }
    }

    private static List<Measurement> jobsOf(Results run) {
        return run.where(each -> each.rate().isPresent());
    }

    private static String label(Measurement job) {
        String name = StringUtils.substringAfter(job.job(), "/");
        if (job.count() == 0) {
            return name;
        }
        if (!job.rate().orElseThrow().unit().equals("B")) {
            return name + ", " + Table.count(job.count());
        }
        return name + ", " + (job.count() < 1 << 20 ? (job.count() >> 10) + " KiB" : (job.count() >> 20) + " MiB");
    }

    /** A latency is a time. A kernel and a transfer are quoted both ways, on two lines. */
    private static String figure(Measurement job) {
        Rate rate = job.rate().orElseThrow();
        return switch (StringUtils.substringBefore(job.job(), "/")) {
            case "latency" -> Table.number(1000 * rate.millis()) + " µs";
            case "kernels", "transfers" -> Table.number(rate.millis()) + " ms\n" + rate;
            default -> rate.toString();
        };
    }
}
