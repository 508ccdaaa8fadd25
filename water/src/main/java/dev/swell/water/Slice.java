package dev.swell.water;

import dev.swell.webgpu.DataLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What pressed on the water during one short slice of time, anywhere on the sea. */
final class Slice {
    /** Two numbers that are lighter to keep, by the thousand, than JOML's doubles. */
    record Pair(float x, float y) {
        Pair(double x, double y) {
            this((float) x, (float) y);
        }
    }

    /** A cell of the grid, counted from the origin. The counts wrap, as WGSL's do, so only differences matter. */
    record Cell(int x, int z) {
        static Cell at(double x, double z) {
            return new Cell((int) (long) Math.floor(x), (int) (long) Math.floor(z));
        }
    }

    /** The struct {@code Press}. */
    record Press(Cell cell, Pair inCell, Pair forward, Pair halfSize, float impulse, float foam) {}

    private final List<Press> presses = new ArrayList<>();
    private double[] times = new double[4];
    private double latest = Double.NEGATIVE_INFINITY;
    private byte[] packed = {};
    private int packedCount;

    // A box around the presses' centres, in cells.
    private double west = Double.POSITIVE_INFINITY;
    private double east = Double.NEGATIVE_INFINITY;
    private double south = Double.POSITIVE_INFINITY;
    private double north = Double.NEGATIVE_INFINITY;

    /** Adds a press whose centre is x and z cells from the origin. */
    void add(Press press, double x, double z, double seconds) {
        if (presses.size() == times.length) {
            times = Arrays.copyOf(times, 2 * times.length);
        }
        times[presses.size()] = seconds;
        presses.add(press);
        latest = Math.max(latest, seconds);
        west = Math.min(west, x);
        east = Math.max(east, x);
        south = Math.min(south, z);
        north = Math.max(north, z);
    }

    /** Returns how many of the presses have happened by a time. */
    int countBy(double seconds) {
        return pressesBy(seconds).size();
    }

    /** Returns those as the shader takes them. Once they have all happened they are packed only once. */
    byte[] packedBy(double seconds, DataLayout layout) {
        if (seconds < latest) {
            return layout.pack(pressesBy(seconds));
        }
        if (packedCount != presses.size()) {
            packed = layout.pack(presses);
            packedCount = presses.size();
        }
        return packed;
    }

    private List<Press> pressesBy(double seconds) {
        return seconds >= latest
                ? presses
                : IntStream.range(0, presses.size())
                        .filter(i -> times[i] <= seconds)
                        .mapToObj(presses::get)
                        .toList();
    }

    /** Tells whether no press is within so many cells of a place. */
    boolean isBeyond(double x, double z, double cells) {
        double alongX = Math.max(Math.max(west - x, x - east), 0);
        double alongZ = Math.max(Math.max(south - z, z - north), 0);
        return alongX * alongX + alongZ * alongZ > cells * cells;
    }

    /** Tells whether every press is within so many cells of a place. */
    boolean isWithin(double x, double z, double cells) {
        double alongX = Math.max(x - west, east - x);
        double alongZ = Math.max(z - south, north - z);
        return alongX * alongX + alongZ * alongZ < cells * cells;
    }

    Cell middle() {
        return Cell.at((west + east) / 2, (south + north) / 2);
    }
}
