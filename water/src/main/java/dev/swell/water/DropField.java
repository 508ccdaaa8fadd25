package dev.swell.water;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * One of the nested fields of drops around the focus, as it stands in a frame. Each is four times as wide as the last,
 * and a drop goes to the finest that holds it. Rain falls on the finest of all.
 *
 * @param level 0 for the finest
 * @param size its side, in metres
 */
record DropField(int level, double size, List<Batch> batches) {
    /**
     * What one kept spectrum is of. It must be made again if that is not what it was of before.
     *
     * @param index counts the field's spectra through time
     * @param count the drops of the slices that it joins
     * @param stamp tells those drops from any others
     * @param outer where this field hands drops on to the next
     * @param inner where the last hands them on to this
     */
    record Source(int level, long index, int count, long stamp, double size, double rain, Edge outer, Edge inner) {
        int slot() {
            return firstSlot(level) + Math.floorMod(index, slots(level));
        }

        long firstSlice() {
            return index * SPANS[level];
        }

        long lastSlice() {
            return firstSlice() + SPANS[level] - 1;
        }
    }

    /** The drops of one spectrum. They all count as having fallen with the first, so many seconds ago. The sizes are in metres. */
    record Batch(Source source, double age, double widest, double deepest) {}

    /** The struct {@code Edge}. */
    record Edge(Slice.Cell focus, double whole, double gone, double widest) {}

    /** The slices that one spectrum of each field joins. */
    private static final int[] SPANS = {1, 4, 8, 16, 16};

    static final int LEVELS = SPANS.length;
    static final int SLOTS = firstSlot(LEVELS);

    /** A field shows as a disc whose radius is this share of its side. */
    static final double REACH = 0.48;

    /** Waves from beyond the last field have faded before they come within this share of the side. */
    private static final double HOLE = 0.035;

    /** The grid wraps, so a drop is handed on between these shares of the side from the middle. */
    private static final double WHOLE = 0.34;

    private static final double GONE = 0.42;

    /** The radius of the widest drop that a field holds, as a share of its side. */
    private static final double WIDEST = 1.0 / 8;

    /** An edge follows the focus in steps of this share of the side. */
    private static final double STEP = 1.0 / 64;

    /** Each spectrum's steps are shifted by this share more than the last one's, so that few take one in a frame. */
    private static final double STAGGER = 0.618034;

    /** Cells by which rounding can move a drop or a focus. */
    private static final double SLACK = 3;

    /** However many waves meet, water stands only so high: a share of the finest field's side, or times the deepest drop. */
    private static final double HIGHEST = 0.009;

    private static final double OVERSHOOT = 1.5;

    /** Edges that no drop is near. They do not move, so their spectra stay good. */
    private static final Edge AROUND_ALL = new Edge(new Slice.Cell(0, 0), 1e12, 2e12, 1e12);

    private static final Edge AROUND_NONE = new Edge(new Slice.Cell(0, 0), -2, -1, 0);

    /** The oldest slice of the finest field has faded out, but a longer span can have ended only in part. */
    private static int slots(int level) {
        return Drops.SLICES / SPANS[level] + (level == 0 ? 0 : 1);
    }

    private static int firstSlot(int level) {
        return level == 0 ? 0 : firstSlot(level - 1) + slots(level - 1);
    }

    /** Returns the slices that the fields may show at a time, less the drops that are yet to fall. */
    static NavigableMap<Long, Slice> fallen(Drops drops, double seconds) {
        long newest = drops.sliceAt(seconds);
        long oldest = newest - Drops.SLICES - Arrays.stream(SPANS).max().orElseThrow();
        var fallen = new TreeMap<>(drops.slices.subMap(oldest, true, newest, true));
        fallen.computeIfPresent(newest, (_, slice) -> slice.earliest() > seconds ? null : slice.by(seconds));
        return fallen;
    }

    /** Returns the fields that hold anything at a time, finest first. */
    static List<DropField> all(Wakes wakes, NavigableMap<Long, Slice> fallen, double seconds) {
        List<DropField> fields = new ArrayList<>();
        for (int level = 0; level < LEVELS; level++) {
            List<Batch> batches = new ArrayList<>();
            long newest = Math.floorDiv(wakes.drops().sliceAt(seconds), SPANS[level]);
            for (long index = newest - slots(level) + 1; index <= newest; index++) {
                addBatch(batches, wakes, fallen, level, index, seconds);
            }
            if (!batches.isEmpty()) {
                fields.add(new DropField(level, wakes.drops().size * scale(level), batches));
            }
        }
        return fields;
    }

    private static void addBatch(
            List<Batch> batches, Wakes wakes, NavigableMap<Long, Slice> fallen, int level, long index, double seconds) {
        double start = (double) index * SPANS[level] * wakes.drops().sliceSeconds();
        double rain = level == 0 ? wakes.rainAt(start) : 0;
        var bounds = new Bounds();
        int count = 0;
        long stamp = 0;
        double earliest = rain > 0 ? start : seconds;
        double widest = 0;
        double deepest = 0;
        for (Slice slice :
                fallen.subMap(index * SPANS[level], (index + 1) * SPANS[level]).values()) {
            bounds.add(slice.bounds);
            count += slice.count();
            stamp = 31 * stamp + slice.stamp();
            earliest = Math.min(earliest, slice.earliest());
            widest = Math.max(widest, slice.widest());
            deepest = Math.max(deepest, slice.deepest());
        }
        Edge outer = count == 0 ? AROUND_NONE : edge(wakes, level, index * SPANS[level], bounds, widest);
        Edge inner =
                count == 0 || level == 0 ? AROUND_NONE : edge(wakes, level - 1, index * SPANS[level], bounds, widest);
        double age = seconds - earliest;
        double size = wakes.drops().size * scale(level);
        if (!outer.equals(AROUND_NONE)
                && !inner.equals(AROUND_ALL)
                && age < wakes.drops().lifetime()) {
            batches.add(
                    new Batch(new Source(level, index, count, stamp, size, rain, outer, inner), age, widest, deepest));
        } else if (rain > 0) {
            batches.add(new Batch(new Source(level, index, 0, 0, size, rain, AROUND_NONE, AROUND_NONE), age, 0, 0));
        }
    }

    /** Returns a field's outer edge for some drops of a slice. The fields on its two sides get the same. */
    private static Edge edge(Wakes wakes, int level, long slice, Bounds drops, double widest) {
        double size = wakes.drops().size * scale(level);
        double cells = wakes.drops().side * scale(level);
        long turn = Math.floorDiv(slice, SPANS[Math.min(level + 1, LEVELS - 1)]);
        double shift = Numbers.fract(STAGGER * Math.floorMod(turn, Drops.SLICES));
        double x = cells * STEP * (Math.rint(wakes.focusX() / size / STEP + shift) - shift);
        double z = cells * STEP * (Math.rint(wakes.focusZ() / size / STEP + shift) - shift);
        if (drops.isBeyond(x, z, GONE * cells + SLACK)) {
            return AROUND_NONE;
        }
        return widest <= WIDEST * size && drops.isWithin(x, z, WHOLE * cells - SLACK)
                ? AROUND_ALL
                : new Edge(Slice.Cell.at(x, z), WHOLE * cells, GONE * cells, WIDEST * size);
    }

    /** Returns how many times as wide as the finest a field is. */
    static double scale(int level) {
        return 1 << (2 * level);
    }

    /** Returns the radius of the middle part that is still, so that a pixel there need not look at this field. */
    double hole() {
        double widestOfLast = WIDEST * size / scale(1);
        return level == 0 || batches.stream().anyMatch(each -> each.widest > widestOfLast) ? 0 : HOLE * size;
    }

    double highest() {
        double deepest = batches.stream().mapToDouble(Batch::deepest).max().orElseThrow();
        return Math.max(HIGHEST * size / scale(level), OVERSHOOT * deepest);
    }
}
