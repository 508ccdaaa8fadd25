package dev.swell.water;

import static org.joml.Math.lerp;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The changes of weather in the order of their starts, and the transition that each leads to. Immutable. */
final class Timeline {
    /**
     * A change as it was told. One that was told again in frame after frame is kept once, with its last telling.
     *
     * @param tellings how many times, which are taken to be evenly spaced
     */
    record Change(SeaState state, double start, double end, double lastStart, double lastEnd, long tellings) {
        /** Seconds. Tellings that are further apart are not those of a program's frames, and each is kept. */
        private static final double LONGEST_FRAME = 0.25;

        /** Seconds by which rounding may make two durations differ. */
        private static final double ROUNDING = 1e-3;

        Change(SeaState state, double start, double end) {
            this(state, start, end, start, end, 1);
        }

        private boolean isRepeatedBy(Change other) {
            return state.equals(other.state)
                    && other.start - lastStart <= LONGEST_FRAME
                    && other.end >= end
                    && other.end - other.start <= end - start + ROUNDING;
        }

        private Change then(Change repeat) {
            return new Change(state, start, end, repeat.lastStart, repeat.lastEnd, tellings + repeat.tellings);
        }

        /** Returns how many frames after its first telling a time is. */
        private double frames(double seconds) {
            return tellings == 1 ? 0 : (seconds - start) / (lastStart - start) * (tellings - 1.0);
        }

        /** Returns the tellings from one to another, if there are any. */
        private @Nullable Change part(long first, long last) {
            if (first > last) {
                return null;
            }
            return new Change(
                    state,
                    told(start, lastStart, first),
                    told(end, lastEnd, first),
                    told(start, lastStart, last),
                    told(end, lastEnd, last),
                    last - first + 1);
        }

        private double told(double first, double last, long frame) {
            return frame == tellings - 1 ? last : lerp(first, last, frame / (tellings - 1.0));
        }
    }

    private record Entry(Change change, Transition transition) {}

    /** The share of a frame within which two starts are the same, but for rounding. */
    private static final double SAME_FRAME = 1e-3;

    /** What is in force before the first entry. */
    final Transition origin;

    private final TimeMap<Entry> entries;

    Timeline(Transition origin) {
        this(origin, new TimeMap<>());
    }

    private Timeline(Transition origin, TimeMap<Entry> entries) {
        this.origin = origin;
        this.entries = entries;
    }

    /** Returns what is in force at a time. At its very start a change has done nothing yet, unless it takes no time. */
    Transition at(double seconds) {
        Transition latest = transition(entries.upTo(seconds));
        return latest.start() == seconds && latest.end() > seconds ? transition(entries.before(seconds)) : latest;
    }

    private Transition transition(@Nullable Entry entry) {
        return entry == null ? origin : entry.transition;
    }

    List<Change> changes() {
        return Stream.iterate(
                        entries.after(origin.start()), Objects::nonNull, entry -> entries.after(entry.change.start))
                .map(Entry::change)
                .toList();
    }

    /** Returns this with all that it takes to tell the times from one on, and no more. */
    Timeline since(double seconds) {
        Transition first = transition(entries.before(seconds));
        return new Timeline(first, entries.tail(first.start()));
    }

    /** Returns this with one more change, which replaces any that starts at the same time. */
    Timeline with(Change told) {
        if (told.start <= origin.start()) {
            return this;
        }
        Entry met = entries.upTo(told.start);
        if (met == null || met.change.lastStart < told.start) {
            return inserted(told);
        }
        Change old = met.change;
        if (old.start == told.start ? old.state.equals(told.state) && old.end == told.end : old.isRepeatedBy(told)) {
            return this;
        }
        // It falls among the tellings of another, so those go on before it and after it.
        double frames = old.frames(told.start);
        Change earlier = old.part(0, (long) Math.ceil(frames - SAME_FRAME) - 1);
        Change later = old.part((long) Math.floor(frames + SAME_FRAME) + 1, old.tellings - 1);
        Timeline cut = new Timeline(origin, entries.without(old.start)).settledFrom(old.start);
        cut = earlier == null ? cut : cut.put(earlier);
        cut = later == null ? cut : cut.put(later);
        return cut.inserted(told);
    }

    private Timeline inserted(Change told) {
        Entry last = entries.before(told.start);
        return put(last != null && last.change.isRepeatedBy(told) ? last.change.then(told) : told);
    }

    /** Returns this with a change just as it is given. */
    Timeline put(Change change) {
        var entry = new Entry(change, leadsTo(change, entries));
        return new Timeline(origin, entries.with(change.start, entry)).settledFrom(change.start);
    }

    /** Works out the transitions after a time again, up to the first that comes out as it was. */
    private Timeline settledFrom(double seconds) {
        TimeMap<Entry> all = entries;
        for (Entry next = all.after(seconds); next != null; next = all.after(next.change.start)) {
            Transition transition = leadsTo(next.change, all);
            if (transition.equals(next.transition)) {
                break;
            }
            all = all.with(next.change.start, new Entry(next.change, transition));
        }
        return new Timeline(origin, all);
    }

    private Transition leadsTo(Change change, TimeMap<Entry> all) {
        return transition(all.before(change.start)).toward(change.state, change.start, change.end);
    }
}
