package dev.swell.effects.internal;

import dev.swell.host.Frame;
import dev.swell.host.input.Ripple;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.function.Supplier;

/** The ripples that are alive on an effect's water, oldest first. */
public final class Drops {
    /** One ripple, with an amplitude as a {@link Ripple} has. */
    public record Drop(Pin pin, double birth, double amplitude) {}

    private final Deque<Drop> live = new ArrayDeque<>();
    private final double lifetime;

    /** Takes the seconds for which a ripple lives. */
    public Drops(double lifetime) {
        this.lifetime = lifetime;
    }

    /** Adds a ripple. Its pin is made only if the frame can still show it. */
    public void add(double birth, double amplitude, Frame frame, Supplier<Pin> pin) {
        if (amplitude > 0 && frame.time() - birth < lifetime) {
            if (live.size() == Ripple.MAX_ALIVE) {
                live.removeFirst();
            }
            live.add(new Drop(pin.get(), birth, amplitude));
        }
    }

    /** Retires the ripples that have ended by a time, and returns the others. */
    public Collection<Drop> at(double time) {
        while (!live.isEmpty() && time - live.getFirst().birth() >= lifetime) {
            live.removeFirst();
        }
        return Collections.unmodifiableCollection(live);
    }
}
