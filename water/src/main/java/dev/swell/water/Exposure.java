package dev.swell.water;

/** The share of the open sea's variance that one train has at each node of the water, before it shoals or breaks. */
final class Exposure {
    /** The most that rays gather. */
    private static final float BRIGHTEST_FOCUS = 1.9f;

    /** Radians to each side of a train's direction, in which a node looks for the open sea. */
    private static final double[] FAN = {-0.44, -0.22, 0, 0.22, 0.44};

    /** The share that a node has at least, if it sees the open sea in all of those. */
    private static final double IN_PLAIN_VIEW = 0.8;

    /** Waves show nothing that is much finer than they are. This is the blur's length, as a share of theirs. */
    private static final double BLUR = 0.25;

    private Exposure() {}

    static float[] of(TrainRays rays, WaveTrain train) {
        float[] shares = alongRays(rays);
        // Only the first crest to arrive is followed. Those that cross behind it come from where the sea is in view.
        var seen = new float[shares.length];
        var ofOne = new float[shares.length];
        for (double aside : FAN) {
            addView(rays, train.direction() + aside, ofOne, seen);
        }
        for (int node = 0; node < shares.length; node++) {
            double facing = Math.clamp(0.3 + 0.7 * rays.alignment(node), 0, 1);
            shares[node] = (float) Math.max(shares[node], IN_PLAIN_VIEW * facing * seen[node] / FAN.length);
        }
        TravelGrid grid = rays.grid;
        double seconds = BLUR * train.period();
        for (int row = 0; row < grid.rows; row++) {
            blur(rays, shares, row * grid.columns, 1, grid.columns, grid.cellX / seconds);
            blur(rays, shares, (row + 1) * grid.columns - 1, -1, grid.columns, grid.cellX / seconds);
        }
        for (int column = 0; column < grid.columns; column++) {
            blur(rays, shares, column, grid.columns, grid.rows, grid.cellZ / seconds);
            blur(rays, shares, shares.length - 1 - column, -grid.columns, grid.rows, grid.cellZ / seconds);
        }
        return shares;
    }

    /** Variance thins out as the rays part, and grows as they close in. */
    private static float[] alongRays(TrainRays rays) {
        TravelTimes travel = rays.travel;
        var shares = new float[travel.times.length];
        for (int k = 0; k < travel.byWater; k++) {
            int node = travel.order[k];
            float metres = rays.lookUpwave(node);
            if (metres == 0) {
                shares[node] = Float.isNaN(travel.entering[node]) ? 0 : travel.entering[node];
                continue;
            }
            float share = rays.upwave(shares);
            float widening = rays.parting(node) * metres;
            float room = Math.min((BRIGHTEST_FOCUS - share) / (BRIGHTEST_FOCUS - 1), 1);
            shares[node] = widening > 0 ? share / (1 + widening) : share * (1 + room * Math.min(-widening, 0.1f));
        }
        return shares;
    }

    /** Adds 1 to the sum of each node that waves reach in a straight line, in a direction. */
    private static void addView(TrainRays rays, double direction, float[] view, float[] sums) {
        TravelGrid grid = rays.grid;
        double alongX = StrictMath.sin(direction) / grid.cellX;
        double alongZ = StrictMath.cos(direction) / grid.cellZ;
        float fromSide = (float) (Math.abs(alongX) / (Math.abs(alongX) + Math.abs(alongZ)));
        int stepX = alongX < 0 ? -1 : 1;
        int stepZ = alongZ < 0 ? -grid.columns : grid.columns;
        int first = (stepX < 0 ? grid.columns - 1 : 0) + (stepZ < 0 ? view.length - grid.columns : 0);
        for (int row = 0; row < grid.rows; row++) {
            for (int column = 0, node = first + row * stepZ; column < grid.columns; column++, node += stepX) {
                // Past an edge the ground goes on as it is there, so what shelters the edge shelters that too.
                float behind = row > 0 ? view[node - stepZ] : column > 0 ? view[node - stepX] : 1;
                float beside = column > 0 ? view[node - stepX] : behind;
                boolean entering = (row == 0 || column == 0) && rays.travel.entering[node] > 0.25;
                view[node] = !rays.byWater[node] ? 0 : entering ? 1 : behind + (beside - behind) * fromSide;
                sums[node] += view[node];
            }
        }
    }

    /** Smears values along a line of nodes, and not across land. A step takes its slowness times {@code speed} of the blur. */
    private static void blur(TrainRays rays, float[] values, int first, int step, int count, double speed) {
        for (int i = 1, node = first + step; i < count; i++, node += step) {
            if (rays.byWater[node] && rays.byWater[node - step]) {
                values[node] +=
                        (values[node - step] - values[node]) / (1 + (float) speed * rays.travel.slownesses[node]);
            }
        }
    }
}
