package dev.swell.benchmarks.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One of the few figures that a report opens with, for the runs in hand and for our stored ones. */
public record Headline(String title, String note, List<Bar> bars) {
    private static final int MILLION = 1_000_000;

    /**
     * One run's figure.
     *
     * @param percent its speed, against the fastest of the headline's
     */
    public record Bar(String name, String number, String unit, double percent, boolean stored) {}

    private record Figure(List<String> text, double speed) {
        static Figure of(Rate rate) {
            return new Figure(rate.parts(), rate.perSecond());
        }
    }

    /** Returns the headlines that any of these runs has a figure for. */
    static List<Headline> of(List<Results> runs) {
        // A frame's time means nothing beside that of another size.
        String size = runs.stream()
                .flatMap(run -> run.where(Headline::isMillionInRain).stream())
                .map(Measurement::size)
                .findFirst()
                .orElse("");
        return Stream.of(
                        ofRate(runs, "Arithmetic", "f32 multiply-adds", "arithmetic/f32 multiply-add"),
                        ofRate(runs, "Memory", "a copy, read plus written", "memory/copy"),
                        ofRate(runs, "Sorting", "32-bit keys with values", "kernels/sort of keys with values"),
                        ofRate(runs, "Upload", "64 MiB from Java, wall", "transfers/upload"),
                        of(runs, "The ocean", "ray marched", Headline::ocean),
                        of(runs, "A million ripples", "in rain at " + size + ", wall", run -> rain(run, size)))
                .filter(headline -> headline.bars().stream().anyMatch(bar -> !bar.stored()))
                .toList();
    }

    /** Returns a run's warnings and headlines as lines for a terminal. */
    public static String text(Results run) {
        var text = new StringBuilder();
        run.facts()
                .map(Tables::warnings)
                .orElse(List.of())
                .forEach(warning -> text.append(warning + System.lineSeparator()));
        for (Headline headline : of(List.of(run))) {
            Bar own = headline.bars().getFirst();
            List<String> others = headline.bars().stream()
                    .filter(Bar::stored)
                    .map(bar -> bar.name() + " " + bar.number() + " " + bar.unit())
                    .toList();
            text.append(String.format(
                    Locale.ROOT,
                    "%-18s %8s %-11s %s%s%n",
                    headline.title(),
                    own.number(),
                    own.unit(),
                    headline.note(),
                    others.isEmpty() ? "" : " (" + String.join("; ", others) + ")"));
        }
        return text.toString();
    }

    private static Headline ofRate(List<Results> runs, String title, String note, String job) {
        return of(
                runs,
                title,
                note,
                run -> run.where(each -> each.job().equals(job)).stream()
                        .flatMap(each -> each.rate().stream())
                        .findFirst()
                        .map(Figure::of));
    }

    private static Optional<Figure> ocean(Results run) {
        return run.where(each -> each.scene().equals("ocean")).stream()
                .map(each -> Figure.of(new Rate(each.pixels(), "pixels", each.deviceMillis())))
                .max(Comparator.comparingDouble(Figure::speed));
    }

    private static boolean isMillionInRain(Measurement each) {
        return each.scene().equals("ripple method=auto --rain") && each.count() == MILLION;
    }

    private static Optional<Figure> rain(Results run, String size) {
        return run.where(each -> isMillionInRain(each) && each.size().equals(size)).stream()
                .min(Measurement.FASTEST)
                .map(each -> each.wall().millis())
                .map(millis -> new Figure(List.of(Table.number(millis), "ms a frame"), 1 / millis));
    }

    private static Headline of(
            List<Results> runs, String title, String note, Function<Results, Optional<Figure>> figureOf) {
        List<Results> all =
                Stream.concat(runs.stream(), Results.stored().stream()).toList();
        double fastest = all.stream()
                .flatMap(run -> figureOf.apply(run).stream())
                .mapToDouble(Figure::speed)
                .max()
                .orElse(1);
        List<Bar> bars = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            boolean stored = i >= runs.size();
            String name = stored ? all.get(i).file : Results.nameAmong(runs, i);
            figureOf.apply(all.get(i))
                    .ifPresent(figure -> bars.add(new Bar(
                            name,
                            figure.text().getFirst(),
                            figure.text().getLast(),
                            Math.round(1000 * figure.speed() / fastest) / 10.0,
                            stored)));
        }
        return new Headline(title, note, bars);
    }
}
