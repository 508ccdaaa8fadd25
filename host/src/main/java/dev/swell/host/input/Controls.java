package dev.swell.host.input;

import dev.swell.host.internal.text.Numbers;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state of the pointer, the keys and the parameters after some events. Immutable. */
public final class Controls {
    static final Controls UNTOUCHED = new Controls();

    private double x;
    private double y;
    private double dragX;
    private double dragY;
    private double wheel;
    private int buttons;
    private InputEvent.@Nullable Press press;
    private InputEvent.@Nullable Resize window;
    private InputEvent.Clock clock = new InputEvent.Clock(0, LocalDateTime.of(2000, 1, 1, 0, 0));
    private Set<Key> keys = Set.of();
    private Set<Key> toggled = Set.of();
    private Map<String, String> changes = Map.of();

    private Controls() {}

    private Controls(Controls before) {
        x = before.x;
        y = before.y;
        dragX = before.dragX;
        dragY = before.dragY;
        wheel = before.wheel;
        buttons = before.buttons;
        press = before.press;
        window = before.window;
        clock = before.clock;
        keys = before.keys;
        toggled = before.toggled;
        changes = before.changes;
    }

    Controls after(InputEvent event) {
        if (event instanceof Ripple) {
            return this;
        }
        Controls next = new Controls(this);
        switch (event) {
            case InputEvent.Move move -> next.moveTo(move.x(), move.y());
            case InputEvent.Press down -> {
                next.buttons |= down.button().mask();
                next.press = down.button() == Button.LEFT ? down : press;
                next.moveTo(down.x(), down.y());
            }
            case InputEvent.Release up -> {
                next.moveTo(up.x(), up.y());
                next.buttons &= ~up.button().mask();
            }
            case InputEvent.Wheel turn ->
                next.wheel += Numbers.within("a turn of the wheel", turn.notches(), -1e6, 1e6);
            case InputEvent.KeyDown down -> {
                next.keys = with(keys, down.key(), true);
                next.toggled = isDown(down.key()) ? toggled : with(toggled, down.key(), !isToggled(down.key()));
            }
            case InputEvent.KeyUp up -> next.keys = with(keys, up.key(), false);
            case InputEvent.Change change -> {
                SequencedMap<String, String> changed = new LinkedHashMap<>(changes);
                changed.putLast(change.parameter(), change.value());
                next.changes = Collections.unmodifiableMap(changed);
            }
            case InputEvent.Resize resize -> {
                Numbers.within("a window's side", Math.min(resize.width(), resize.height()), 1, Integer.MAX_VALUE);
                next.window = resize;
            }
            case InputEvent.Clock reading -> next.clock = reading;
            case InputEvent.Open _, Ripple _ -> {}
        }
        return next;
    }

    private static Set<Key> with(Set<Key> keys, Key key, boolean in) {
        return (in
                        ? Stream.concat(keys.stream(), Stream.of(key))
                        : keys.stream().filter(other -> other != key))
                .collect(Collectors.toUnmodifiableSet());
    }

    // A drag may leave the picture, so the range is far wider than 0 to 1.
    private void moveTo(double toX, double toY) {
        x = Numbers.within("the pointer's x", toX, -1e6, 1e6);
        y = Numbers.within("the pointer's y", toY, -1e6, 1e6);
        if (isDown(Button.LEFT)) {
            dragX = x;
            dragY = y;
        }
    }

    /** Returns the pointer's position, from 0 at the left to 1 at the right. */
    public double x() {
        return x;
    }

    /** Returns the pointer's position, from 0 at the top to 1 at the bottom. */
    public double y() {
        return y;
    }

    /** Returns {@link #x} as it last was with the left button down. */
    public double dragX() {
        return dragX;
    }

    /** Returns {@link #y} as it last was with the left button down. */
    public double dragY() {
        return dragY;
    }

    /** Returns the left button's latest press. */
    public Optional<InputEvent.Press> lastPress() {
        return Optional.ofNullable(press);
    }

    /** Returns the sum of the wheel's turns, in notches. */
    public double wheel() {
        return wheel;
    }

    /** Tells whether a button is held. */
    public boolean isDown(Button button) {
        return (buttons & button.mask()) != 0;
    }

    /** Tells whether a key is held. */
    public boolean isDown(Key key) {
        return keys.contains(key);
    }

    /** Tells whether a key has gone down an odd number of times. */
    public boolean isToggled(Key key) {
        return toggled.contains(key);
    }

    /** Returns the size of the window that the pointer is in, if the events came from one. */
    public Optional<InputEvent.Resize> window() {
        return Optional.ofNullable(window);
    }

    /** Returns the wall clock's reading at a time. With no {@link InputEvent.Clock}, time 0 opens the year 2000. */
    public LocalDateTime dateAt(double time) {
        return clock.date().plusNanos(Math.round((time - clock.time()) * 1e9));
    }

    /** Returns the latest value of each parameter that an event has changed, in the order of those events. */
    public Map<String, String> changes() {
        return changes;
    }
}
