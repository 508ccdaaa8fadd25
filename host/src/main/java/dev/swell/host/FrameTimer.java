package dev.swell.host;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.PassTimer;
import dev.swell.webgpu.Submission;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Times the frames that a renderer submits: in Java, on the GPU, and by the wall's clock. */
final class FrameTimer implements AutoCloseable {
    /** How many frames' costs wait to be taken before the oldest is dropped. */
    private static final int MOST_KEPT = 64;

    private record Sent(Frame frame, long start, long cpuNanos, Submission last, PassTimer.Pending passes) {
        FrameCost endedAt(long end) {
            return new FrameCost(frame, (end - start) / 1e6, cpuNanos / 1e6, passes.times());
        }
    }

    private final Gpu gpu;
    private final Pacer pacer;
    private final PassTimer timer;
    private final Deque<Sent> kept = new ArrayDeque<>();
    private long submittedAt;

    FrameTimer(Gpu gpu, Pacer pacer) {
        this.gpu = gpu;
        this.pacer = pacer;
        timer = new PassTimer(gpu);
    }

    /** Runs {@code submits}, and waits for the GPU to finish them. */
    FrameCost measure(Frame frame, Runnable submits) {
        Sent sent = send(frame, submits);
        sent.last().await();
        long end = System.nanoTime();
        // Otherwise whatever the caller does before the next frame would count towards this one's weight.
        pacer.learn();
        gpu.waitIdle();
        return sent.endedAt(end);
    }

    /** Runs {@code submits}, and keeps their cost for {@link #takeFinished}. */
    void time(Frame frame, Runnable submits) {
        kept.add(send(frame, submits));
        if (kept.size() > MOST_KEPT) {
            kept.removeFirst();
        }
    }

    List<FrameCost> takeFinished() {
        List<FrameCost> costs = new ArrayList<>();
        while (!kept.isEmpty()
                && kept.getFirst().last().isDone()
                && kept.getFirst().passes().isDone()) {
            costs.add(kept.removeFirst().endedAt(System.nanoTime()));
        }
        return costs;
    }

    private Sent send(Frame frame, Runnable submits) {
        long start = System.nanoTime();
        PassTimer.Pending passes = timer.time(() -> {
            submits.run();
            submittedAt = System.nanoTime();
        });
        return new Sent(frame, start, submittedAt - start - pacer.waitedNanos(), pacer.last(), passes);
    }

    @Override
    public void close() {
        timer.close();
    }
}
