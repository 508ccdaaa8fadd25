package dev.swell.effects.wake;

import dev.swell.effects.internal.camera.Framing;
import dev.swell.effects.internal.camera.PickedPoint;
import dev.swell.effects.internal.simulation.Capacity;
import dev.swell.host.Data;
import dev.swell.host.Stage;
import dev.swell.host.input.Ripple;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The Java side of {@code drops.wgsl}. Its time for a frame follows the births, however many ripples are alive. */
final class DroppedRipples {
    /** A dropped ripple's size, as a share of the character's. One beyond the character is larger, to be seen. */
    private static final double SIZE = 0.7;

    /** It is alone, where the character's overlap, so it is stronger than one of those. */
    private static final double STRENGTH = 1.6;

    /** Amplitudes are added up as whole numbers, so that their sum is the same whichever frames were drawn before. */
    private static final double TICKS_PER_AMPLITUDE = 1e9;

    /** @param earlier the ticks of amplitude of all the drops before it */
    private record Drop(PickedPoint picked, double birth, double amplitude, long earlier) {}

    private final Deque<Drop> drops = new ArrayDeque<>();
    private final double characterRange;
    private final double lifetime;
    private final double ticksPerMetre;
    private final double ticksPerSecond;
    private int slots;
    private double aspect;
    private long born;
    private long written;
    private long amplitudeTicks;

    /** Takes the metres from the camera to the character. */
    DroppedRipples(Stage stage, double characterRange) {
        this.characterRange = characterRange;
        lifetime = stage.constant("DROP_SECONDS");
        ticksPerMetre = stage.constant("TICKS_PER_METRE");
        ticksPerSecond = stage.constant("TICKS_PER_SECOND");
    }

    /** Adds a ripple. Its point is picked only if the frame can still show it. */
    void add(Stage stage, double birth, double amplitude, Supplier<PickedPoint> point) {
        if (amplitude > 0 && stage.frame().time() - birth < lifetime) {
            if (drops.size() == Ripple.MAX_ALIVE) {
                drops.removeFirst();
            }
            born++;
            drops.add(new Drop(point.get(), birth, amplitude, amplitudeTicks));
            amplitudeTicks += Math.round(amplitude * TICKS_PER_AMPLITUDE);
        }
    }

    /** Hands the shader the ripples that it lacks, and returns how many are alive. */
    int write(Stage stage, Vector3dc origin) {
        double time = stage.frame().time();
        while (!drops.isEmpty() && time - drops.getFirst().birth() >= lifetime) {
            drops.removeFirst();
        }
        int alive = drops.size();
        // A ripple from a file lands elsewhere in a picture of another shape.
        if (Capacity.roomFor(alive) > slots || Framing.aspect(stage.frame()) != aspect) {
            slots = Capacity.roomFor(alive);
            aspect = Framing.aspect(stage.frame());
            written = 0;
            stage.resize("drops", slots);
        }
        Data ring = stage.data("drops");
        written = Math.max(written, born - alive);
        for (Drop drop :
                drops.reversed().stream().limit(born - written).toList().reversed()) {
            ring.at((int) (written++ % slots)).put(packed(drop, drop.picked().point(stage.frame())));
        }
        Data shower = stage.data("shower");
        shower.field("origin").put(place(origin));
        shower.field("now").put(ticks(time * ticksPerSecond));
        shower.field("newest").put((int) (written - 1));
        return alive;
    }

    /** Returns the sum of the amplitudes of the ripples that were alive at the last write. */
    double totalAmplitude() {
        return drops.isEmpty() ? 0 : (double) (amplitudeTicks - drops.getFirst().earlier()) / TICKS_PER_AMPLITUDE;
    }

    /** The shader's {@code Drop}. */
    @SuppressWarnings("ArrayRecordComponent") // it is packed at once, and never compared
    record Packed(int[] place, int birth, float size, float strength) {}

    /** A click on the sky has no point, and leaves a ripple of no strength. */
    private Packed packed(Drop drop, @Nullable Vector3dc point) {
        Vector3dc eye = drop.picked().eye();
        Vector3dc centre = point == null ? eye : point;
        return new Packed(
                place(centre),
                ticks(drop.birth() * ticksPerSecond),
                (float) (SIZE * Math.max(1, centre.distance(eye) / characterRange)),
                point == null ? 0 : (float) (STRENGTH * drop.amplitude()));
    }

    private int[] place(Vector3dc point) {
        return new int[] {ticks(point.x() * ticksPerMetre), ticks(point.z() * ticksPerMetre)};
    }

    private static int ticks(double exact) {
        return (int) Math.round(exact);
    }
}
