package dev.swell.window.internal;

import dev.swell.host.Frame;
import dev.swell.host.input.Button;
import dev.swell.host.input.Controls;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;

/** An effect's clock and its input, which come from the user and from a script. */
final class Timeline {
    /** How much input a reloaded effect is shown again, in seconds. The rest is forgotten. */
    private static final double MEMORY = 120;

    /** The clock's resolution. Input while paused moves it one tick, since a frame must not gain events once drawn. */
    private static final double TICKS_PER_SECOND = 1e5;

    private static final Duration CLOCK_TOLERANCE = Duration.ofSeconds(1);

    private final Input input = new Input();
    private final Deque<InputEvent> script;
    private final double replayUntil;
    private final Consumer<InputEvent> listener;
    private final Deque<DoubleFunction<InputEvent>> posted = new ArrayDeque<>();
    private final List<InputEvent.Open> opened = new ArrayList<>();
    private double time;
    private boolean begun;
    private int overdue;

    Timeline(double start, List<InputEvent> script, double replayUntil, Consumer<InputEvent> listener) {
        time = start;
        this.script = script.stream()
                .sorted(Comparator.comparingDouble(InputEvent::time))
                .collect(Collectors.toCollection(ArrayDeque::new));
        this.replayUntil = replayUntil;
        this.listener = listener;
    }

    double time() {
        return time;
    }

    Input input() {
        return input;
    }

    /** Returns the seconds to a simulation's next step, and a tick more, so that no rounding falls short of it. */
    double untilNextStep() {
        return (step() + 1.0) / Frame.STEPS_PER_SECOND - time + 1 / TICKS_PER_SECOND;
    }

    long step() {
        return Frame.of(1, 1).at(time).step();
    }

    boolean isReplaying() {
        return time < replayUntil;
    }

    /** Queues an event of the user's, which the next frame's time will be given to. A replay ignores it. */
    void post(DoubleFunction<InputEvent> event) {
        if (isReplaying()) {
            return;
        }
        if (!posted.isEmpty()
                && posted.getLast().apply(0) instanceof InputEvent.Move
                && event.apply(0) instanceof InputEvent.Move) {
            posted.removeLast();
        }
        posted.add(event);
    }

    boolean hasPosts() {
        return !posted.isEmpty();
    }

    /** Moves to the next frame, in a window of this size. The first frame is at the start, whatever has passed. */
    void advance(double seconds, int width, int height) {
        input.forgetUntil(begun ? time - MEMORY : Double.NEGATIVE_INFINITY);
        boolean replayed = isReplaying();
        boolean resized = input.at(time)
                .window()
                .filter(size -> size.width() == width && size.height() == height)
                .isEmpty();
        if (begun && (seconds > 0 || hasPosts() || resized)) {
            double ticks = Math.rint(time * TICKS_PER_SECOND) + Math.max(1, Math.rint(seconds * TICKS_PER_SECOND));
            time = Math.min(ticks / TICKS_PER_SECOND, Input.MAX_TIME);
        }
        while (!script.isEmpty() && script.getFirst().time() <= time) {
            add(script.removeFirst());
        }
        // Input from no window would take the frame's shape, which shifts a little with each render scale.
        if (isReplaying() ? input.at(time).window().isEmpty() : resized) {
            add(new InputEvent.Resize(time, width, height));
        }
        if (!isReplaying()) {
            if (replayed) {
                letGo();
            }
            if (!begun || seconds > 0) {
                setClock();
            }
            addPosts();
        }
        begun = true;
    }

    /** The effect's time falls behind the wall clock's in a pause, or when a simulation cannot keep up. */
    private void setClock() {
        LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault());
        if (Duration.between(input.at(time).dateAt(time), now).abs().compareTo(CLOCK_TOLERANCE) > 0) {
            add(new InputEvent.Clock(time, now));
        }
    }

    /** A tap within one frame would never be seen as held, so its end waits, but for one frame only. */
    private void addPosts() {
        Set<Enum<?>> pressed = new HashSet<>();
        for (; !posted.isEmpty(); overdue--) {
            InputEvent event = posted.getFirst().apply(time);
            boolean endsTap = switch (event) {
                case InputEvent.Release up -> pressed.contains(up.button());
                case InputEvent.KeyUp up -> pressed.contains(up.key());
                default -> false;
            };
            if (endsTap && overdue <= 0) {
                break;
            }
            switch (event) {
                case InputEvent.Press down -> pressed.add(down.button());
                case InputEvent.KeyDown down -> pressed.add(down.key());
                default -> {}
            }
            posted.removeFirst();
            add(event);
        }
        overdue = posted.size();
    }

    /** Releases what a replay left held. */
    private void letGo() {
        Controls held = input.at(time);
        Arrays.stream(Key.values()).filter(held::isDown).forEach(key -> add(new InputEvent.KeyUp(time, key)));
        Arrays.stream(Button.values())
                .filter(held::isDown)
                .forEach(button -> add(new InputEvent.Release(time, held.x(), held.y(), button)));
    }

    private void add(InputEvent event) {
        input.add(event);
        if (event instanceof InputEvent.Open open) {
            opened.add(open);
        }
        listener.accept(event);
    }

    /** Returns the images that have been opened, oldest first. */
    List<Path> openedImages() {
        return opened.stream().map(InputEvent.Open::image).toList();
    }

    /** Opens again the images whose events have been forgotten, for a renderer that is new to this timeline. */
    void reopenImages() {
        for (Iterator<InputEvent.Open> each = opened.iterator(); each.hasNext(); ) {
            InputEvent.Open open = each.next();
            if (open.time() <= time - MEMORY) {
                post(now -> new InputEvent.Open(now, open.image()));
                each.remove();
            }
        }
    }
}
