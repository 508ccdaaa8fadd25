package dev.swell.water;

import java.util.function.DoubleBinaryOperator;

/** The seabeds that the tests share, and the two ways to measure the surface over them. */
final class Coasts {
    /** A swell of 1 m and 10 s that travels toward +z. */
    static final SeaState SWELL = SeaState.wind(0).swell(1, 10, 0);

    /** A beach of 1 in 50, whose shore is at z = 0. It is 20 m deep where the waves come in. */
    static final Seabed BEACH = bed(-1000, -1000, 2000, 1100, 5, (_, z) -> z / 50);

    /** A round island of radius 300 m in deep water, with a pond of radius 60 m in its middle. */
    static final Seabed ISLAND = bed(-800, -800, 1600, 1600, 5, (x, z) -> {
        double out = Math.hypot(x, z);
        return Math.min((300 - out) / 4, Math.min((out - 60) / 10, 8));
    });

    enum Gauge {
        QUERIES,
        GPU;

        double[] heights(Waves waves, double[] places, double seconds) {
            if (this == QUERIES) {
                return waves.heights(places, seconds);
            }
            Water water = Probe.water(waves);
            Probe.update(water, seconds);
            return Probe.heights(water, places);
        }
    }

    private Coasts() {}

    static Seabed bed(double x, double z, int width, int length, int cell, DoubleBinaryOperator ground) {
        int columns = width / cell + 1;
        var heights = new float[columns * (length / cell + 1)];
        for (int i = 0; i < heights.length; i++) {
            int row = i / columns;
            heights[i] = (float) ground.applyAsDouble(x + cell * (i % columns), z + cell * row);
        }
        return Seabed.of(heights, columns, x, z, cell);
    }

    /** Returns the places of a grid, column by column, so that each run of {@code rows} is a line along z. */
    static double[] grid(double x, double stepX, int columns, double z, double stepZ, int rows) {
        var places = new double[2 * columns * rows];
        for (int column = 0, at = 0; column < columns; column++) {
            for (int row = 0; row < rows; row++) {
                places[at++] = x + column * stepX;
                places[at++] = z + row * stepZ;
            }
        }
        return places;
    }
}
