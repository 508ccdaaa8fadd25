package dev.swell.host;

import dev.swell.host.internal.Pass;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.Submission;
import java.util.ArrayDeque;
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

    private static final int GROWTH = 4;

    /** How much heavier a batch is taken to be after a change of settings. */
    private static final int CHANGE_MARGIN = 3;

    /** The time that a batch took, or at most took. */
    private record Cost(double nanos, double load, Settings settings) {}

    private record Sent(long at, Submission submission, Batch batch) {}

    private final Gpu gpu;
    private final PieceUniform piece;
    private final LongSupplier clock;
    private final int fewestCells;
    private final Map<Object, Cost> costs = new HashMap<>();
    private final Deque<Sent> inFlight = new ArrayDeque<>();
    private @Nullable QuerySet timestamps;
    private boolean started;
    private long waited;
    private @Nullable Submission last;

    Pacer(Gpu gpu, PieceUniform piece, LongSupplier clock) {
        this.gpu = gpu;
        this.piece = piece;
        this.clock = clock;
        // A CPU's driver gives each cell to one thread.
        fewestCells = gpu.adapter().type() == AdapterType.CPU
                ? Math.min(Runtime.getRuntime().availableProcessors(), Pass.MOST_CELLS)
                : 1;
    }

    /** Starts a frame, whose first and last moments on the GPU go to queries 0 and 1 of {@code timer}. */
    void startFrame(@Nullable QuerySet timer) {
        timestamps = timer;
        started = false;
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
            piece.set(batch.tile(), null);
            inFlight.add(new Sent(clock.getAsLong(), send(batch.jobs()), batch));
            return;
        }
        long start = clock.getAsLong();
        gpu.waitIdle();
        inFlight.clear();
        waited += clock.getAsLong() - start;
        double nanos = 0;
        for (Job job : batch.jobs()) {
            nanos += job instanceof Job.PerPixel pixels
                    ? inPieces(pixels, batch.tile(), SAFE_NANOS / expected)
                    : (double) timed(job);
        }
        costs.put(batch.kind(), new Cost(nanos, batch.load(), batch.settings()));
    }

    /** A long silence may be a heavy batch or an idle program. Either way the next is timed, and starts in small pieces. */
    private void learn() {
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
                .anyMatch(name ->
                        known.settings().number(name) != batch.settings().number(name));
        return known.nanos() * Math.max(1, batch.load() / known.load()) * (changed ? CHANGE_MARGIN : 1);
    }

    /** Returns the time of all the pieces, of which the first is a {@code share} of the whole. */
    private double inPieces(Job.PerPixel job, Tile tile, double share) {
        Cells cells = Cells.of(job.target().width(), job.target().height());
        double wanted = share * cells.total();
        double nanos = 0;
        while (!cells.isLast()) {
            cells = cells.next(Math.clamp((long) wanted, fewestCells, Pass.MOST_CELLS));
            piece.set(tile, job instanceof Job.Paint ? cells : null);
            long took = timed(
                    switch (job) {
                        case Job.Render all -> new Job.Render(all.pipeline(), all.group(), all.target(), cells);
                        case Job.Paint all -> new Job.Paint(all.pipeline(), all.group(), all.target(), cells);
                    });
            nanos += (double) took;
            wanted = cells.count() * Math.min(GROWTH, SAFE_NANOS / (double) took);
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
        boolean opens = !started;
        last = gpu.submit(commands -> Job.record(commands, jobs, timestamps, opens));
        started = true;
        return last;
    }
}
