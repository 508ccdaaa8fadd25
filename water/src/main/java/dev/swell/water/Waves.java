package dev.swell.water;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.joml.Vector3d;

/**
 * The surface of a sea at any place and time. It needs no GPU, is immutable, and may be asked from any thread. The
 * answers are those of the surface that is drawn, with its sideways shift and without its wakes and finest ripples.
 *
 * <p>The first query at a new time sums the waves, which takes about a millisecond. Further queries at one of the last
 * four times take well under a microsecond each, so ask for everything at the same time.
 *
 * {@snippet :
 * Waves waves = new Waves(SeaState.wind(10).fetch(100_000).seed(7));
 * double y = waves.height(x, z, seconds);
 * }
 */
public final class Waves {
    private static final int KEPT_TIMES = 4;

    /** The changes of weather that are remembered. Each holds about half a megabyte. */
    private static final int KEPT_CHANGES = 8;

    /** The latest last. */
    private final List<WeatherChange> changes;

    private final SeaState state;
    private final AtomicReferenceArray<Snapshot> snapshots = new AtomicReferenceArray<>(KEPT_TIMES);
    private final AtomicInteger made = new AtomicInteger();

    /** Makes the waves of a sea state, in a few milliseconds. */
    public Waves(SeaState state) {
        this(state, List.of(WeatherChange.of(state)));
    }

    private Waves(SeaState state, List<WeatherChange> changes) {
        this.state = state;
        this.changes = changes;
    }

    /**
     * {@return waves that turn smoothly from these into those of another sea state} Until {@code start} they are
     * these, so a change may follow another or interrupt it. The last eight changes are remembered, and one that would
     * have started later is dropped.
     *
     * @param next the new weather. Its seed and depth are ignored, since to change those would move every wave at once
     * @param start the time at which the change starts
     * @param duration the seconds that it takes
     */
    public Waves toward(SeaState next, double start, double duration) {
        double end = Numbers.finite("start", start) + Numbers.within("duration", duration, 0, 1e9, "s");
        SeaState kept = next.seed(state.seed()).depth(state.depth());
        List<WeatherChange> all = new ArrayList<>(changes);
        all.removeIf(change -> change.start() >= start);
        all.add(weather(start).toward(kept, start, end));
        return new Waves(kept, List.copyOf(all.subList(Math.max(all.size() - KEPT_CHANGES, 0), all.size())));
    }

    /** Returns the change that is in force at a time. */
    WeatherChange weather(double seconds) {
        int change = changes.size() - 1;
        while (change > 0 && changes.get(change).start() > seconds) {
            change--;
        }
        return changes.get(change);
    }

    /** {@return the sea state, or the one that a change ends in} */
    public SeaState state() {
        return state;
    }

    /** {@return the significant height at a time} It is the mean height, trough to crest, of the highest third. */
    public double significantHeight(double seconds) {
        return 4
                * Math.sqrt(weather(seconds)
                        .at(
                                Numbers.finite("seconds", seconds),
                                sea -> sea.spectrum().variance()));
    }

    /** {@return the height of the surface above its mean level} */
    public double height(double x, double z, double seconds) {
        return ask(seconds, snapshot -> snapshot.height(x, z, new double[2]));
    }

    /** {@return the surface's upward unit normal} */
    public Vector3d normal(double x, double z, double seconds) {
        return ask(seconds, snapshot -> snapshot.normal(x, z, new double[2]));
    }

    /** {@return the velocity of the water at the surface, in metres a second} */
    public Vector3d velocity(double x, double z, double seconds) {
        return ask(seconds, snapshot -> snapshot.velocity(x, z, new double[2]));
    }

    /** {@return the height at each of some places} {@code places} holds an x and a z for each. */
    public double[] heights(double[] places, double seconds) {
        var heights = new double[count(places)];
        var pair = new double[2];
        return ask(seconds, snapshot -> {
            Arrays.setAll(heights, i -> snapshot.height(places[2 * i], places[2 * i + 1], pair));
            return heights;
        });
    }

    /** {@return the normal at each of some places} {@code places} holds an x and a z for each. */
    public Vector3d[] normals(double[] places, double seconds) {
        var normals = new Vector3d[count(places)];
        var pair = new double[2];
        return ask(seconds, snapshot -> {
            Arrays.setAll(normals, i -> snapshot.normal(places[2 * i], places[2 * i + 1], pair));
            return normals;
        });
    }

    /** {@return the velocity at each of some places} {@code places} holds an x and a z for each. */
    public Vector3d[] velocities(double[] places, double seconds) {
        var velocities = new Vector3d[count(places)];
        var pair = new double[2];
        return ask(seconds, snapshot -> {
            Arrays.setAll(velocities, i -> snapshot.velocity(places[2 * i], places[2 * i + 1], pair));
            return velocities;
        });
    }

    private static int count(double[] places) {
        if (places.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "places must hold an x and a z for each place, and holds " + places.length + " numbers");
        }
        return places.length / 2;
    }

    /** Where threads ask for more times at once than are kept, an answer may have to be worked out again, in private. */
    private <T> T ask(double seconds, Function<Snapshot, T> query) {
        Snapshot shared = at(seconds);
        T answer = query.apply(shared);
        return shared.wasIntact() ? answer : query.apply(new Snapshot(weather(seconds), seconds, null));
    }

    private Snapshot at(double seconds) {
        for (int i = 0; i < KEPT_TIMES; i++) {
            Snapshot kept = snapshots.get(i);
            if (kept != null && kept.seconds == seconds) {
                return kept;
            }
        }
        int oldest = Math.floorMod(made.getAndIncrement(), KEPT_TIMES);
        var snapshot =
                new Snapshot(weather(seconds), Numbers.finite("seconds", seconds), snapshots.getAndSet(oldest, null));
        snapshots.set(oldest, snapshot);
        return snapshot;
    }
}
