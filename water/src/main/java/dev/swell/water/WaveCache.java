package dev.swell.water;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The spectra and the sums that were last needed of one seed, depth and seabed. All the {@link Waves} that come from one another
 * share it, so a change of weather loses no work. Its size is bounded, and any thread may call it.
 */
final class WaveCache {
    /** A rollback of 16 steps, with room to spare. Each holds about a megabyte. */
    static final int KEPT_TIMES = 24;

    /** Each holds up to a megabyte. */
    private static final int KEPT_CHANGES = 4;

    /** The states of a transition and of those around it. Each holds a quarter of a megabyte. */
    private static final int KEPT_SEAS = 2 * Transition.MOST_PARTS;

    final @Nullable Seabed seabed;
    private final Phases phases;
    private final LruCache<SeaState, WeatherChange.Sea> seas = new LruCache<>(KEPT_SEAS, _ -> {});
    private final LruCache<Transition, WeatherChange> changes = new LruCache<>(KEPT_CHANGES, _ -> {});
    private final AtomicReferenceArray<Snapshot> snapshots = new AtomicReferenceArray<>(KEPT_TIMES);
    private final AtomicInteger made = new AtomicInteger();

    WaveCache(SeaState state, @Nullable Seabed seabed) {
        this.seabed = seabed;
        phases = new Phases(state.seed(), state.depth());
    }

    synchronized WeatherChange weather(Transition transition) {
        return changes.get(
                transition, _ -> WeatherChange.of(transition, phases, state -> seas.get(state, WeatherChange.Sea::of)));
    }

    Snapshot snapshot(Transition transition, double seconds) {
        for (int i = 0; i < KEPT_TIMES; i++) {
            Snapshot kept = snapshots.get(i);
            if (kept != null && kept.seconds == seconds && kept.transition.equals(transition)) {
                return kept;
            }
        }
        int oldest = Math.floorMod(made.getAndIncrement(), KEPT_TIMES);
        var snapshot = new Snapshot(weather(transition), seabed, seconds, snapshots.getAndSet(oldest, null));
        snapshots.set(oldest, snapshot);
        return snapshot;
    }

    /** Returns how many times it has summed the waves. */
    int sums() {
        return made.get();
    }
}
