package dev.swell.water;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** The drops that fell during one short slice of time, anywhere on the sea. Places are in cells of the finest field. */
final class Slice {
    /** The 32-bit words of the struct {@code Drop}. They are kept as the shader takes them, since there may be millions. */
    static final int DROP_WORDS = 6;

    private static final long STAMP_FACTOR = 0x9E3779B97F4A7C15L;

    /** A cell, counted from the origin. The counts wrap, as WGSL's do, so only differences matter. */
    record Cell(int x, int z) {
        static Cell at(double x, double z) {
            return new Cell((int) (long) Math.floor(x), (int) (long) Math.floor(z));
        }
    }

    final Bounds bounds = new Bounds();

    private int[] words = new int[DROP_WORDS];
    private double[] times = new double[1];
    private int count;
    private long stamp;
    private double earliest = Double.POSITIVE_INFINITY;
    private double latest = Double.NEGATIVE_INFINITY;
    private double widest;
    private double deepest;

    /** The radius and the depth are in metres. */
    void add(double x, double z, double radius, double depth, double seconds) {
        if (count == times.length) {
            times = Arrays.copyOf(times, 2 * count);
            words = Arrays.copyOf(words, 2 * count * DROP_WORDS);
        }
        Cell cell = Cell.at(x, z);
        int at = count * DROP_WORDS;
        words[at] = cell.x;
        words[at + 1] = cell.z;
        words[at + 2] = Float.floatToRawIntBits((float) Numbers.fract(x));
        words[at + 3] = Float.floatToRawIntBits((float) Numbers.fract(z));
        words[at + 4] = Float.floatToRawIntBits((float) radius);
        words[at + 5] = Float.floatToRawIntBits((float) depth);
        for (int i = at; i < at + DROP_WORDS; i++) {
            stamp = (stamp + words[i] + 1) * STAMP_FACTOR;
        }
        times[count++] = seconds;
        bounds.add(x, z, 0);
        earliest = Math.min(earliest, seconds);
        latest = Math.max(latest, seconds);
        widest = Math.max(widest, radius);
        deepest = Math.max(deepest, depth);
    }

    /** Returns the drops that have fallen by a time, as a slice, which may be empty. */
    Slice by(double seconds) {
        if (seconds >= latest) {
            return this;
        }
        var fallen = new Slice();
        for (int i = 0, at = 0; i < count; i++, at += DROP_WORDS) {
            if (times[i] <= seconds) {
                fallen.add(
                        unwrapped(words[at], bounds.x()) + number(at + 2),
                        unwrapped(words[at + 1], bounds.z()) + number(at + 3),
                        number(at + 4),
                        number(at + 5),
                        times[i]);
            }
        }
        return fallen;
    }

    private static double unwrapped(int cell, double near) {
        return (double) ((long) near + (cell - (int) (long) near));
    }

    private double number(int at) {
        return Float.intBitsToFloat(words[at]);
    }

    MemorySegment packed() {
        return MemorySegment.ofArray(words).asSlice(0, (long) count * DROP_WORDS * Integer.BYTES);
    }

    int count() {
        return count;
    }

    /** Returns a hash of the drops. */
    long stamp() {
        return stamp;
    }

    double earliest() {
        return earliest;
    }

    double widest() {
        return widest;
    }

    double deepest() {
        return deepest;
    }
}
