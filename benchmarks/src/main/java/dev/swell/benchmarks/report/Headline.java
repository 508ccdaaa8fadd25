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
    private static final String OCEAN = "ocean";
    private static final String RAIN = "ripple method=auto --rain";

    /**
     * One run's figure.
     *
     * @param percent its speed, against the fastest of the headline's
     */
    public record Bar(String name, String number, String unit, double percent, boolean stored) {}

    /** A headline's number and unit, and the time that they rest on. */
    private record Figure(List<String> text, double speed, Measurement.Time time) {
        static Figure of(Rate rate, Measurement.Time time) {
            return new Figure(rate.parts(), rate.perSecond(), time);
        }
    }

    private record Topic(String title, String note, Function<Results, Optional<Figure>> figureOf) {
        Optional<Figure> soundFigure(Results run) {
            return figureOf.apply(run).filter(figure -> figure.time().isSound());
        }
    }

    private record Job(String title, String note, String name) {}

    private static final List<Job> JOBS = List.of(
            new Job("Arithmetic", "f32 multiply-adds", "arithmetic/f32 multiply-add"),
            new Job("Memory", "a copy, read plus written", "memory/copy"),
            new Job("Sorting", "32-bit keys with values", "kernels/sort of keys with values"),
            new Job("Upload", "64 MiB from Java, wall", "transfers/upload"));

    /** Tells whether a headline rests on this job of the device. */
    public static boolean isJob(String name) {
        return JOBS.stream().anyMatch(job -> job.name().equals(name));
    }

    /** Tells whether a headline may rest on this frame. */
    public static boolean isFrame(String scene, int count) {
        return scene.equals(OCEAN) || (scene.equals(RAIN) && count == MILLION);
    }

    /** Returns the headlines that any of these runs has a sound figure for. */
    static List<Headline> of(List<Results> runs) {
        return topics(runs).stream()
                .map(topic -> of(runs, topic))
                .filter(headline -> headline.bars().stream().anyMatch(bar -> !bar.stored()))
                .toList();
    }

    private static List<Topic> topics(List<Results> runs) {
        // A frame's time means nothing beside that of another size.
        String size = runs.stream()
                .flatMap(run -> run.where(Headline::isMillionInRain).stream())
                .map(Measurement::size)
                .findFirst()
                .orElse("");
        return Stream.concat(
                        JOBS.stream().map(job -> new Topic(job.title(), job.note(), run -> rate(run, job.name()))),
                        Stream.of(
                                new Topic("The ocean", "ray marched", Headline::ocean),
                                new Topic(
                                        "A million ripples", "in rain at " + size + ", wall", run -> rain(run, size))))
                .toList();
    }

    /** Returns what a reader must know before quoting a run. */
    static List<String> warnings(Results run) {
        List<String> warnings =
                new ArrayList<>(run.facts().map(Tables::warnings).orElse(List.of()));
        for (Topic topic : topics(List.of(run))) {
            topic.figureOf()
                    .apply(run)
                    .map(Figure::time)
                    .filter(time -> !time.isSound())
                    .ifPresent(time -> warnings.add("%s has no headline, since its time was too unsteady: %s ms."
                            .formatted(topic.title(), Table.withError(time))));
        }
        return warnings;
    }

    /** Returns a run's warnings and headlines as lines for a terminal. */
    public static String text(Results run) {
        var text = new StringBuilder();
        warnings(run).forEach(warning -> text.append(warning + System.lineSeparator()));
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

    private static Optional<Figure> rate(Results run, String job) {
        return run.where(each -> each.job().equals(job)).stream()
                .flatMap(each -> each.rate().map(rate -> Figure.of(rate, each.deviceTime())).stream())
                .findFirst();
    }

    private static Optional<Figure> ocean(Results run) {
        return run.where(each -> each.scene().equals(OCEAN)).stream()
                .map(each -> Figure.of(new Rate(each.pixels(), "pixels", each.deviceMillis()), each.deviceTime()))
                .max(Comparator.comparingDouble(Figure::speed));
    }

    private static boolean isMillionInRain(Measurement each) {
        return each.scene().equals(RAIN) && each.count() == MILLION;
    }

    private static Optional<Figure> rain(Results run, String size) {
        return run.where(each -> isMillionInRain(each) && each.size().equals(size)).stream()
                .min(Measurement.FASTEST)
                .map(Measurement::wall)
                .map(time -> new Figure(List.of(Table.number(time.millis()), "ms a frame"), 1 / time.millis(), time));
    }

    private static Headline of(List<Results> runs, Topic topic) {
        List<Results> all =
                Stream.concat(runs.stream(), Results.stored().stream()).toList();
        double fastest = all.stream()
                .flatMap(run -> topic.soundFigure(run).stream())
                .mapToDouble(Figure::speed)
                .max()
                .orElse(1);
        List<Bar> bars = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            boolean stored = i >= runs.size();
            String name = stored ? all.get(i).file : Results.nameAmong(runs, i);
            topic.soundFigure(all.get(i))
                    .ifPresent(figure -> bars.add(new Bar(
                            name,
                            figure.text().getFirst(),
                            figure.text().getLast(),
                            Math.round(1000 * figure.speed() / fastest) / 10.0,
                            stored)));
        }
        return new Headline(topic.title(), topic.note(), bars);
    }
}
