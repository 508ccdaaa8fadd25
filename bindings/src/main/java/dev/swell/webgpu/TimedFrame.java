package dev.swell.webgpu;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The passes of one frame of a {@link PassTimer}. Pass {@code i} has the queries {@code 2i} and {@code 2i + 1}. */
final class TimedFrame {
    /** The most that WebGPU allows in a set. */
    static final int QUERIES = 4096;

    private static final int MOST_PASSES = QUERIES / 2;

    /** A pass's time on the GPU, in ticks after the first pass's start. */
    private record Interval(TimedPass pass, long start, long end) {}

    private final QuerySet queries;
    private final List<TimedPass> passes = new ArrayList<>();
    private long copiedBytes;

    TimedFrame(QuerySet queries) {
        this.queries = queries;
    }

    /** Adds a pass that is about to begin, and returns the struct of its timestamps. */
    MemorySegment add(PendingSubmit pending, PassTimes.Kind kind, @Nullable String label) {
        if (passes.size() == MOST_PASSES) {
            // The last pass stands for all the rest: it keeps its start, and takes each later end.
            pending.timedPass = passes.getLast();
            pending.timedPass.label = "all later passes";
            return PassDescriptor.timestampStruct(pending, queries, PassDescriptor.NO_QUERY, QUERIES - 1);
        }
        var pass = new TimedPass(kind, label);
        pending.ifDropped.add(() -> pass.dropped = true);
        pending.timedPass = pass;
        passes.add(pass);
        return PassDescriptor.timestampStruct(pending, queries, queryCount() - 2, queryCount() - 1);
    }

    int queryCount() {
        return 2 * passes.size();
    }

    void copies(long bytes) {
        copiedBytes += bytes;
    }

    /**
     * Returns the frame's times, if the queries' values are sound. Some drivers leave a timestamp at zero, or give two in
     * the wrong order (gfx-rs/wgpu 9414). That is passed over only in a pass that ran no shader.
     */
    Optional<PassTimes> times(long[] ticks, double nanosPerTick) {
        List<Interval> intervals = new ArrayList<>();
        long origin = 0;
        for (int i = 0; i < passes.size(); i++) {
            TimedPass pass = passes.get(i);
            long start = ticks[2 * i];
            long end = ticks[2 * i + 1];
            if (pass.dropped) {
                continue;
            }
            if (start != 0 && Long.compareUnsigned(end, start) >= 0 && end - start >= 0) {
                origin = intervals.isEmpty() ? start : origin;
                intervals.add(new Interval(pass, start - origin, end - origin));
            } else if (pass.ranShaders()) {
                return Optional.empty();
            }
        }
        return intervals.isEmpty()
                ? Optional.empty()
                : Optional.of(summed(intervals, nanosPerTick / 1e6)).filter(times -> times.spanMillis() > 0);
    }

    private PassTimes summed(List<Interval> intervals, double millisPerTick) {
        intervals.sort(Comparator.comparingLong(Interval::end));
        long first = intervals.stream().mapToLong(Interval::start).min().orElseThrow();
        long counted = first;
        Map<Object, PassTimes.Pass> sums = new LinkedHashMap<>();
        for (Interval interval : intervals) {
            TimedPass pass = interval.pass();
            double millis = (double) (interval.end() - Math.max(interval.start(), counted)) * millisPerTick;
            counted = interval.end();
            var one = new PassTimes.Pass(pass.name(), pass.kind, 1, millis, pass.bytes());
            sums.merge(List.of(one.label(), one.kind()), one, TimedFrame::sum);
        }
        return new PassTimes(List.copyOf(sums.values()), (double) (counted - first) * millisPerTick, copiedBytes);
    }

    private static PassTimes.Pass sum(PassTimes.Pass a, PassTimes.Pass b) {
        return new PassTimes.Pass(
                a.label(), a.kind(), a.count() + b.count(), a.millis() + b.millis(), a.bytes() + b.bytes());
    }
}
