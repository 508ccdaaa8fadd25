package dev.swell.benchmarks.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The figures that the report draws from a run. */
final class Tables {
    /** As in the library's benchmarks. */
    private static final double TRANSFERRED_BYTES = 64 << 20;

    private Tables() {}

    static Table machine(Results run) {
        return new Table(
                List.of(),
                List.of(
                        List.of("Adapter", run.adapter),
                        List.of("Driver", run.driver),
                        List.of("CPU", run.facts().map(RunFacts::cpu).orElse(Table.ABSENT)),
                        List.of("JDK", run.jdk),
                        List.of("Run", run.circumstances),
                        List.of("Cases", run.facts().map(Tables::cases).orElse(Table.ABSENT)),
                        List.of("Method", run.method)));
    }

    private static String cases(RunFacts facts) {
        int timed = facts.done() - facts.skipped() - facts.failures().size();
        return timed + " of " + facts.planned() + " timed"
                + (facts.skipped() == 0 ? "" : "; " + facts.skipped() + " skipped as too slow, or for want of time");
    }

    /** Returns what went wrong in a run. */
    static List<String> warnings(RunFacts facts) {
        List<String> warnings = new ArrayList<>();
        if (facts.done() < facts.planned()) {
            warnings.add("The run was stopped after " + facts.done() + " of its " + facts.planned() + " cases.");
        }
        facts.failures().forEach(failure -> warnings.add("Failed: " + failure));
        return warnings;
    }

    static Table water(Results run) {
        return new Table(
                List.of("", "GPU, ms", "Render passes, ms", "Compute passes, ms", "Java, ms", "Moved, MB", "Wall, ms"),
                run.where(Measurement::isOfWater).stream()
                        .map(each -> List.of(
                                each.label().substring(Measurement.WATER.length()),
                                Table.time(each.gpu()),
                                Table.time(each.passes().map(Measurement.Passes::render)),
                                Table.time(each.passes().map(Measurement.Passes::compute)),
                                Table.time(each.cpu()),
                                each.passes()
                                        .map(passes -> Table.number(passes.bytes() / 1e6))
                                        .orElse(Table.ABSENT),
                                Table.withError(each.wall())))
                        .toList());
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
                            Table.ratio(direct.wall(), auto.wall()),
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
                    original.map(base -> Table.ratio(base.wall(), ocean.wall())).orElse(Table.ABSENT),
                    original.map(base -> gpuRatio(base, ocean)).orElse(Table.ABSENT)));
        }
        return new Table(List.of("", "Wall, ms", "GPU, ms", "Mpixel/s", "Speed-up", "By GPU time"), rows);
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
                            Table.ratio(safe.wall(), raw.wall()),
                            safe.scene().matches("library/(upload|readback)")
                                    ? new Rate(
                                                    TRANSFERRED_BYTES,
                                                    "B",
                                                    safe.wall().millis())
                                            .toString()
                                    : "")));
        }
        return new Table(List.of("", "The easy way, ms", "By hand, ms", "Cost", "Rate"), rows);
    }

    static Table frames(Results run) {
        return new Table(
                List.of("", "Ripples", "Wall, ms", "GPU, ms", "CPU, ms"),
                run.where(each -> each.isOfFrame() && !each.isOfWater()).stream()
                        .map(each -> List.of(
                                each.label(),
                                Table.count(each.count()),
                                Table.withError(each.wall()),
                                Table.time(each.gpu()),
                                Table.time(each.cpu())))
                        .toList());
    }

    /** Returns the cases that both runs have, but for the device's, which have tables of their own. */
    static Table sideBySide(Results a, Results b) {
        List<List<String>> rows = new ArrayList<>();
        for (Measurement first : a.where(each -> each.isOfFrame() || each.isOfLibrary())) {
            fastest(b, each -> each.key().equals(first.key()))
                    .ifPresent(second -> rows.add(List.of(
                            first.label(),
                            Table.count(first.count()),
                            Table.withError(first.wall()),
                            Table.withError(second.wall()),
                            Table.ratio(first.wall(), second.wall()),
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
                ? Table.ratio(before.deviceTime(), after.deviceTime())
                : Table.ABSENT;
    }
}
