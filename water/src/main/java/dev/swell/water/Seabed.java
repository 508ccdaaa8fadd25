package dev.swell.water;

import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3d;

/**
 * The ground under a sea and along its shores, as a height map. Give it to {@link Waves}, and they slow, turn, grow and
 * break over it. It is immutable, and may be asked from any thread. Make it once: it keeps what has been worked out of
 * the waves' ways over it, for all the waves that share it.
 *
 * {@snippet :
 * Seabed bed = Seabed.of(heights, 1024, -1000, -1000, 2);
 * Waves waves = new Waves(SeaState.wind(5).swell(1.5, 11, 0), bed);
 * }
 */
public final class Seabed {
    private static final int MOST_SIDE = 4096;

    /** Metres along a side of the map. */
    private static final double WIDEST = 40_000;

    /** Metres from the mean level. */
    private static final double FARTHEST = 11_000;

    final HeightMap map;
    final TrainFields trains;

    /** A number other than 0 that is the same for the same map on every machine. */
    final int fingerprint;

    private Seabed(HeightMap map) {
        this.map = map;
        trains = new TrainFields(new TravelGrid(map));
        fingerprint = Objects.hash(Arrays.hashCode(map.heights), map.columns, map.x, map.z, map.cell) | 1;
    }

    /**
     * {@return the seabed of a height map} The sea comes in at every part of the map's edge that is under water.
     *
     * @param heights the ground's y, negative under water. {@code heights[row * columns + column]} is at {@code (x + column
     *     * cell, z + row * cell)}. They are copied
     * @param columns the heights in a row. A map has from 2 to 4,096 columns, and as many rows
     * @param cell metres between heights, from 0.01. A side of the map is at most 40 km
     * @throws IllegalArgumentException if the map is too large or ragged, or a height is not a number
     */
    public static Seabed of(float[] heights, int columns, double x, double z, double cell) {
        Objects.requireNonNull(heights, "heights");
        Numbers.within("columns", columns, 2, MOST_SIDE, "");
        if (heights.length % columns != 0) {
            throw new IllegalArgumentException("heights must hold whole rows of %s columns, and holds %s numbers"
                    .formatted(columns, heights.length));
        }
        int rows = heights.length / columns;
        Numbers.within("the rows of heights", rows, 2, MOST_SIDE, "");
        int cells = Math.max(columns, rows) - 1;
        Numbers.within("cell", cell, 0.01, WIDEST / cells, "m for a side of " + cells + " cells");
        Numbers.finite("x", x);
        Numbers.finite("z", z);
        float[] own = heights.clone();
        for (int i = 0; i < own.length; i++) {
            if (!(Math.abs(own[i]) <= FARTHEST)) {
                String name = "the height at column %s of row %s".formatted(i % columns, i / columns);
                Numbers.within(name, own[i], -FARTHEST, FARTHEST, "m");
            }
        }
        return new Seabed(new HeightMap(own, columns, x, z, cell));
    }

    /** {@return the ground's y at a place} It is bilinear between the heights, and past the edge it falls at 45°. */
    public double height(double x, double z) {
        return map.height(Numbers.finite("x", x) - map.x, Numbers.finite("z", z) - map.z);
    }

    /** {@return the ground's upward unit normal} It is that of the mean slope over one cell. */
    public Vector3d normal(double x, double z) {
        double half = map.cell / 2;
        return new Vector3d(
                        height(x - half, z) - height(x + half, z), map.cell, height(x, z - half) - height(x, z + half))
                .normalize();
    }

    @Override
    public String toString() {
        return "Seabed[%s by %s heights, %s m apart, from (%s, %s)]"
                .formatted(map.columns, map.rows, map.cell, map.x, map.z);
    }
}
