package dev.swell.water;

import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** The fields of the trains that were last needed over one seabed. Any thread may call it. */
final class TrainFields {
    /** Each holds up to 4 MB. */
    private static final int KEPT = 16;

    private record Key(WaveTrain train, double openDepth) {}

    /** It is worked out by the first thread that needs it, and the others wait. */
    private final class Entry {
        private final Key key;
        private volatile @Nullable TrainField field;

        Entry(Key key) {
            this.key = key;
        }

        synchronized TrainField solved() {
            TrainField found = field == null ? TrainHeights.solve(grid, key.train, key.openDepth) : field;
            field = found;
            return found;
        }
    }

    final TravelGrid grid;
    private final LruCache<Key, Entry> entries = new LruCache<>(KEPT, _ -> {});
    private final Semaphore spareThreads = new Semaphore(1);

    TrainFields(TravelGrid grid) {
        this.grid = grid;
    }

    TrainField get(WaveTrain train, double openDepth) {
        return entry(train, openDepth).solved();
    }

    /** Starts on a field that will soon be needed, unless another thread is already busy with such a one. */
    void foresee(WaveTrain train, double openDepth) {
        Entry entry = entry(train, openDepth);
        if (entry.field == null && spareThreads.tryAcquire()) {
            Thread.ofPlatform().name("swell-water-coast").daemon().start(() -> {
                try {
                    var _ = entry.solved();
                } finally {
                    spareThreads.release();
                }
            });
        }
    }

    private synchronized Entry entry(WaveTrain train, double openDepth) {
        return entries.get(new Key(train, openDepth), Entry::new);
    }
}
