package dev.swell.effects.internal.scenery;

import dev.swell.effects.internal.simulation.Curves;
import dev.swell.host.Data;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The Java side of {@code scenery/pulses.wgsl}: rings that spread from picked points, and end. */
public final class Pulses {
    /** The progress from which a ring fades, so that it does not vanish at a stroke. */
    private static final double FADE_FROM = 0.55;

    private record Pulse(double birth, double speed, Function<Frame, @Nullable Vector3dc> origin) {
        double progress(double time) {
            return (time - birth) * speed;
        }
    }

    private final Deque<Pulse> started = new ArrayDeque<>();

    /** Starts a ring that covers {@code speed} of its distance each second. One with no origin is never seen. */
    public void add(double birth, double speed, Function<Frame, @Nullable Vector3dc> origin) {
        while (!started.isEmpty() && started.getFirst().progress(birth) >= 1) {
            started.removeFirst();
        }
        started.add(new Pulse(birth, speed, origin));
    }

    /** Gives the shader as many of the newest live rings as it has room for, with {@code centre} as its origin. */
    public void write(Stage stage, double distance, Vector3dc centre) {
        Data live = stage.data("pulses");
        int count = 0;
        for (Pulse pulse : started.reversed()) {
            double progress = pulse.progress(stage.frame().time());
            Vector3dc origin =
                    progress < 1 && count < live.length() - 1 ? pulse.origin().apply(stage.frame()) : null;
            if (origin != null) {
                Data slot = live.at(count++);
                slot.field("origin").set(origin.sub(centre, new Vector3d()));
                slot.field("radius").set(distance * progress);
                slot.field("glow").set(1 - Curves.smoothstep(FADE_FROM, 1, progress));
            }
        }
        live.at(count).field("glow").set(-1);
    }
}
