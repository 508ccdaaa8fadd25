package dev.swell.host;

import dev.swell.host.internal.Pass;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.Debugger;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Submission;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Submits batches so that none keeps the GPU busy for long. A desktop resets a GPU after about two seconds in one
 * submission, and wgpu then ends the process.
 *
 * <p>A batch goes whole, with no wait, if a recent one like it was seen to finish in time. Any other goes in pieces, each
 * of which is waited for and timed to size the next.
 */
final class Pacer {
    /** A tenth of the watchdog's time, which leaves room for a piece that is far heavier than the last. */
    static final double SAFE_NANOS = 0.2e9;

    private static final double LONGEST_AIM_NANOS = 0.6e9;
    private static final int GROWTH = 4;

    /** How much heavier a batch is taken to be after a change of settings. */
    private static final int CHANGE_MARGIN = 3;

    /** The time that a batch took, or at most took. */
    private record Cost(double nanos, double load, Settings settings) {}

    private record Sent(long at, Submission submission, Batch batch) {}

    private final Gpu gpu;
    private final PieceUniform piece;
    private final LongSupplier clock;
    private final int fewestUnits;
    private final Map<Object, Cost> costs = new HashMap<>();
    private final Deque<Sent> inFlight = new ArrayDeque<>();
    private boolean passesApart;
    private long waited;
    private @Nullable Submission last;

    Pacer(Gpu gpu, PieceUniform piece, LongSupplier clock) {
        this.gpu = gpu;
        this.piece = piece;
        this.clock = clock;
        // A CPU's driver gives each cell or workgroup to one thread.
        fewestUnits = gpu.adapter().type() == AdapterType.CPU
                ? Math.min(Runtime.getRuntime().availableProcessors(), Pass.MOST_CELLS)
                : 1;
    }

    /** Starts a frame, in which each dispatch has a pass of its own if {@code apart}. */
    void startFrame(boolean apart) {
        passesApart = apart;
        waited = 0;
    }

    /** Returns how long this frame has waited for the GPU. */
    long waitedNanos() {
        return waited;
    }

    Submission last() {
        return Objects.requireNonNull(last);
    }

    void submit(Batch batch) {
        if (batch.jobs().isEmpty()) {
            return;
        }
        learn();
        double expected = expectedNanos(batch);
        if (expected <= SAFE_NANOS) {
            piece.setWhole(batch.tile());
            inFlight.add(new Sent(clock.getAsLong(), send(batch.jobs()), batch));
            return;
        }
        long start = clock.getAsLong();
        gpu.waitIdle();
        inFlight.clear();
        waited += clock.getAsLong() - start;
        double[] nanos = {0};
        Debugger debugger = gpu.debugger(); // Shaders then print what they would in one submit.
        debugger.asOneDispatch(() -> {
            for (Job job : batch.jobs()) {
                Pieces pieces = Pieces.of(job, batch.tile(), piece);
                debugger.asOneDispatch(() -> nanos[0] += timed(pieces, pieces.total() * SAFE_NANOS / expected));
            }
        });
        costs.put(batch.kind(), new Cost(nanos[0], batch.load(), batch.settings()));
    }

    /** A long silence may be a heavy batch or an idle program. Either way the next is timed, and starts in small pieces. */
    void learn() {
        while (!inFlight.isEmpty()) {
            Sent oldest = inFlight.getFirst();
            boolean done = oldest.submission().isDone();
            double nanos = (double) (clock.getAsLong() - oldest.at());
            if (!done && nanos <= SAFE_NANOS) {
                return;
            }
            Batch batch = inFlight.removeFirst().batch();
            if (done) {
                costs.put(batch.kind(), new Cost(nanos, batch.load(), batch.settings()));
            } else {
                costs.remove(batch.kind());
            }
        }
    }

    private double expectedNanos(Batch batch) {
        Cost known = costs.get(batch.kind());
        if (known == null) {
            return Double.POSITIVE_INFINITY;
        }
        boolean changed = batch.settings().parameters().stream()
                .map(Parameter::name)
                .anyMatch(name -> !Arrays.equals(
                        known.settings().numbers(name), batch.settings().numbers(name)));
        return known.nanos() * Math.max(1, batch.load() / known.load()) * (changed ? CHANGE_MARGIN : 1);
    }

    /** Returns the time of all the pieces, of which the first has {@code wanted} units. */
    private double timed(Pieces pieces, double wanted) {
        double nanos = 0;
        double shortest = Double.POSITIVE_INFINITY;
        for (int done = 0; done < pieces.total(); ) {
            wanted = Math.clamp(wanted, fewestUnits, pieces.most());
            int count = Math.min((int) wanted, pieces.total() - done);
            double took = (double) timed(pieces.cutter().cut(done, count));
            done += count;
            nanos += took;
            // Where one thread alone takes long, small pieces leave most of the GPU idle and are no quicker.
            shortest = Math.min(shortest, took);
            double aim = Math.clamp(1.5 * shortest, SAFE_NANOS, LONGEST_AIM_NANOS);
            wanted *= Math.min(GROWTH, aim / took);
        }
        return nanos;
    }

    private long timed(Job job) {
        long start = clock.getAsLong();
        send(List.of(job)).await();
        long took = clock.getAsLong() - start;
        waited += took;
        return took;
    }

    private Submission send(List<Job> jobs) {
        last = gpu.submit(commands -> Job.record(commands, jobs, passesApart));
        return last;
    }
}
