package dev.swell.host;

import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.host.settings.Settings;
import dev.swell.internal.Search;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleFunction;

/** The newest ripples, made from input events, and the changes that the GPU's copy of them needs. */
final class RippleRing {
    static final int BYTES_PER_RIPPLE = 16;

    /** Births reach the GPU as f32 seconds from a multiple of this, which keeps them good to 4 microseconds. */
    private static final double EPOCH_SECONDS = 64;

    private final Ripple[] slots = new Ripple[Ripple.MAX_ALIVE];
    private long born;
    private long firstAlive;
    private double lastDrag = Double.NEGATIVE_INFINITY;
    private boolean dragging;

    private double epoch;
    private long uploadedFrom;
    private long uploadedTo;

    /** Receives bytes for the GPU's ring. */
    interface Upload {
        void write(long offset, ByteBuffer bytes);
    }

    /** Takes an event. An effect tunes the pointer's ripples by declaring parameters with the names used here. */
    void accept(InputEvent event, DoubleFunction<Settings> settingsAt) {
        switch (event) {
            case Ripple ripple -> add(ripple);
            case InputEvent.Press(double time, double x, double y, Button button)
            when button == Button.LEFT -> {
                dragging = true;
                drop(time, x, y, setting(settingsAt.apply(time), "ripple_click", 0.95));
            }
            case InputEvent.Release release when release.button() == Button.LEFT -> dragging = false;
            case InputEvent.Move(double time, double x, double y)
            when dragging -> {
                Settings settings = settingsAt.apply(time);
                if (time - lastDrag >= setting(settings, "ripple_interval", 0.042)) {
                    lastDrag = time;
                    drop(time, x, y, setting(settings, "ripple_drag", 0.34));
                }
            }
            default -> {}
        }
    }

    private void drop(double time, double x, double y, double amplitude) {
        if (x >= 0 && x <= 1 && y >= 0 && y <= 1) {
            add(new Ripple(x, 1 - y, time, Math.clamp(amplitude, 0, Ripple.MAX_AMPLITUDE)));
        }
    }

    private void add(Ripple ripple) {
        if (ripple.amplitude() > 0) {
            slots[slot(born++)] = ripple;
        }
    }

    /** Selects the live ripples by the effect's own {@code ripple_lifetime}, or by a default. */
    void select(double time, Settings settings) {
        select(time, setting(settings, "ripple_lifetime", 4), settings);
    }

    List<Ripple> select(double time, double lifetime, Settings settings) {
        long capacity = Math.clamp((long) setting(settings, "ripple_capacity", Ripple.MAX_ALIVE), 1, Ripple.MAX_ALIVE);
        long oldest = Math.max(0, born - capacity);
        firstAlive = oldest + Search.countWhile(since(oldest), ripple -> time - ripple.birth() > lifetime);
        return since(firstAlive);
    }

    int firstSlot() {
        return slot(firstAlive);
    }

    int alive() {
        return (int) (born - firstAlive);
    }

    int bornAfter(double time) {
        return alive() - Search.countWhile(since(firstAlive), ripple -> ripple.birth() <= time);
    }

    /** Returns a time as the uploaded births count it. */
    static double clock(double time) {
        return time % EPOCH_SECONDS;
    }

    /** Writes the live ripples that the GPU lacks. */
    void upload(double time, Upload upload) {
        if (time - clock(time) != epoch || firstAlive < uploadedFrom) {
            epoch = time - clock(time);
            uploadedTo = firstAlive;
        }
        uploadedFrom = firstAlive;
        uploadedTo = Math.max(uploadedTo, firstAlive);
        while (uploadedTo < born) {
            int start = slot(uploadedTo);
            int count = (int) Math.min(born - uploadedTo, slots.length - start);
            ByteBuffer bytes = Plan.allocate((long) count * BYTES_PER_RIPPLE);
            for (Ripple ripple : Arrays.asList(slots).subList(start, start + count)) {
                bytes.putFloat((float) ripple.x()).putFloat((float) (1 - ripple.y()));
                bytes.putFloat((float) (ripple.birth() - epoch)).putFloat((float) ripple.amplitude());
            }
            upload.write((long) start * BYTES_PER_RIPPLE, bytes.flip());
            uploadedTo += count;
        }
    }

    private List<Ripple> since(long first) {
        int size = (int) (born - first);
        return new AbstractList<>() {
            @Override
            public Ripple get(int index) {
                return slots[slot(first + Objects.checkIndex(index, size))];
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    private static int slot(long number) {
        return (int) (number % Ripple.MAX_ALIVE);
    }

    private static double setting(Settings settings, String name, double otherwise) {
        return settings.has(name) ? settings.number(name) : otherwise;
    }
}
