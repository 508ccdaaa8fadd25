package dev.swell.benchmarks.report;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.math3.fitting.PolynomialCurveFitter;
import org.apache.commons.math3.fitting.WeightedObservedPoint;

/** One scene's wall time against its ripple count, in order of count. */
record Curve(List<Measurement> points) {
    /** The cost of a frame as {@code fixedMillis + count * millisPerRipple}. */
    record Line(double fixedMillis, double millisPerRipple) {}

    static List<Curve> of(Results run) {
        return run.where(Measurement::hasRipples).stream()
                .collect(Collectors.groupingBy(Measurement::label, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(points -> new Curve(points.stream()
                        .sorted(Comparator.comparingInt(Measurement::count))
                        .toList()))
                .toList();
    }

    String label() {
        return points.getFirst().label();
    }

    /**
     * Fits relative errors, or the largest count alone would set the line. Calm water skips work, so it is left out, as
     * is a point whose error is half its size. A
     * line with a negative term tells of noise or of a bend, not of a cost, so none is returned.
     */
    Optional<Line> line() {
        List<WeightedObservedPoint> observed = points.stream()
                .filter(point -> point.count() > 0 && point.wall().isSound())
                .map(point -> new WeightedObservedPoint(
                        Math.pow(point.wall().millis(), -2),
                        point.count(),
                        point.wall().millis()))
                .toList();
        if (observed.size() < 2) {
            return Optional.empty();
        }
        double[] terms = PolynomialCurveFitter.create(1).fit(observed);
        return terms[0] < 0 || terms[1] < 0 ? Optional.empty() : Optional.of(new Line(terms[0], terms[1]));
    }

    /**
     * Says how many ripples hold a frame rate, going straight from the largest count that does to the next. Only sound
     * points count.
     */
    String mostAt(int framesPerSecond) {
        double budget = 1000.0 / framesPerSecond;
        List<Measurement> sound =
                points.stream().filter(point -> point.wall().isSound()).toList();
        if (sound.isEmpty()) {
            return Table.ABSENT;
        }
        for (int i = sound.size() - 1; i >= 0; i--) {
            Measurement within = sound.get(i);
            if (within.wall().millis() > budget) {
                continue;
            }
            if (i == sound.size() - 1) {
                return "≥ " + Table.count(within.count());
            }
            Measurement next = sound.get(i + 1);
            double share = (budget - within.wall().millis())
                    / (next.wall().millis() - within.wall().millis());
            return Table.count(within.count() + (long) (share * (next.count() - within.count())));
        }
        return sound.getFirst().count() == 0
                ? "none"
                : "< " + Table.count(sound.getFirst().count());
    }
}
