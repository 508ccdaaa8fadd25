package dev.swell.water;

import org.jspecify.annotations.Nullable;

/** What a coast does at the places of one query. */
final class SurfBatch {
    /** Seconds over which the level's rate is measured. */
    private static final double INSTANT = 1e-3;

    /** Metres within which the gains change too little to alter the search for a resting place. */
    private static final double SAME_GAINS = 0.5;

    private final Surf surf;
    private final double[] asked;
    private final float[][] gains;
    private final double[] floors;
    private final double[] levels;
    private double[] flows = {};

    SurfBatch(Coast coast, double[] places, int count) {
        surf = new Surf(coast);
        gains = new float[][] {new float[count], new float[count], new float[count]};
        asked = new double[2 * count];
        floors = new double[count];
        levels = new double[count];
        for (int i = 0; i < count; i++) {
            moveTo(i, places, false);
            floors[i] = surf.floor;
        }
    }

    /** Finds the gains again, where the search for the resting places has got to. */
    void moveTo(double[] rests) {
        for (int i = 0; i < levels.length; i++) {
            if (Math.abs(rests[2 * i] - asked[2 * i]) + Math.abs(rests[2 * i + 1] - asked[2 * i + 1]) > SAME_GAINS) {
                moveTo(i, rests, false);
            }
        }
    }

    private void moveTo(int i, double[] places, boolean forLevel) {
        surf.moveTo(places[2 * i], places[2 * i + 1], forLevel);
        asked[2 * i] = places[2 * i];
        asked[2 * i + 1] = places[2 * i + 1];
        for (int k = 0; k < gains.length; k++) {
            gains[k][i] = (float) surf.gains[k];
        }
    }

    float[] gains(int cascade) {
        return gains[Math.min(cascade, gains.length - 1)];
    }

    /** Finds the levels at the resting places, and the gains again. */
    void findLevels(double[] rests, boolean withFlows) {
        flows = new double[withFlows ? 3 * levels.length : 0];
        for (int i = 0; i < levels.length; i++) {
            moveTo(i, rests, true);
            surf.findLevel(rests[2 * i], rests[2 * i + 1], 0);
            levels[i] = surf.level;
            floors[i] = Math.max(floors[i], surf.floor);
            if (withFlows) {
                flows[3 * i] = surf.flowX;
                flows[3 * i + 2] = surf.flowZ;
                surf.findLevel(rests[2 * i], rests[2 * i + 1], INSTANT);
                flows[3 * i + 1] = (levels[i] - surf.level) / INSTANT;
            }
        }
    }

    void addTo(double[] heights, double @Nullable [] velocities) {
        for (int i = 0; i < levels.length; i++) {
            heights[i] = Math.max(heights[i] + levels[i], floors[i]);
        }
        for (int i = 0; velocities != null && i < flows.length; i++) {
            velocities[i] += flows[i];
        }
    }

    /** Adds the level's slopes, measured over a span to each side, to the first of each pair. */
    void addSlopes(double[] rests, double span, double[] alongX, double[] alongZ) {
        for (int i = 0; i < rests.length; i += 2) {
            double x = rests[i];
            double z = rests[i + 1];
            alongX[i] += (levelAt(x + span, z) - levelAt(x - span, z)) / (2 * span);
            alongZ[i] += (levelAt(x, z + span) - levelAt(x, z - span)) / (2 * span);
        }
    }

    private double levelAt(double x, double z) {
        surf.moveTo(x, z, true);
        surf.findLevel(x, z, 0);
        return surf.level;
    }
}
