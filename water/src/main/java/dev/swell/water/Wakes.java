package dev.swell.water;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleBinaryOperator;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The waves that drops, rain and moving hulls make. Each length of wave travels at its own speed, so rings spread as real
 * ones do, and a hull draws Kelvin's wake. Each hull has a field of its own, wherever it is. Drops share fields that
 * follow the camera, and are finest near it.
 *
 * <p>Everything has a time, and a frame is a function of what happened in the {@link #lifetime} before its own. Drawing
 * forgets nothing, so time may run backward. Memory is bounded by forgetting what is farthest in time from what was last
 * told: there is room for 64 lifetimes of each hull, and for 131,072 drops, or more if their waves are alive together.
 */
public final class Wakes {
    private static final double FASTEST = 100;
    private static final double HEAVIEST_RAIN = 200;

    /** The seconds for which the wake of a hull of 1 m lasts. Periods go as the root of lengths, and so does this. */
    private static final double HULL_SECONDS = 10;

    /** So many changes of the rain are kept, and so many hulls whose wakes have ended. */
    private static final int MOST_RAINS = 8192;

    private static final int MOST_ENDED = 32;

    private final NavigableMap<Double, Double> rain = new TreeMap<>();

    /** The hull that sailed last comes last. */
    private final SequencedMap<Trail, Track> tracks = new LinkedHashMap<>();

    private final WaterMaps maps;
    private Drops drops;
    private double longestHull;
    private boolean followed;
    private double focusX;
    private double focusZ;

    Wakes(WaterMaps maps) {
        this.maps = maps;
        drops = new Drops(Drops.USUAL_SIZE, maps.side);
    }

    /** A hull that makes waves as it is moved. Drop it when the hull is gone; there is nothing to close. */
    public final class Trail {
        private final double length;
        private final double beam;
        private final double draught;
        private Track.@Nullable Pose last;

        private Trail(double beam, double draught, double length) {
            this.length = Numbers.within("length", length, 0.01, 1000, "m");
            this.beam = Numbers.within("beam", beam, 0.01, 1000, "m");
            this.draught = Numbers.within("draught", draught, 0, 30, "m");
        }

        /**
         * Tells where the hull's middle is at a time, and so that it has sailed straight there since the last call. Call
         * it in each frame. A step back in time, or faster than 100 m/s, is a jump, and makes no waves. A time that
         * is sailed again replaces what was told of it before.
         *
         * @param heading where the bow points, in radians from +z toward +x
         */
        public void moveTo(double x, double z, double heading, double seconds) {
            // Adding zero turns -0, which a sorted map would take for another time, into 0.
            var pose = new Track.Pose(
                    Water.requireTime(seconds) + 0.0,
                    Numbers.finite("x", x),
                    Numbers.finite("z", z),
                    Numbers.finite("heading", heading),
                    true);
            synchronized (Wakes.this) {
                if (last != null && draught > 0) {
                    double duration = seconds - last.seconds();
                    if (duration > 0 && duration <= lifetimeOf(size()) && pose.distance(last) <= FASTEST * duration) {
                        track(seconds).sail(last, pose);
                    }
                }
                last = pose;
            }
        }

        private Track track(double seconds) {
            Track track = tracks.get(this);
            if (track == null) {
                forgetEndedTracks(seconds);
                longestHull = Math.max(longestHull, size());
                track = new Track(beam, draught, length, lifetimeOf(size()));
            }
            tracks.putLast(this, track);
            return track;
        }

        private double size() {
            return Math.max(length, beam);
        }
    }

    /** {@return the trail of a new hull} Its waterline is so many metres wide and long, and it floats so deep. */
    public synchronized Trail trail(double beam, double draught, double length) {
        var trail = new Trail(beam, draught, length);
        longestHull = Math.max(longestHull, trail.size());
        return trail;
    }

    /** {@return the trail of a hull that floats with so many kilograms} The heavier it is, the deeper is its wake. */
    public Trail trail(Hull hull, double mass) {
        Vector3d size = hull.afloat(mass);
        return trail(Math.clamp(size.x, 0.01, 1000), Math.min(size.y, 30), Math.clamp(size.z, 0.01, 1000));
    }

    /**
     * Lets something fall on the water. It makes a hollow of about this radius and depth, in metres, and then rings. One
     * whose radius is under three cells of its field's grid comes out wider and shallower.
     */
    public synchronized void drop(double x, double z, double radius, double depth, double seconds) {
        Numbers.within("radius", radius, 0.001, 1000, "m");
        Numbers.finite("x", x);
        Numbers.finite("z", z);
        Water.requireTime(seconds);
        if (Numbers.within("depth", depth, 0, 100, "m") > 0) {
            drops.add(x, z, radius, depth, seconds);
        }
    }

    /**
     * Sets the rain from a time on, in place of any that was set for later. It is in millimetres an hour: 2 is light, 50 a
     * downpour and 200 the most.
     */
    public synchronized void rain(double millimetresAnHour, double seconds) {
        Numbers.within("rain", millimetresAnHour, 0, HEAVIEST_RAIN, "mm an hour");
        rain.tailMap(Water.requireTime(seconds), true).clear();
        if (rainAt(seconds) != millimetresAnHour) {
            rain.put(seconds, millimetresAnHour);
        }
        while (rain.size() > MOST_RAINS && rain.higherKey(rain.firstKey()) < seconds - drops.lifetime()) {
            rain.pollFirstEntry();
        }
    }

    /** Puts the middle of the drops' fields here, such as at the player's boat. They then no longer follow the camera. */
    public synchronized void follow(double x, double z) {
        focusX = Numbers.finite("x", x);
        focusZ = Numbers.finite("z", z);
        followed = true;
    }

    /**
     * Sets the side of the finest field of drops, from 4 to 4,000 m, and forgets every drop and wake. It is 64 m at
     * first. A larger field keeps its waves longer, and has no short ones. Hulls need no setting.
     */
    public synchronized void setSize(double metres) {
        drops = new Drops(Numbers.within("the size of the wakes", metres, 4, 4000, "m"), maps.side);
        tracks.clear();
    }

    /**
     * {@return the seconds for which the longest-lived waves last} It is 12 at first, and goes as the square root of the
     * size. A hull's wake lasts longer: 20 s for one of 4 m, and 100 s for one of 100 m.
     */
    public synchronized double lifetime() {
        return lifetimeOf(longestHull);
    }

    /** Forgets every drop and wake, the rain, the size and the place to follow. */
    public synchronized void reset() {
        setSize(Drops.USUAL_SIZE);
        longestHull = 0;
        rain.clear();
        followed = false;
    }

    /**
     * {@return the height of these waves at any x and z, as the last submitted frame left it} Add it to {@link Waves#height} for
     * things that wakes should rock. It arrives a frame or two late, which is why {@link Waves} leaves it out. A
     * hull under way lies in a hollow of its own making, so do not float that hull on it.
     */
    public synchronized CompletableFuture<DoubleBinaryOperator> readHeights() {
        return maps.readWakes();
    }

    private double lifetimeOf(double hullSize) {
        return Math.max(drops.lifetime(), HULL_SECONDS * Math.sqrt(hullSize));
    }

    private void forgetEndedTracks(double seconds) {
        List<Trail> ended = tracks.entrySet().stream()
                .filter(entry -> !entry.getValue().showsAt(seconds))
                .map(Map.Entry::getKey)
                .toList();
        ended.subList(0, Math.max(ended.size() - MOST_ENDED, 0)).forEach(tracks::remove);
    }

    /** Moves the drops' fields with the camera, unless they follow something else. */
    void lookAt(double x, double z) {
        if (!followed) {
            focusX = x;
            focusZ = z;
        }
    }

    double rainAt(double seconds) {
        Map.Entry<Double, Double> last = rain.floorEntry(seconds);
        return last == null ? 0 : last.getValue();
    }

    Drops drops() {
        return drops;
    }

    Iterable<Track> tracks() {
        return tracks.values();
    }

    double focusX() {
        return focusX;
    }

    double focusZ() {
        return focusZ;
    }
}
