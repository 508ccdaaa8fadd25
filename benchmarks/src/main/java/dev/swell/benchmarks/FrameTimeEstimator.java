package dev.swell.benchmarks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Foretells a case's frame time from the last two points of its curve, so that one too slow is never started. */
final class FrameTimeEstimator {
    private record Trend(int count, double millis, double perRipple) {}

    private final Map<List<String>, Trend> trends = new HashMap<>();

    void learn(Case done, double millis) {
        Trend last = trends.get(done.curve());
        // Between 0 and 1 ripples a method may start up, and a small rise may be noise: neither is a slope.
        boolean rising = last != null && last.count() > 0 && millis > 1.2 * last.millis();
        double perRipple = last != null && rising ? (millis - last.millis()) / (done.count() - last.count()) : 0;
        trends.put(done.curve(), new Trend(done.count(), millis, perRipple));
    }

    /** Returns 0 for the first case of a curve. Rain has too few points for a slope, but costs no less than calm. */
    double millis(Case next) {
        Case calm = new Case(next.scene().replace(Scenes.RAIN, ""), next.count(), next.size(), next.pipeline());
        return Math.max(alongCurve(next), alongCurve(calm));
    }

    private double alongCurve(Case next) {
        Trend last = trends.get(next.curve());
        return last == null ? 0 : last.millis() + last.perRipple() * (next.count() - last.count());
    }
}
