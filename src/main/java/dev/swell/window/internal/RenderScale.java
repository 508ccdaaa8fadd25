package dev.swell.window.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Chooses the share of the window's width and height that is drawn, from the time that frames take. */
final class RenderScale {
    /** Each step halves the pixels. */
    private static final double[] STEPS = {1, 0.71, 0.5, 0.35, 0.25};

    private static final double SLOW_MILLIS = 50;

    /** Less than half of slow, so that a step up cannot call for a step down. */
    private static final double FAST_MILLIS = 22;

    private static final int FEWEST_FRAMES = 3;
    private static final double SHORTEST_MILLIS = 500;

    /** An effect that starts with such a frame is judged by it alone, since three would keep the user waiting. */
    private static final double HOPELESS_MILLIS = 1000;

    private final List<Double> frames = new ArrayList<>();
    private double elapsed;
    private int step;
    private boolean begun;

    /** Returns the pixels that are drawn of a side. */
    static int apply(double scale, int side) {
        return (int) Math.max(1, Math.round(side * scale));
    }

    double value() {
        return STEPS[step];
    }

    /** Takes a frame's time. The median over half a second decides, so that one stall changes nothing. */
    void observe(double millis) {
        frames.add(millis);
        elapsed += Math.min(millis, SHORTEST_MILLIS / FEWEST_FRAMES + 1);
        boolean hopeless = !begun && millis > HOPELESS_MILLIS;
        begun = true;
        if (!hopeless && (frames.size() < FEWEST_FRAMES || elapsed < SHORTEST_MILLIS)) {
            return;
        }
        Collections.sort(frames);
        double median = frames.get(frames.size() / 2);
        int halvings = (int) Math.ceil(Math.log(median / SLOW_MILLIS) / Math.log(2));
        step = Math.clamp(step + (median < FAST_MILLIS ? -1L : Math.max(0, halvings)), 0, STEPS.length - 1);
        frames.clear();
        elapsed = 0;
    }
}
