package dev.swell.window.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.io.IOUtils;

/** Plays recorded frame times through a model of a swapchain, under a {@link RenderScale}. Times are milliseconds. */
final class SimulatedWindow {
    /** With two buffers a late frame waits for the next refresh, so its interval says little of its cost. */
    enum Vsync {
        OFF,
        THREE_BUFFERS,
        TWO_BUFFERS
    }

    /** With no timestamps, completion is polled for, and on some drivers it includes the wait for a buffer. */
    enum Clock {
        TIMESTAMPS,
        COMPLETION,
        COMPLETION_WITH_WAIT
    }

    record Drawn(double at, double scale, double interval) {}

    private record Measurement(double knownAt, FrameLoad load) {}

    private static final double PANEL = 0.1;

    final double period;
    final List<Drawn> frames = new ArrayList<>();
    Vsync vsync = Vsync.THREE_BUFFERS;
    Clock clock = Clock.TIMESTAMPS;
    double enlarging = 0.5;
    int framesOfDelay;

    // Functions of the time: the GPU's work at full scale in its two parts, Java's, and any other wait in a frame.
    DoubleUnaryOperator pixels = _ -> 0;
    DoubleUnaryOperator fixed = _ -> 0;
    DoubleUnaryOperator cpu = _ -> 1;
    DoubleUnaryOperator elsewhere = _ -> 0;

    private final double[] noise;

    SimulatedWindow(double hertz, String series) {
        period = 1000 / hertz;
        try {
            noise = IOUtils.resourceToString("/dev/swell/window/" + series + ".txt", StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .flatMap(line -> Arrays.stream(line.split(" ")))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        double median = Arrays.stream(noise).sorted().toArray()[noise.length / 2];
        Arrays.setAll(noise, i -> noise[i] / median);
    }

    void play(double millis) {
        RenderScale control = new RenderScale();
        Random polls = new Random(1);
        Deque<Measurement> measured = new ArrayDeque<>();
        // Of the last frame, and of the one before it.
        double[] done = new double[2];
        double[] shown = {-period, -2 * period};
        double previous = 0;
        double lastLate = 0;
        for (double now = 0; now < millis; ) {
            while (measured.size() > framesOfDelay && measured.getFirst().knownAt() <= now) {
                control.observe(measured.removeFirst().load(), period);
            }
            control.advance(now - previous);
            double scale = control.value();
            double filter = scale < 1 ? enlarging * noise[(frames.size() + 1) % noise.length] : 0;
            double work = fixed.applyAsDouble(now) + pixels.applyAsDouble(now) * scale * scale;
            double gpu = work * noise[frames.size() % noise.length] + filter;
            double java = cpu.applyAsDouble(now);
            double ready = Math.max(now + java, done[0]);
            double finished = Math.max(ready, vsync == Vsync.TWO_BUFFERS ? shown[0] : 0) + gpu + PANEL;
            double late = polls.nextDouble();
            double polled = PANEL + late - (done[0] > now + java ? lastLate : 0);
            double reported = switch (clock) {
                case TIMESTAMPS -> gpu;
                case COMPLETION -> gpu + polled;
                case COMPLETION_WITH_WAIT -> finished - PANEL - ready + polled;
            };
            measured.add(new Measurement(
                    finished,
                    new FrameLoad(scale, now - previous, java, reported, clock == Clock.TIMESTAMPS ? filter : 0)));
            frames.add(new Drawn(now, scale, now - previous));
            done = new double[] {finished, done[0]};
            shown = new double[] {Math.max(Math.ceil(finished / period) * period, shown[0] + period), shown[0]};
            lastLate = late;
            previous = now;
            now = Math.max(now + java + elsewhere.applyAsDouble(now), vsync == Vsync.OFF ? done[1] : shown[1]);
        }
    }

    /** Returns the largest scale at which the median frame takes one period. */
    double largestScale(double at) {
        double room = period - PANEL - enlarging - fixed.applyAsDouble(at);
        return Math.sqrt(room / pixels.applyAsDouble(at));
    }

    List<Drawn> between(double from, double to) {
        return frames.stream()
                .filter(frame -> frame.at() >= from && frame.at() < to)
                .toList();
    }

    /** Returns the scale that a span starts with, and each that it changes to. */
    List<Double> scales(double from, double to) {
        List<Double> scales = new ArrayList<>();
        for (Drawn frame : between(from, to)) {
            if (scales.isEmpty() || scales.getLast() != frame.scale()) {
                scales.add(frame.scale());
            }
        }
        return scales;
    }

    /** Returns the rate in a span, as a share of the display's. */
    double rate(double from, double to) {
        return period
                / between(from, to).stream()
                        .mapToDouble(Drawn::interval)
                        .average()
                        .orElseThrow();
    }
}
