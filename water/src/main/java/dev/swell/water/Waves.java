package dev.swell.water;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The surface of a sea at any place and time. It needs no GPU, is immutable, and may be asked from any thread. The
 * answers are those of the surface that is drawn, with its sideways shift and without its wakes and finest ripples.
 *
 * <p>The first query at a new time sums the waves, which takes about a millisecond. Further queries at one of the last
 * 24 times take well under a microsecond each, so ask for everything at the same time.
 *
 * {@snippet :
 * Waves waves = new Waves(SeaState.wind(10).fetch(100_000).seed(7));
 * double y = waves.height(x, z, seconds);
 * }
 */
public final class Waves {
    final WaveCache cache;
    private final Timeline timeline;

    /** The last that was asked, which spares single queries the search for it. */
    private volatile @Nullable Snapshot recent;

    /** Makes the waves of a sea state, in a few milliseconds. */
    public Waves(SeaState state) {
        this(new Timeline(Transition.steady(state)), new WaveCache(state, null));
    }

    /**
     * Makes the waves of a sea state over a seabed. The state is that of the open sea around the map, and its depth is
     * that sea's: ground that is deeper counts as so deep. It takes up to a fifth of a second.
     */
    public Waves(SeaState state, Seabed seabed) {
        this(new Timeline(Transition.steady(state)), new WaveCache(state, Objects.requireNonNull(seabed, "seabed")));
        var _ = coast(0);
    }

    private Waves(Timeline timeline, WaveCache cache) {
        this.timeline = timeline;
        this.cache = cache;
    }

    /**
     * {@return these waves with one more change of weather} Until {@code start} they are these. From then they turn
     * smoothly into those of {@code next}, and stay so until a change with a later start takes over.
     *
     * <p>Changes may be told in any order, and may interrupt one another. One replaces another with the same start. A
     * change to the state that the sea is already turning into does nothing, unless it would end sooner. So a program
     * may say "toward this, from now" in every frame, and the sea arrives one duration after it first did.
     *
     * @param next the new weather. Its seed and depth are ignored, since to change those would move every wave at once
     * @param start the time at which the change starts
     * @param duration the seconds that it takes
     */
    public Waves toward(SeaState next, double start, double duration) {
        double end = Numbers.finite("start", start) + Numbers.within("duration", duration, 0, 1e9, "s");
        SeaState kept = next.seed(state().seed()).depth(state().depth());
        return new Waves(timeline.with(new Timeline.Change(kept, start, end)), cache);
    }

    /**
     * {@return waves that are exactly these from a time on, and have forgotten what came before} They keep the change
     * that is then under way or was last made, and take no notice if they are told of one that starts before it.
     */
    public Waves since(double seconds) {
        return new Waves(timeline.since(Numbers.finite("seconds", seconds)), cache);
    }

    /**
     * {@return all that these waves are, for {@link #fromBytes}} A server sends {@code waves.since(now).toBytes()} to a
     * player who joins late. That is about a kilobyte at most, and 96 bytes for each change to come.
     */
    public byte[] toBytes() {
        return TimelineBytes.write(timeline, cache.seabed);
    }

    /**
     * {@return the waves that gave these bytes} They stay the same sea as those, if both are told the same changes.
     *
     * @throws IllegalArgumentException if the bytes are not those of {@link #toBytes}, whole, or those waves had a seabed
     */
    public static Waves fromBytes(byte[] bytes) {
        return read(bytes, null);
    }

    /**
     * {@return the waves over a seabed that gave these bytes} The bytes do not hold the seabed.
     *
     * @throws IllegalArgumentException if the bytes are not those of {@link #toBytes}, whole, or it is not the same seabed
     */
    public static Waves fromBytes(byte[] bytes, Seabed seabed) {
        return read(bytes, Objects.requireNonNull(seabed, "seabed"));
    }

    private static Waves read(byte[] bytes, @Nullable Seabed seabed) {
        Timeline timeline = TimelineBytes.read(bytes, seabed);
        return new Waves(timeline, new WaveCache(timeline.origin.target(), seabed));
    }

    /** {@return the seabed, if they have one} */
    public Optional<Seabed> seabed() {
        return Optional.ofNullable(cache.seabed);
    }

    @Nullable
    Coast coast(double seconds) {
        return cache.seabed == null ? null : new Coast(cache.seabed, weather(seconds), seconds);
    }

    /** Returns the change that is in force at a time. */
    WeatherChange weather(double seconds) {
        return cache.weather(timeline.at(seconds));
    }

    /** {@return the sea state, or the one that the change with the latest start ends in} It has this sea's seed and depth. */
    public SeaState state() {
        return timeline.at(Double.MAX_VALUE).target();
    }

    /** {@return the open sea's significant height at a time} It is the mean height, trough to crest, of the highest third. */
    public double significantHeight(double seconds) {
        return 4
                * Math.sqrt(weather(seconds)
                        .at(
                                Numbers.finite("seconds", seconds),
                                sea -> sea.spectrum().variance()));
    }

    /** {@return the height of the surface above its mean level} Over dry land it is under the ground. */
    public double height(double x, double z, double seconds) {
        return heights(new double[] {x, z}, seconds)[0];
    }

    /** {@return the surface's upward unit normal} */
    public Vector3d normal(double x, double z, double seconds) {
        return normals(new double[] {x, z}, seconds)[0];
    }

    /** {@return the velocity of the water at the surface, in metres a second} */
    public Vector3d velocity(double x, double z, double seconds) {
        return velocities(new double[] {x, z}, seconds)[0];
    }

    /** {@return the height at each of some places} {@code places} holds an x and a z for each. */
    public double[] heights(double[] places, double seconds) {
        var heights = new double[count(places)];
        ask(seconds, snapshot -> snapshot.sample(places, heights.length, heights, null));
        return heights;
    }

    /** {@return the normal at each of some places} {@code places} holds an x and a z for each. */
    public Vector3d[] normals(double[] places, double seconds) {
        var normals = new Vector3d[count(places)];
        ask(seconds, snapshot -> snapshot.normals(places, normals));
        return normals;
    }

    /** {@return the velocity at each of some places} {@code places} holds an x and a z for each. */
    public Vector3d[] velocities(double[] places, double seconds) {
        var velocities = new Vector3d[count(places)];
        var parts = new double[3 * velocities.length];
        sample(places, velocities.length, seconds, new double[velocities.length], parts);
        Arrays.setAll(velocities, i -> new Vector3d(parts[3 * i], parts[3 * i + 1], parts[3 * i + 2]));
        return velocities;
    }

    /** Writes the height at each of the first {@code count} places, and the x, y and z of its velocity. */
    void sample(double[] places, int count, double seconds, double[] heights, double[] velocities) {
        ask(seconds, snapshot -> snapshot.sample(places, count, heights, velocities));
    }

    /** Returns the share of the long waves at a place that are the coast's trains. */
    double takeover(double x, double z, double seconds) {
        var share = new double[1];
        ask(seconds, snapshot -> share[0] = snapshot.takeover(x, z));
        return share[0];
    }

    private static int count(double[] places) {
        if (places.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "places must hold an x and a z for each place, and holds " + places.length + " numbers");
        }
        return places.length / 2;
    }

    /** Where threads ask for more times at once than are kept, an answer may have to be worked out again, in private. */
    private void ask(double seconds, Consumer<Snapshot> query) {
        Snapshot shared = recent;
        if (shared == null || shared.seconds != seconds || !shared.wasIntact()) {
            shared = cache.snapshot(timeline.at(Numbers.finite("seconds", seconds)), seconds);
            recent = shared;
        }
        query.accept(shared);
        if (!shared.wasIntact()) {
            query.accept(new Snapshot(weather(seconds), cache.seabed, seconds, null));
        }
    }
}
