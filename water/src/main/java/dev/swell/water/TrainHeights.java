package dev.swell.water;

/**
 * How high the waves of one train are at each node, for any height in the open sea. Each node takes what the nodes just
 * before it have, so the variance follows the rays, and leaks a little into shadows as diffraction makes it do.
 */
final class TrainHeights {
    /** The most variance that rays gather, as a share of the open sea's. */
    private static final float BRIGHTEST_FOCUS = 1.9f;

    /** Waves have a spread of directions, so a shadow fills in: within so many metres and so many wavelengths more. */
    private static final double FILLING_METRES = 1000;

    private static final double FILLING_WAVES = 25;

    /** The significant height that is left of waves which have broken, as a share of the depth. */
    private static final double BROKEN_HEIGHT = 0.6;

    /** A height H is averaged as H / (H + this many metres), so that having no limit counts for no more than 1. */
    private static final float MIDDLE_HEIGHT = 3;

    /** Metres over which the slope that a wave climbs is averaged, and over which its variance dies away on land. */
    private static final float BEACH_METRES = 15;

    private static final float SWASH_METRES = 30;

    private static final int[] COLUMN_STEPS = {-1, 1, 0, 0, -1, 1, -1, 1};
    private static final int[] ROW_STEPS = {0, 0, -1, 1, -1, -1, 1, 1};

    private final TravelTimes travel;
    private final TravelGrid grid;
    private final double deepWavenumber;
    private final double openShoaling;

    /** Each node's place in the order of arrival, from 1, or 0 if no wave gets there. */
    private final int[] ranks;

    // The gradient of the time, and the unit vector along it.
    private final float[] slownessX;
    private final float[] slownessZ;
    private final float[] rayX;
    private final float[] rayZ;

    /** The share of the open sea's variance, before shoaling and breaking. */
    private final float[] exposures;

    /** The highest open sea that gets this far unbroken, and the same without the slope that it is now climbing. */
    private final float[] limits;

    private final float[] sills;
    private final float[] runups;

    private TrainHeights(TravelGrid grid, WaveTrain train, double openDepth) {
        this.grid = grid;
        travel = new TravelTimes(grid, train, openDepth);
        deepWavenumber = train.deepWavenumber();
        openShoaling = WaveTrain.shoaling(deepWavenumber, openDepth);
        int count = grid.depths.length;
        ranks = new int[count];
        slownessX = new float[count];
        slownessZ = new float[count];
        rayX = new float[count];
        rayZ = new float[count];
        exposures = new float[count];
        limits = new float[count];
        sills = new float[count];
        runups = new float[count];
    }

    static TrainField solve(TravelGrid grid, WaveTrain train, double openDepth) {
        return new TrainHeights(grid, train, openDepth).solve();
    }

    private TrainField solve() {
        for (int k = 0; k < travel.reached; k++) {
            ranks[travel.order[k]] = k + 1;
        }
        for (int node = 0; node < ranks.length; node++) {
            findRay(node);
        }
        for (int k = 0; k < travel.reached; k++) {
            carry(travel.order[k]);
        }
        var field = new TrainField(grid);
        for (int node = 0; node < ranks.length; node++) {
            store(node, field);
        }
        return field;
    }

    private boolean isByWater(int node) {
        return ranks[node] > 0 && ranks[node] <= travel.byWater;
    }

    /** Returns a neighbour that the same waves pass, or else the node itself. */
    private int beside(int node, int column, int row, int side) {
        int otherColumn = column + COLUMN_STEPS[side];
        int otherRow = row + ROW_STEPS[side];
        if (otherColumn < 0 || otherColumn >= grid.columns || otherRow < 0 || otherRow >= grid.rows) {
            return node;
        }
        int other = otherRow * grid.columns + otherColumn;
        if (!isByWater(node)) {
            return isAcrossWall(node, other) ? node : other;
        }
        boolean joined = side < 4 || isByWater(node + COLUMN_STEPS[side]) || isByWater(other - COLUMN_STEPS[side]);
        return joined && isByWater(other) ? other : node;
    }

    /** Tells whether more time lies between neighbours than a crest can take: one has its waves from the other side. */
    private boolean isAcrossWall(int node, int other) {
        return !(Math.abs(travel.times[node] - travel.times[other])
                < 1.5 * (grid.cellX + grid.cellZ) * travel.landSlowness);
    }

    private void findRay(int node) {
        int row = node / grid.columns;
        int column = node - row * grid.columns;
        float x = rate(travel.times, beside(node, column, row, 0), beside(node, column, row, 1), 1, grid.cellX);
        float z = rate(
                travel.times, beside(node, column, row, 2), beside(node, column, row, 3), grid.columns, grid.cellZ);
        float length = (float) Math.sqrt(x * x + z * z) + 1e-9f;
        slownessX[node] = x;
        slownessZ[node] = z;
        rayX[node] = x / length;
        rayZ[node] = z / length;
    }

    private static float rate(float[] values, int before, int after, int stride, double cell) {
        return after == before ? 0 : (values[after] - values[before]) * stride / (float) (cell * (after - before));
    }

    private void carry(int node) {
        int row = node / grid.columns;
        int column = node - row * grid.columns;
        float weights = 0;
        float seconds = 0;
        float exposure = 0;
        float limit = 0;
        float sill = 0;
        float runup = 0;
        for (int side = 0; side < 8; side++) {
            int other = beside(node, column, row, side);
            float earlier = travel.times[node] - travel.times[other];
            if (earlier > 0 && ranks[other] < ranks[node]) {
                float weight = side < 4 ? earlier : 0.7f * earlier;
                weights += weight;
                seconds += weight * earlier;
                exposure += weight * exposures[other];
                limit += weight * limits[other];
                sill += weight * sills[other];
                runup += weight * runups[other];
            }
        }
        if (weights == 0 || !Float.isNaN(travel.entering[node])) {
            exposures[node] = Float.isNaN(travel.entering[node]) ? 0 : travel.entering[node];
            limits[node] = bounded(ownLimit(node));
            sills[node] = 1;
            runups[node] = grid.runups[node];
            return;
        }
        float metres = seconds / weights / travel.slownesses[node];
        exposure /= weights;
        limit /= weights;
        runup /= weights;
        if (isByWater(node)) {
            exposures[node] = spreadOut(exposure, node, column, row, metres);
            runups[node] = runup + (grid.runups[node] - runup) * metres / (metres + BEACH_METRES);
        } else {
            exposures[node] = exposure * SWASH_METRES / (metres + SWASH_METRES);
            runups[node] = runup;
        }
        // Where the water deepens again, what broke on the bar behind stays lost.
        float own = ownLimit(node);
        double deepened = Numbers.smoothstep(1.1, 1.5, own * (1 - limit) / (MIDDLE_HEIGHT * limit + 1e-6));
        limits[node] = Math.min(limit, bounded(own));
        sills[node] = (float) Numbers.mix(sill / weights, limit, deepened);
    }

    /** Variance thins out as the rays part, and grows as they close in. */
    private float spreadOut(float exposure, int node, int column, int row, float metres) {
        float parting = rate(rayX, beside(node, column, row, 0), beside(node, column, row, 1), 1, grid.cellX)
                + rate(rayZ, beside(node, column, row, 2), beside(node, column, row, 3), grid.columns, grid.cellZ);
        float widening = parting * metres;
        float room = Math.min((BRIGHTEST_FOCUS - exposure) / (BRIGHTEST_FOCUS - 1), 1);
        float carried = widening > 0 ? exposure / (1 + widening) : exposure * (1 + room * Math.min(-widening, 0.1f));
        double filling = Numbers.smoothstep(0.8, 1, alignment(node))
                * metres
                / (metres + FILLING_METRES + FILLING_WAVES * Math.TAU / deepWavenumber);
        return (float) Numbers.mix(carried, 1, filling);
    }

    /** Returns the cosine of the angle by which the waves have turned. */
    private double alignment(int node) {
        return rayX[node] * travel.towardX + rayZ[node] * travel.towardZ;
    }

    private float ownLimit(int node) {
        if (!grid.water[node]) {
            return 0;
        }
        double gain = Math.sqrt(exposures[node]) * WaveTrain.shoaling(deepWavenumber, grid.depths[node]) / openShoaling;
        return (float) (BROKEN_HEIGHT * grid.depths[node] / (gain + 0.01));
    }

    private static float bounded(float height) {
        return height / (height + MIDDLE_HEIGHT);
    }

    private void store(int node, TrainField field) {
        if (ranks[node] == 0) {
            return;
        }
        field.setWay(node, travel.times[node], slownessX[node], slownessZ[node]);
        double gain = !isByWater(node) && isOnWall(node) ? 0 : Math.sqrt(exposures[node]);
        // The open sea's waves serve until the train is slowed, turned or sheltered.
        double unchanged = Numbers.smoothstep(0.85, 0.97, travel.openSlowness / travel.slownesses[node])
                * Numbers.smoothstep(0.85, 0.98, alignment(node))
                * Numbers.smoothstep(0.45, 0.85, gain);
        double overSill = Math.min((1 - sills[node]) / (MIDDLE_HEIGHT * sills[node] + 1e-6), 1000);
        field.setHeights(node, gain, Math.max(overSill, 0), isByWater(node) ? 1 - unchanged : 1, runups[node]);
    }

    /** Between such a node and the next, crests would be crowded into one cell. So it has no waves. */
    private boolean isOnWall(int node) {
        int row = node / grid.columns;
        int column = node - row * grid.columns;
        for (int side = 0; side < 8; side++) {
            int other = Math.clamp(row + ROW_STEPS[side], 0, grid.rows - 1) * grid.columns
                    + Math.clamp(column + COLUMN_STEPS[side], 0, grid.columns - 1);
            if (isAcrossWall(node, other)) {
                return true;
            }
        }
        return false;
    }
}
