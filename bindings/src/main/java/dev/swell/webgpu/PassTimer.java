package dev.swell.webgpu;

import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives the GPU's time for each pass of a frame, whichever part of the program records it.
 *
 * {@snippet :
 * timer.time(() -> gpu.submit(this::drawFrame));
 * timer.latest().ifPresent(System.out::println);
 * }
 *
 * <p>The device needs {@link Feature#TIMESTAMP_QUERY}; without it only {@link #measure} has a result, which is wall time.
 * A pass that has {@link PassDescriptor#timestampWrites} of its own is left out, and so is one that another timer times
 * inside this one's frame. A steady frame creates no GPU object. Threads that share a timer take turns.
 */
public final class PassTimer implements AutoCloseable {
    /** More frames than this on their way go untimed, so that nothing waits. */
    private static final int MOST_IN_FLIGHT = 8;

    /** One frame's times, which are on their way. */
    public final class Pending {
        private boolean done;
        private @Nullable PassTimes times;

        private Pending() {}

        /** {@return whether {@link #times()} has its last answer} It does not wait. */
        public boolean isDone() {
            synchronized (PassTimer.this) {
                collect();
                return done;
            }
        }

        /** {@return the frame's times, if they have come} It does not wait. See {@link #latest()}. */
        public Optional<PassTimes> times() {
            return isDone() ? Optional.ofNullable(times) : Optional.empty();
        }
    }

    private record Sent(TimedFrame frame, GpuBuffer ticks, Submission submission, Pending pending) {}

    /** The queries, and the buffer that they are resolved into. The queue's order lets every frame use the same. */
    private record Queries(QuerySet set, GpuBuffer resolved) {}

    private final Gpu gpu;
    private final @Nullable Queries queries;
    private final Deque<Sent> inFlight = new ArrayDeque<>();
    private final Deque<GpuBuffer> spare = new ArrayDeque<>();
    private boolean timing;
    private @Nullable PassTimes latest;

    /** Prepares to time frames on a device. */
    public PassTimer(Gpu gpu) {
        this.gpu = gpu;
        queries = gpu.features().contains(Feature.TIMESTAMP_QUERY)
                ? new Queries(
                        gpu.createQuerySet(QueryType.TIMESTAMP, TimedFrame.QUERIES),
                        createBuffer(BufferUsage.QUERY_RESOLVE))
                : null;
    }

    /** {@return whether the device has timestamps} */
    public boolean hasTimestamps() {
        return queries != null;
    }

    /**
     * Runs {@code frame}, and times the passes of every submit that it makes on this thread. It does not wait for the GPU.
     *
     * @return this frame's times, for a program that wants each frame's and not only the {@link #latest()}
     */
    public synchronized Pending time(Runnable frame) {
        if (timing || !gpu.openSubmits.onThisThread().isEmpty()) {
            throw new ValidationException(
                    "pass timer", "cannot start inside a submit or its own frame; put the whole submit in its lambda");
        }
        collect();
        var pending = new Pending();
        if (queries == null || inFlight.size() == MOST_IN_FLIGHT) {
            frame.run();
            pending.done = true;
            return pending;
        }
        queries.set().requireOpen();
        var timed = new TimedFrame(queries.set());
        TimedFrame outer = gpu.queue.timedFrame.get();
        gpu.queue.timedFrame.set(timed);
        timing = true;
        try {
            frame.run();
        } finally {
            timing = false;
            gpu.queue.timedFrame.set(outer);
        }
        pending.done = timed.queryCount() == 0;
        if (!pending.done) {
            send(timed, queries, pending);
        }
        return pending;
    }

    private void send(TimedFrame timed, Queries from, Pending pending) {
        GpuBuffer ticks = spare.isEmpty() ? createBuffer(BufferUsage.MAP_READ) : spare.pop();
        int count = timed.queryCount();
        Submission submission =
                gpu.submit(commands -> commands.resolveQuerySet(from.set(), 0, count, from.resolved(), 0)
                        .copyBufferToBuffer(from.resolved(), 0, ticks, 0, (long) count * Long.BYTES));
        inFlight.add(new Sent(timed, ticks, submission, pending));
    }

    /**
     * {@return the times of the last timed frame that the GPU has finished} It does not wait, so they are usually a frame
     * or two old. There are none if the device has no timestamps, or only gives ones that are zero or out of order.
     */
    public synchronized Optional<PassTimes> latest() {
        collect();
        return Optional.ofNullable(latest);
    }

    /** {@return the times of {@code frame}, run as by {@link #time}} It waits for the GPU, before and after. */
    public synchronized PassTimes measure(Runnable frame) {
        gpu.waitIdle();
        long start = System.nanoTime();
        Pending pending = time(frame);
        gpu.waitIdle();
        double wallMillis = (System.nanoTime() - start) / 1e6;
        return pending.times().orElseGet(() -> new PassTimes(List.of(), wallMillis, 0));
    }

    private void collect() {
        while (!inFlight.isEmpty() && inFlight.getFirst().submission().isDone()) {
            Sent sent = inFlight.removeFirst();
            spare.push(sent.ticks());
            var ticks = new long[sent.frame().queryCount()];
            sent.ticks().read(0, MemorySegment.ofArray(ticks));
            sent.frame().times(ticks, gpu.timestampPeriod()).ifPresent(times -> {
                sent.pending().times = times;
                latest = times;
            });
            sent.pending().done = true;
        }
    }

    private GpuBuffer createBuffer(BufferUsage usage) {
        return gpu.createBuffer(new BufferDescriptor((long) TimedFrame.QUERIES * Long.BYTES)
                .usage(usage)
                .label("pass times"));
    }

    /** Frees the queries and their buffers. Closing again does nothing. */
    @Override
    public synchronized void close() {
        if (queries != null) {
            queries.set().close();
            queries.resolved().close();
        }
        for (Sent sent : inFlight) {
            sent.ticks().close();
            sent.pending().done = true;
        }
        inFlight.clear();
        spare.forEach(GpuBuffer::close);
    }
}
