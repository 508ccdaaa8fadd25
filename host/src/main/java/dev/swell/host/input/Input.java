package dev.swell.host.input;

import dev.swell.SwellException;
import dev.swell.host.internal.sorted.Search;
import dev.swell.host.internal.text.Numbers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/**
 * A timeline of events, which grows at its end. A frame sees the events up to its own time and no others, so frames
 * can be drawn in any order. Not thread-safe.
 */
public final class Input {
    /** The latest time that Swell draws, in seconds: about 31 years. */
    public static final double MAX_TIME = 1e9;

    private final List<InputEvent> events = new ArrayList<>();
    private final List<Controls> states = new ArrayList<>();
    private Controls opening = Controls.UNTOUCHED;
    private long forgotten;

    /** Starts an empty timeline. */
    public Input() {}

    /** Starts a timeline with these events, in any order; those of equal time keep theirs. */
    public Input(Collection<? extends InputEvent> events) {
        events.stream().sorted(Comparator.comparingDouble(InputEvent::time)).forEachOrdered(this::add);
    }

    /**
     * Appends an event.
     *
     * @throws SwellException if it is earlier than the last one, or holds a number out of range
     */
    public void add(InputEvent event) {
        Numbers.within("an event's time", event.time(), -MAX_TIME, MAX_TIME);
        if (!events.isEmpty() && event.time() < events.getLast().time()) {
            throw new SwellException(event + " is earlier than the last event; add them in order of time,"
                    + " or give them all to the constructor");
        }
        states.add((states.isEmpty() ? opening : states.getLast()).after(event));
        events.add(event);
    }

    /** Returns the state after all events up to and including this time. */
    public Controls at(double time) {
        int count = retainedUntil(time);
        return count == 0 ? opening : states.get(count - 1);
    }

    /** Counts the events up to and including this time, forgotten ones too. */
    public long countUntil(double time) {
        return forgotten + retainedUntil(time);
    }

    /** Returns a copy of the events up to and including this time, less the first {@code skipped}. */
    public List<InputEvent> events(long skipped, double time) {
        int end = retainedUntil(time);
        return List.copyOf(events.subList(Math.clamp(skipped - forgotten, 0, end), end));
    }

    /** Frees the events up to this time, keeping the state that they left. Earlier frames can then differ. */
    public void forgetUntil(double time) {
        int count = retainedUntil(time);
        opening = at(time);
        events.subList(0, count).clear();
        states.subList(0, count).clear();
        forgotten += count;
    }

    private int retainedUntil(double time) {
        return Search.countWhile(events, event -> event.time() <= time);
    }
}
