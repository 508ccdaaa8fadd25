package dev.swell.water;

import java.util.ArrayList;
import java.util.List;

/**
 * A slice as it stands in one frame. Its spectrum must be made again if that is not how it stood before.
 *
 * @param presses how many have happened, or 0 if all are far away
 * @param focus the cell from which presses fade with distance
 */
record LiveSlice(long index, Slice slice, int presses, double rain, Slice.Cell focus) {
    /**
     * The grid wraps, so a press that is left behind must fade before it comes round in front. It does so between these
     * shares of the field's side from the middle.
     */
    static final double WHOLE = 0.39;

    static final double GONE = 0.54;

    /** A slice follows the field's middle in steps of this share of the side. */
    private static final double STEP = 1.0 / 64;

    /** Each slice's steps are shifted by this share more than the last one's, so that few take one in the same frame. */
    private static final double STAGGER = 0.618034;

    /** Cells by which rounding can move a press or a focus. */
    private static final double SLACK = 3;

    private static final Slice.Cell NOWHERE = new Slice.Cell(0, 0);

    /** Returns the slices that hold anything at a time, oldest first. */
    static List<LiveSlice> all(Wakes wakes, int side, double seconds) {
        List<LiveSlice> live = new ArrayList<>();
        long newest = wakes.sliceAt(seconds);
        for (long index = newest - Wakes.SLICES + 1; index <= newest; index++) {
            double rain = wakes.rainAt((double) index * wakes.sliceSeconds());
            Slice slice = rain > 0 ? wakes.slices.computeIfAbsent(index, _ -> new Slice()) : wakes.slices.get(index);
            if (slice == null) {
                continue;
            }
            double x = side * stepped(wakes.focusX() / wakes.size(), index);
            double z = side * stepped(wakes.focusZ() / wakes.size(), index);
            int presses = slice.isBeyond(x, z, GONE * side + SLACK) ? 0 : slice.countBy(seconds);
            if (presses > 0) {
                // While no press fades, any focus near them all gives the same, so the slice keeps one.
                boolean whole = slice.isWithin(x, z, WHOLE * side - SLACK);
                live.add(new LiveSlice(index, slice, presses, rain, whole ? slice.middle() : Slice.Cell.at(x, z)));
            } else if (rain > 0) {
                live.add(new LiveSlice(index, slice, 0, rain, NOWHERE));
            }
        }
        return live;
    }

    private static double stepped(double sides, long index) {
        double shift = Numbers.fract(STAGGER * Math.floorMod(index, Wakes.SLICES));
        return STEP * (Math.rint(sides / STEP + shift) - shift);
    }

    int slot() {
        return Math.floorMod(index, Wakes.SLICES);
    }
}
