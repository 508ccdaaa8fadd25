package dev.swell.window.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** The times between frames that follow each other with no rest. */
final class Pace {
    private static final int KEPT = 120;
    private static final double SUMMARY_MILLIS = 500;

    /** Frames may come this much faster than the display's rate before they are held back. */
    private static final double SLACK = 1.2;

    private final Deque<Double> millis = new ArrayDeque<>();
    private long last;
    private boolean running;
    private double sum;
    private int count;
    private double mean;

    /** Marks a frame's start, and returns the seconds since the last one's, or 0 after a rest. */
    double tick() {
        long now = System.nanoTime();
        double seconds = running ? (now - last) / 1e9 : 0;
        if (running) {
            note(seconds * 1e3);
        }
        last = now;
        running = true;
        return seconds;
    }

    private void note(double frame) {
        millis.add(frame);
        if (millis.size() > KEPT) {
            millis.removeFirst();
        }
        sum += frame;
        count++;
        if (sum >= SUMMARY_MILLIS || mean == 0) {
            mean = sum / count;
            sum = 0;
            count = 0;
        }
    }

    /** Says that no frame follows the last one directly. */
    void rest() {
        running = false;
    }

    /** Stands in for vsync on displays that claim it and do not wait, as virtual and remote ones do. */
    void holdTo(double refreshRate) {
        LockSupport.parkNanos(last + (long) (1e9 / (refreshRate * SLACK)) - System.nanoTime());
    }

    List<Double> history() {
        return List.copyOf(millis);
    }

    /** Returns the mean of the last half second, which changes slowly enough to read. */
    Optional<String> summary() {
        return mean == 0 ? Optional.empty() : Optional.of(String.format(Locale.ROOT, "%.1f ms", mean));
    }
}
