package dev.swell.window.internal;

import dev.swell.webgpu.PassTimes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Each pass's GPU time, as the mean of half a second's frames, which changes slowly enough to read. */
final class PassTable {
    private static final String ALL = "GPU time";
    private static final String NO_TIMESTAMPS = "No timestamps: wall time";

    private final Map<String, Double> sums = new LinkedHashMap<>();
    private double total;
    private double elapsed;
    private int frames;
    private List<Map.Entry<String, String>> rows = List.of(Map.entry(ALL, "…"));

    void add(FrameLoad load, Optional<PassTimes> times) {
        times.ifPresent(known -> known.passes().forEach(pass -> sums.merge(pass.label(), pass.millis(), Double::sum)));
        total += load.gpu();
        elapsed += load.interval();
        frames++;
        // A frame with no interval is a first or a still one, and no others may follow.
        if (elapsed >= FrameTimes.SUMMARY_MILLIS || load.interval() == 0) {
            List<Map.Entry<String, String>> means = new ArrayList<>();
            means.add(row(sums.isEmpty() ? NO_TIMESTAMPS : ALL, total));
            sums.forEach((label, sum) -> means.add(row(label, sum)));
            rows = List.copyOf(means);
            sums.clear();
            total = 0;
            elapsed = 0;
            frames = 0;
        }
    }

    private Map.Entry<String, String> row(String label, double sum) {
        return Map.entry(label, String.format(Locale.ROOT, "%.2f ms", sum / frames));
    }

    /** Returns the whole frame's time and then each pass's, with their labels. */
    List<Map.Entry<String, String>> rows() {
        return rows;
    }
}
