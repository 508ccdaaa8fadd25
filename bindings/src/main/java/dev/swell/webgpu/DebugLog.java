package dev.swell.webgpu;

import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.DebugMessage.Kind;
import dev.swell.webgpu.internal.debug.Log;
import dev.swell.webgpu.internal.debug.Log.Entry;
import dev.swell.webgpu.internal.debug.Site;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A device's {@link Log}, and the sites that write to it. It has no buffer until a pipeline needs one. */
final class DebugLog {
    /** What was logged. The faults are by their places, the earliest first. */
    record Contents(List<DebugMessage> lines, Map<Object, DebugMessage> faults) {}

    private final Gpu gpu;
    private volatile @Nullable GpuBuffer buffer;

    // All of these are guarded by the queue's lock.
    /** A closed pipeline's sites stay until their numbers come round again, since a bundle may yet run it. */
    private final Map<Integer, Site> sites = new HashMap<>();

    private final BitSet taken = new BitSet();
    private int nextSite;
    private int[] chosen = new int[3];

    DebugLog(Gpu gpu) {
        this.gpu = gpu;
    }

    GpuBuffer buffer() {
        return requireNonNull(buffer);
    }

    boolean is(GpuObject object) {
        return object.equals(buffer);
    }

    /** Gives numbers in a row to a pipeline's sites, and returns the first. */
    int enrol(List<Site> added) {
        try (var _ = gpu.queue.lock()) {
            if (buffer == null) {
                buffer = GpuObject.keptByDevice(
                        gpu.createBuffer(new BufferDescriptor(bytes(Log.SIZE)).label("debug log")));
                choose(chosen);
            }
            int first = room(nextSite, added.size());
            first = first >= 0 ? first : room(0, added.size());
            if (first < 0) {
                throw new ValidationException("the open pipelines have over " + Log.MOST_SITES + " places to check");
            }
            nextSite = first;
            added.forEach(site -> sites.put(nextSite++, site));
            taken.set(first, nextSite);
            return first;
        }
    }

    private int room(int from, int count) {
        for (int first = taken.nextClearBit(from); first + count <= Log.MOST_SITES; ) {
            int next = taken.nextSetBit(first);
            if (next < 0 || next >= first + count) {
                return first;
            }
            first = taken.nextClearBit(next);
        }
        return -1;
    }

    void release(int first, int count) {
        try (var _ = gpu.queue.lock()) {
            taken.clear(first, first + count);
        }
    }

    /** Sets the words that say who alone may print. */
    void choose(int[] words) {
        try (var _ = gpu.queue.lock()) {
            chosen = words;
            GpuBuffer log = buffer;
            if (log != null && !gpu.isClosed() && !gpu.isLost()) {
                gpu.queue.writeBuffer(log, bytes(Log.CHOSEN), MemorySegment.ofArray(words));
            }
        }
    }

    /** Waits for the GPU, and empties the log. */
    Contents take() {
        try (var _ = gpu.queue.lock()) { // No other thread's work may come between the reads and the clearing.
            int[] head = read(0, Log.HEAD_SIZE);
            long printed = Integer.toUnsignedLong(head[Log.PRINTED]) | (long) head[Log.PRINTED + 1] << Integer.SIZE;
            int lineWords = Math.min(head[Log.LINE_WORDS], Log.SIZE - Log.LINES);
            int faultWords = Math.min(head[Log.FAULT_WORDS], Log.LINES - Log.FAULTS);
            var contents = new Contents(
                    lines(Log.entries(read(Log.LINES, lineWords)), printed),
                    faults(Log.entries(read(Log.FAULTS, faultWords))));
            if (printed > 0 || faultWords > 0) {
                int end = faultWords > 0 ? Log.FAULTS + faultWords : Log.COUNTS;
                gpu.submit(
                        commands -> commands.clearBuffer(buffer(), bytes(Log.PRINTED), bytes(end - Log.PRINTED))
                                .clearBuffer(buffer(), bytes(Log.LINES), bytes(lineWords)),
                        List.of());
            }
            return contents;
        }
    }

    private List<DebugMessage> lines(List<Entry> entries, long printed) {
        List<DebugMessage> lines = new ArrayList<>();
        entries.stream()
                .sorted(Entry.BY_RANK)
                .limit(printed <= Log.MOST_LINES ? printed : Log.LINES_OF_A_FLOOD)
                .sorted(Entry.IN_ORDER)
                .forEach(entry -> lines.add(message(entry, 1)));
        long more = printed - lines.size();
        if (more > 0 && !lines.isEmpty()) {
            DebugMessage last = lines.getLast();
            String text = String.format(Locale.ROOT, "and %,d more lines; print from fewer pixels or threads", more);
            lines.add(new DebugMessage(Kind.OMITTED, last.file(), last.line(), text, last.invocation(), more));
        }
        return lines;
    }

    /** Of each site's entries it takes the best that has values. */
    private Map<Object, DebugMessage> faults(List<Entry> entries) {
        Map<Integer, Entry> best = new HashMap<>();
        entries.stream()
                .sorted(Comparator.comparing((Entry entry) -> !entry.values().hasRemaining())
                        .thenComparing(Entry.BY_RANK))
                .forEach(entry -> best.putIfAbsent(entry.site(), entry));
        int first = best.keySet().stream().min(Integer::compare).orElse(0);
        int last = best.keySet().stream().max(Integer::compare).orElse(-1);
        int[] counts = read(Log.COUNTS + 2 * first, 2 * (last + 1 - first));
        Map<Object, DebugMessage> faults = new LinkedHashMap<>();
        best.values().stream()
                .sorted(Entry.BY_DISPATCH.thenComparingInt(Entry::site))
                .forEach(entry -> {
                    Site site = requireNonNull(sites.get(entry.site()));
                    faults.merge(
                            List.of(site.file(), site.line(), site.column(), site.kind(), site.expression()),
                            message(entry, Integer.toUnsignedLong(counts[2 * (entry.site() - first)])),
                            DebugLog::joined);
                });
        return faults;
    }

    /** Returns the first of two findings at one place, with the count of both. */
    static DebugMessage joined(DebugMessage first, DebugMessage later) {
        return new DebugMessage(
                first.kind(),
                first.file(),
                first.line(),
                first.text(),
                first.invocation(),
                first.count() + later.count());
    }

    private DebugMessage message(Entry entry, long count) {
        Site site = requireNonNull(sites.get(entry.site()));
        return new DebugMessage(
                Kind.valueOf(site.kind()),
                site.file(),
                site.line(),
                site.wording().apply(entry.values().duplicate()),
                new DebugMessage.Invocation(DebugMessage.Unit.valueOf(site.unit()), entry.x(), entry.y(), entry.z()),
                count);
    }

    private int[] read(int first, int count) {
        var words = new int[count];
        if (count > 0) {
            buffer().read(bytes(first), MemorySegment.ofArray(words));
        }
        return words;
    }

    private static long bytes(int words) {
        return (long) words * Integer.BYTES;
    }
}
