package dev.swell.window.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The times that the latest frames took, for the graph and the title. */
final class FrameTimes {
    static final double SUMMARY_MILLIS = 500;

    private static final int KEPT = 120;

    private final Deque<Double> millis = new ArrayDeque<>();
    private double sum;
    private int count;
    private double mean;

    void add(double frameMillis) {
        millis.add(frameMillis);
        if (millis.size() > KEPT) {
            millis.removeFirst();
        }
        sum += frameMillis;
        count++;
        if (sum >= SUMMARY_MILLIS || mean == 0) {
            mean = sum / count;
            sum = 0;
            count = 0;
        }
    }

    List<Double> history() {
        return List.copyOf(millis);
    }

    /** Returns the mean of the last half second, which changes slowly enough to read. */
    Optional<String> summary() {
        return mean == 0 ? Optional.empty() : Optional.of(String.format(Locale.ROOT, "%.1f ms", mean));
    }
}
