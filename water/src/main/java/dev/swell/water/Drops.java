package dev.swell.water;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The drops that have been told, in slices of time, for fields of one size. */
final class Drops {
    /** The slices for which a drop's waves last. */
    static final int SLICES = 96;

    /** The side of the finest field at first, in metres. Its slices are an eighth of a second. */
    static final double USUAL_SIZE = 64;

    /** Past so many drops, those that are farthest in time from the last one told are forgotten, if they have ended. */
    private static final int MOST_KEPT = 1 << 17;

    /** A slice itself takes as much memory as so many drops. */
    private static final int SLICE_WEIGHT = 7;

    /** The metres and the cells along the side of the finest field. */
    final double size;

    final int side;
    final NavigableMap<Long, Slice> slices = new TreeMap<>();
    private long weight;

    Drops(double size, int side) {
        this.size = size;
        this.side = side;
    }

    void add(double x, double z, double radius, double depth, double seconds) {
        long index = sliceAt(seconds);
        Slice slice = slices.computeIfAbsent(index, _ -> new Slice());
        weight += slice.count() == 0 ? SLICE_WEIGHT + 1 : 1;
        slice.add(x * side / size, z * side / size, radius, depth, seconds);
        while (weight > MOST_KEPT) {
            boolean first = index - slices.firstKey() >= slices.lastKey() - index;
            Map.Entry<Long, Slice> farthest = first ? slices.firstEntry() : slices.lastEntry();
            if (Math.abs(farthest.getKey() - index) <= 2 * SLICES) {
                break;
            }
            weight -= farthest.getValue().count() + SLICE_WEIGHT;
            slices.remove(farthest.getKey());
        }
    }

    /** Waves on a larger field are longer, and their periods go as the root of their lengths. */
    double sliceSeconds() {
        return Math.sqrt(size) / USUAL_SIZE;
    }

    long sliceAt(double seconds) {
        return (long) Math.floor(seconds / sliceSeconds());
    }

    double lifetime() {
        return SLICES * sliceSeconds();
    }
}
