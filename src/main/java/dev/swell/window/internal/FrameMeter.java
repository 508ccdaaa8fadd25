package dev.swell.window.internal;

import dev.swell.host.Frame;
import dev.swell.host.FrameCost;
import dev.swell.host.Renderer;
import dev.swell.webgpu.PassTimes;
import dev.swell.webgpu.Submission;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Measures the window's frames, and never waits for one: by the GPU's timestamps, or else by when each is done. */
final class FrameMeter {
    /** The label of the renderer's pass that enlarges a picture. */
    private static final String ENLARGING = "enlarge";

    private static final double NANOS_PER_MILLI = 1e6;

    /** A frame on its way. It has a time of completion only while the adapter gives no timestamps. */
    private record Sent(double scale, double interval, long start, Optional<CompletableFuture<Long>> done) {}

    private final boolean onCpu;
    private final IdentityHashMap<Frame, Sent> sent = new IdentityHashMap<>();
    private @Nullable Renderer renderer;
    private PassTable passes = new PassTable();
    private boolean hasTimestamps;
    private long lastDone = System.nanoTime();

    /** An adapter that runs on the processor may draw inside the submit, so all of a frame's time counts as its own. */
    FrameMeter(boolean onCpu) {
        this.onCpu = onCpu;
    }

    /** Has {@code submits} draw a frame, which has a render scale and comes so many milliseconds after the last. */
    @SuppressWarnings("ReferenceEquality") // each renderer has its own costs
    void draw(Renderer drawing, Frame frame, double scale, double interval, Supplier<Submission> submits) {
        if (drawing != renderer) {
            renderer = drawing;
            drawing.timePasses(true);
            sent.clear();
            passes = new PassTable();
        }
        long start = System.nanoTime();
        Submission submission = submits.get();
        Optional<CompletableFuture<Long>> done = hasTimestamps
                ? Optional.empty()
                : Optional.of(submission.whenDone().thenApply(_ -> System.nanoTime()));
        sent.put(frame, new Sent(scale, interval, start, done));
    }

    /** Returns what the frames took that have these costs, if they were drawn here. */
    List<FrameLoad> loads(List<FrameCost> costs) {
        List<FrameLoad> loads = new ArrayList<>();
        for (FrameCost cost : costs) {
            Sent frame = sent.remove(cost.frame());
            if (frame != null) {
                load(frame, cost).ifPresent(load -> {
                    loads.add(load);
                    passes.add(load, cost.passes());
                });
            }
        }
        return loads;
    }

    private Optional<FrameLoad> load(Sent frame, FrameCost cost) {
        double cpu = onCpu ? 0 : cost.cpuMillis();
        hasTimestamps = cost.passes().isPresent();
        return cost.passes()
                .map(times -> new FrameLoad(frame.scale(), frame.interval(), cpu, times.millis(), enlarging(times)))
                .or(() -> frame.done().map(done -> {
                    // The GPU takes a frame up when it has been sent, and the one before it is done.
                    long began = Math.max(frame.start() + (long) (cpu * NANOS_PER_MILLI), lastDone);
                    lastDone = done.getNow(System.nanoTime());
                    double gpu = Math.max(0, lastDone - began) / NANOS_PER_MILLI;
                    return new FrameLoad(frame.scale(), frame.interval(), cpu, gpu, 0);
                }));
    }

    private static double enlarging(PassTimes times) {
        PassTimes.Pass last = times.passes().getLast();
        return last.label().equals(ENLARGING) ? last.millis() : 0;
    }

    PassTable passes() {
        return passes;
    }
}
