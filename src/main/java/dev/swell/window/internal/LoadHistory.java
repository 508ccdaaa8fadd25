package dev.swell.window.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The latest frames at one render scale. */
final class LoadHistory {
    /** Leaves room for a display whose true rate is a little off its stated one. */
    private static final double LATE_FACTOR = 1.04;

    private static final int LASTING_FRAMES = 7;
    private static final int MOST_FRAMES = 2048;

    /** A run of frames, with measures that a hitch does not sway. */
    record Span(List<FrameLoad> frames) {
        double quantile(ToDoubleFunction<FrameLoad> measure, double share) {
            double[] values = new double[frames.size()];
            Arrays.setAll(values, i -> measure.applyAsDouble(frames.get(i)));
            Arrays.sort(values);
            return values[(int) (share * values.length)];
        }

        double median(ToDoubleFunction<FrameLoad> measure) {
            return quantile(measure, 0.5);
        }

        /** Returns a frame with the median of each measure. */
        FrameLoad typical() {
            double enlarging = median(FrameLoad::enlarging);
            return new FrameLoad(
                    frames.getFirst().scale(),
                    median(FrameLoad::interval),
                    median(FrameLoad::cpu),
                    median(frame -> frame.gpu() - frame.enlarging()) + enlarging,
                    enlarging);
        }

        /** Returns the GPU time that nine frames in ten keep within, as judged from the middle half of them. */
        double usualPeak() {
            double median = median(FrameLoad::gpu);
            return median + 2 * median(frame -> Math.abs(frame.gpu() - median));
        }

        /** Returns the highest GPU time that is more than a hitch: most of a few frames in a row had it. */
        double lastingPeak() {
            double peak = quantile(FrameLoad::gpu, 0.9);
            for (int end = LASTING_FRAMES; end <= frames.size(); end += LASTING_FRAMES / 2) {
                peak = Math.max(peak, new Span(frames.subList(end - LASTING_FRAMES, end)).median(FrameLoad::gpu));
            }
            return peak;
        }

        /** Tells whether the frames come more than a period apart on the whole. A stall counts as one missed frame. */
        boolean isSlowerThan(double period) {
            double sum = frames.stream()
                    .mapToDouble(frame -> Math.min(frame.interval(), 2 * period))
                    .sum();
            return sum > LATE_FACTOR * period * frames.size();
        }
    }

    private final Deque<FrameLoad> frames = new ArrayDeque<>();
    private double millis;

    void add(FrameLoad frame) {
        frames.add(frame);
        millis += frame.interval();
        if (frames.size() > MOST_FRAMES) {
            frames.removeFirst();
        }
    }

    void clear() {
        frames.clear();
        millis = 0;
    }

    /** Returns the frames of the last so many milliseconds, and at least {@code fewest}, once there have been so many. */
    Optional<Span> last(double wanted, int fewest) {
        if (millis < wanted || frames.size() < fewest) {
            return Optional.empty();
        }
        List<FrameLoad> span = new ArrayList<>();
        double covered = 0;
        for (FrameLoad frame : frames.reversed()) {
            span.add(frame);
            covered += Math.min(frame.interval(), wanted / fewest);
            if (covered >= wanted && span.size() >= fewest) {
                break;
            }
        }
        return Optional.of(new Span(span));
    }
}
