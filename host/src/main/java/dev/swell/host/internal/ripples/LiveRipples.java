package dev.swell.host.internal.ripples;

import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.host.internal.sorted.Search;
import dev.swell.host.settings.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The ripples that a timeline's events make, and which of them a frame shows. It reads the timeline only when asked.
 * An effect tunes it by declaring parameters with the names used here.
 */
public final class LiveRipples {
    /** So many of the oldest go at once, since the rest must then be moved. */
    private static final int SPARE = Ripple.MAX_ALIVE / 8;

    /** Dead ripples stay, since a change of parameter can lengthen their lives. */
    private final List<Ripple> store = new ArrayList<>();

    private final Input input;
    private final DoubleFunction<Settings> settingsAt;
    private long born;
    private long eventsSeen;
    private double lastDrag = Double.NEGATIVE_INFINITY;
    private boolean dragging;
    private double time;
    private @Nullable List<Ripple> selected;

    /** Takes a timeline, and the effect's settings at any moment of it. */
    public LiveRipples(Input input, DoubleFunction<Settings> settingsAt) {
        this.input = input;
        this.settingsAt = settingsAt;
    }

    /** Moves on to a frame's time. */
    public void advance(double frameTime) {
        time = frameTime;
        selected = null;
    }

    /** Returns the frame's ripples, oldest first: those selected, or else those within {@code ripple_lifetime}. */
    public List<Ripple> live() {
        return selected != null ? selected : select(setting(time, "ripple_lifetime", 4));
    }

    /** Makes the ripples no older than so many seconds the frame's, and returns them. */
    public List<Ripple> select(double lifetime) {
        input.events(eventsSeen, time).forEach(this::accept);
        eventsSeen = input.countUntil(time);
        int capacity = Math.clamp((long) setting(time, "ripple_capacity", Ripple.MAX_ALIVE), 1, Ripple.MAX_ALIVE);
        List<Ripple> kept =
                Collections.unmodifiableList(store.subList(Math.max(0, store.size() - capacity), store.size()));
        selected = kept.subList(Search.countWhile(kept, ripple -> time - ripple.birth() > lifetime), kept.size());
        return selected;
    }

    /** Counts the live ripples that were born after a moment. */
    public int bornAfter(double moment) {
        return live().size() - Search.countWhile(live(), ripple -> ripple.birth() <= moment);
    }

    /** Returns how many ripples were born before the oldest live one. */
    public long firstNumber() {
        int alive = live().size();
        return born - alive;
    }

    double time() {
        return time;
    }

    private void accept(InputEvent event) {
        switch (event) {
            case Ripple ripple -> add(ripple);
            case InputEvent.Press press
            when press.button() == Button.LEFT -> {
                dragging = true;
                drop(press.time(), press.x(), press.y(), setting(press.time(), "ripple_click", 0.95));
            }
            case InputEvent.Release release when release.button() == Button.LEFT -> dragging = false;
            case InputEvent.Move move
            when dragging && move.time() - lastDrag >= setting(move.time(), "ripple_interval", 0.042) -> {
                lastDrag = move.time();
                drop(move.time(), move.x(), move.y(), setting(move.time(), "ripple_drag", 0.34));
            }
            default -> {}
        }
    }

    private void drop(double birth, double x, double y, double amplitude) {
        if (x >= 0 && x <= 1 && y >= 0 && y <= 1) {
            add(new Ripple(x, 1 - y, birth, Math.clamp(amplitude, 0, Ripple.MAX_AMPLITUDE)));
        }
    }

    private void add(Ripple ripple) {
        if (ripple.amplitude() > 0) {
            if (store.size() == Ripple.MAX_ALIVE + SPARE) {
                store.subList(0, SPARE).clear();
            }
            store.add(ripple);
            born++;
        }
    }

    private double setting(double moment, String name, double otherwise) {
        Settings settings = settingsAt.apply(moment);
        return settings.has(name) ? settings.number(name) : otherwise;
    }
}
