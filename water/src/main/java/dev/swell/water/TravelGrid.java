package dev.swell.water;

import java.util.Arrays;

/** The nodes at which the waves' ways over a seabed are worked out. Ways are smooth, so it is coarser than a fine map. */
final class TravelGrid {
    private static final int MOST_SIDE = 400;

    /** Metres between nodes, at least. */
    private static final double FINEST = 2;

    /** The steepest beach to which Stockdon's law is taken. */
    private static final double STEEPEST_BEACH = 0.12;

    /** A shore is steep past this slope. */
    private static final double CLIFF = 0.3;

    final int columns;
    final int rows;
    final double cellX;
    final double cellZ;

    /** Metres of water at each node. */
    final float[] depths;

    /** Whether there is nothing but open water around each node. So the thinnest wall stops the waves. */
    final boolean[] water;

    /** The 2% run-up on a beach of each node's slope, over the root of a wave's height times its length. */
    final float[] runups;

    /** Metres to the nearest steep shore, on which waves burst with no room to break. */
    final float[] toCliff;

    TravelGrid(HeightMap map) {
        double cell = Math.max(Math.max(map.width, map.length) / (MOST_SIDE - 1), FINEST);
        columns = (int) Math.max(Math.round(map.width / cell), 1) + 1;
        rows = (int) Math.max(Math.round(map.length / cell), 1) + 1;
        cellX = map.width / (columns - 1);
        cellZ = map.length / (rows - 1);
        depths = new float[columns * rows];
        water = new boolean[depths.length];
        runups = new float[depths.length];
        var steep = new boolean[depths.length];
        var ground = new HeightMap.Ground();
        for (int row = 0, i = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++, i++) {
                map.read(column * cellX, row * cellZ, ground);
                depths[i] = (float) Math.max(-ground.height, 0);
                water[i] = ground.height < 0 && ground.open > 0.5;
                steep[i] = ground.drop > CLIFF * HeightMap.FELT_WITHIN && ground.height < ground.drop;
                runups[i] = (float) runup(Math.min(ground.drop / HeightMap.FELT_WITHIN, STEEPEST_BEACH));
            }
        }
        if (cell > map.cell) {
            gather(map);
        }
        toCliff = new float[depths.length];
        for (int node = 0; node < depths.length; node++) {
            toCliff[node] = !water[node] && steep[node] ? 0 : Float.POSITIVE_INFINITY;
        }
        spreadDistances(0, 1);
        spreadDistances(depths.length - 1, -1);
    }

    /** Lets each node take a shorter way through the four neighbours that come before it, in one order or the other. */
    private void spreadDistances(int first, int step) {
        float corner = (float) Math.sqrt(cellX * cellX + cellZ * cellZ);
        for (int row = 0, node = first; row < rows; row++) {
            for (int column = 0; column < columns; column++, node += step) {
                int before = node - step * columns;
                float least =
                        column > 0 ? Math.min(toCliff[node], toCliff[node - step] + (float) cellX) : toCliff[node];
                if (row > 0) {
                    least = Math.min(least, toCliff[before] + (float) cellZ);
                    least = column > 0 ? Math.min(least, toCliff[before - step] + corner) : least;
                    least = column < columns - 1 ? Math.min(least, toCliff[before + step] + corner) : least;
                }
                toCliff[node] = least;
            }
        }
    }

    /** Stockdon and others, 2006. */
    private static double runup(double slope) {
        return 1.1 * (0.35 * slope + Math.sqrt(0.563 * slope * slope + 0.004) / 2);
    }

    /** Lets each of the map's cells count at its nearest node, and gives land the mean depth of the water around it. */
    private void gather(HeightMap map) {
        var sums = new float[depths.length];
        var counts = new int[depths.length];
        var nearest = new int[map.columns];
        Arrays.setAll(nearest, column -> (int) Math.round(column * map.cell / cellX));
        for (int row = 0, i = 0; row < map.rows; row++) {
            int first = columns * (int) Math.round(row * map.cell / cellZ);
            for (int column = 0; column < map.columns; column++, i++) {
                int node = first + nearest[column];
                water[node] &= map.heights[i] < 0 && map.open[i];
                sums[node] += Math.max(-map.heights[i], 0);
                counts[node]++;
            }
        }
        for (int node = 0; node < depths.length; node++) {
            depths[node] = water[node] || counts[node] == 0 ? depths[node] : sums[node] / counts[node];
        }
    }
}
