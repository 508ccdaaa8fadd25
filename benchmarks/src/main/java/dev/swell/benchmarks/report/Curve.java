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
     * Fits relative errors, or the largest count alone would set the line. Calm water skips work, so it is left out. A
     * line with a negative term tells of noise or of a bend, not of a cost, so none is returned.
     */
    Optional<Line> line() {
        List<WeightedObservedPoint> observed = points.stream()
                .filter(point -> point.count() > 0 && point.wall().millis() > 0)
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

    /** Says how many ripples hold a frame rate, going straight between the two counts on either side of it. */
    String mostAt(int framesPerSecond) {
        double budget = 1000.0 / framesPerSecond;
        Measurement before = points.getFirst();
        if (before.wall().millis() > budget) {
            return "none";
        }
        for (Measurement point : points) {
            if (point.wall().millis() > budget) {
                double share = (budget - before.wall().millis())
                        / (point.wall().millis() - before.wall().millis());
                return Table.count(before.count() + (long) (share * (point.count() - before.count())));
            }
            before = point;
        }
        return "≥ " + Table.count(before.count());
    }
}
