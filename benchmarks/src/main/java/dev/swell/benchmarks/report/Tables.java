package dev.swell.benchmarks.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The figures that the report draws from a run. */
final class Tables {
    // As in limit/*.wgsl.
    private static final double COPIED_BYTES = 2.0 * (128 << 20);
    private static final double FMAS_PER_PIXEL = 4096;
    private static final double SINES_PER_PIXEL = 1024;

    /** As in the library's benchmarks. */
    private static final double TRANSFERRED_BYTES = 64 << 20;

    private Tables() {}

    static Table machine(Results run) {
        return new Table(
                List.of(),
                List.of(
                        List.of("Adapter", run.adapter),
                        List.of("Driver", run.driver),
                        List.of("JDK", run.jdk),
                        List.of("Run", run.circumstances),
                        List.of("Method", run.method)));
    }

    static Table curves(Results run) {
        return new Table(
                List.of("", "Fixed, ms", "Per ripple, µs", "Most at 60 fps", "Most at 144 fps"),
                Curve.of(run).stream()
                        .map(curve -> List.of(
                                curve.label(),
                                curve.line()
                                        .map(line -> Table.number(line.fixedMillis()))
                                        .orElse(Table.ABSENT),
                                curve.line()
                                        .map(line -> Table.number(1000 * line.millisPerRipple()))
                                        .orElse(Table.ABSENT),
                                curve.mostAt(60),
                                curve.mostAt(144)))
                        .toList());
    }

    static Table speedUps(Results run) {
        List<List<String>> rows = new ArrayList<>();
        for (Measurement auto : run.where(each -> each.scene().equals("ripple method=auto"))) {
            baseline(run, "ripple method=direct", auto)
                    .ifPresent(direct -> rows.add(List.of(
                            auto.size() + ", auto in " + auto.variant(),
                            Table.count(auto.count()),
                            Table.withError(direct.wall()),
                            Table.withError(auto.wall()),
                            Table.ratio(direct.wall().millis() / auto.wall().millis()),
                            gpuRatio(direct, auto))));
        }
        return new Table(List.of("", "Ripples", "direct, ms", "auto, ms", "Speed-up", "By GPU time"), rows);
    }

    static Table oceans(Results run) {
        List<List<String>> rows = new ArrayList<>();
        for (Measurement ocean : run.where(each -> each.scene().matches("original|ocean.*"))) {
            Optional<Measurement> original = baseline(run, "original", ocean);
            rows.add(List.of(
                    ocean.label(),
                    Table.withError(ocean.wall()),
                    Table.time(ocean.gpu()),
                    Table.number(ocean.pixels() / ocean.deviceMillis() / 1e3),
                    original.map(base -> Table.ratio(
                                    base.wall().millis() / ocean.wall().millis()))
                            .orElse(Table.ABSENT),
                    original.map(base -> gpuRatio(base, ocean)).orElse(Table.ABSENT)));
        }
        return new Table(List.of("", "Wall, ms", "GPU, ms", "Mpixel/s", "Speed-up", "By GPU time"), rows);
    }

    static Table limits(Results run) {
        List<List<String>> rows = new ArrayList<>();
        for (Measurement each : run.where(each -> !each.variant().equals("raw"))) {
            double billionsPerSecond = 1e-6 / each.deviceMillis();
            switch (each.scene()) {
                case "limit/copy" ->
                    rows.add(rate("Memory, read plus written", COPIED_BYTES * billionsPerSecond, "GB/s"));
                case "library/upload" ->
                    rows.add(rate("Upload from Java", TRANSFERRED_BYTES * billionsPerSecond, "GB/s"));
                case "library/readback" ->
                    rows.add(rate("Readback to Java", TRANSFERRED_BYTES * billionsPerSecond, "GB/s"));
                case "limit/fma" ->
                    rows.add(rate("Multiply-adds", FMAS_PER_PIXEL * each.pixels() * billionsPerSecond, "G/s"));
                case "limit/sine" ->
                    rows.add(rate("Sines", SINES_PER_PIXEL * each.pixels() * billionsPerSecond, "G/s"));
                default -> {}
            }
        }
        return new Table(List.of(), rows);
    }

    static Table library(Results run) {
        List<List<String>> rows = new ArrayList<>();
        for (Measurement safe :
                run.where(each -> each.isOfLibrary() && each.variant().equals("safe"))) {
            fastest(
                            run,
                            each -> each.scene().equals(safe.scene())
                                    && each.variant().equals("raw"))
                    .ifPresent(raw -> rows.add(List.of(
                            safe.scene(),
                            Table.withError(safe.wall()),
                            Table.withError(raw.wall()),
                            Table.ratio(safe.wall().millis() / raw.wall().millis()))));
        }
        return new Table(List.of("", "Safe API, ms", "Raw ffi, ms", "Cost"), rows);
    }

    static Table frames(Results run) {
        return new Table(
                List.of("", "Ripples", "Wall, ms", "GPU, ms", "CPU, ms"),
                run.where(each -> !each.isOfLibrary()).stream()
                        .map(each -> List.of(
                                each.label(),
                                Table.count(each.count()),
                                Table.withError(each.wall()),
                                Table.time(each.gpu()),
                                Table.time(each.cpu())))
                        .toList());
    }

    /** Returns the cases that both runs have. */
    static Table sideBySide(Results a, Results b) {
        List<List<String>> rows = new ArrayList<>();
        for (Measurement first : a.all()) {
            fastest(b, each -> each.key().equals(first.key()))
                    .ifPresent(second -> rows.add(List.of(
                            first.label(),
                            Table.count(first.count()),
                            Table.withError(first.wall()),
                            Table.withError(second.wall()),
                            Table.ratio(first.wall().millis() / second.wall().millis()),
                            gpuRatio(first, second))));
        }
        return new Table(List.of("", "Ripples", "A, ms", "B, ms", "B's speed-up", "By GPU time"), rows);
    }

    /** Returns a scene in its faster pipeline, at the size and count of another measurement. */
    private static Optional<Measurement> baseline(Results run, String scene, Measurement like) {
        return fastest(
                run,
                each -> each.scene().equals(scene)
                        && each.count() == like.count()
                        && each.size().equals(like.size()));
    }

    private static Optional<Measurement> fastest(Results run, Predicate<Measurement> wanted) {
        return run.where(wanted).stream().min(Measurement.FASTEST);
    }

    private static String gpuRatio(Measurement before, Measurement after) {
        return before.gpu().isPresent() && after.gpu().isPresent()
                ? Table.ratio(before.deviceMillis() / after.deviceMillis())
                : Table.ABSENT;
    }

    private static List<String> rate(String name, double value, String unit) {
        return List.of(name, Table.number(value) + " " + unit);
    }
}
