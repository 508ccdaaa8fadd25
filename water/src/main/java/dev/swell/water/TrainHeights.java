package dev.swell.water;

import static org.joml.Math.lerp;

/** Works out a train's field: follows it in to the shore and up the land, for any height in the open sea. */
final class TrainHeights {
    /** The significant height that is left of waves which have broken, as a share of the depth. */
    private static final double BROKEN_HEIGHT = 0.6;

    /** A height H is averaged as H / (H + this many metres), so that having no limit counts for no more than 1. */
    private static final float MIDDLE_HEIGHT = 3;

    /** Metres over which the slope that a wave climbs is averaged, and over which its variance dies away on land. */
    private static final float BEACH_METRES = 15;

    private static final float SWASH_METRES = 30;

    /** From a cliff, within which the takeover is more than 1. */
    private static final double CHURNED_METRES = 40;

    private final TrainRays rays;
    private final TravelGrid grid;
    private final double deepWavenumber;
    private final double openShoaling;
    private final float[] exposures;

    /** The highest open sea that gets this far unbroken, and the same without the slope that it is now climbing. */
    private final float[] limits;

    private final float[] sills;
    private final float[] runups;

    private TrainHeights(TravelGrid grid, WaveTrain train, double openDepth) {
        this.grid = grid;
        rays = new TrainRays(new TravelTimes(grid, train, openDepth));
        deepWavenumber = train.deepWavenumber();
        openShoaling = train.openShoaling(openDepth);
        exposures = Exposure.of(rays, train);
        limits = new float[exposures.length];
        sills = new float[exposures.length];
        runups = new float[exposures.length];
    }

    static TrainField solve(TravelGrid grid, WaveTrain train, double openDepth) {
        var heights = new TrainHeights(grid, train, openDepth);
        TravelTimes travel = heights.rays.travel;
        for (int k = 0; k < travel.reached; k++) {
            heights.carry(travel.order[k]);
        }
        var field = new TrainField(grid);
        for (int node = 0; node < travel.times.length; node++) {
            if (Float.isFinite(travel.times[node])) {
                heights.store(node, field);
            }
        }
        return field;
    }

    private void carry(int node) {
        float metres = rays.lookUpwave(node);
        if (metres == 0) {
            limits[node] = bounded(ownLimit(node));
            sills[node] = 1;
            runups[node] = grid.runups[node];
            return;
        }
        runups[node] = rays.upwave(runups);
        if (rays.byWater[node]) {
            runups[node] += (grid.runups[node] - runups[node]) * metres / (metres + BEACH_METRES);
        } else {
            exposures[node] = rays.upwave(exposures) * SWASH_METRES / (metres + SWASH_METRES);
        }
        // Where the water deepens again, what broke on the bar behind stays lost.
        float limit = rays.upwave(limits);
        float own = ownLimit(node);
        double deepened = Numbers.smoothstep(1.1, 1.5, own * (1 - limit) / (MIDDLE_HEIGHT * limit + 1e-6));
        limits[node] = Math.min(limit, bounded(own));
        sills[node] = (float) lerp(rays.upwave(sills), limit, deepened);
    }

    private float ownLimit(int node) {
        if (!grid.water[node]) {
            return 0;
        }
        double gain = Math.sqrt(exposures[node] * WaveTrain.shoaling(deepWavenumber, grid.depths[node]) / openShoaling);
        return (float) (BROKEN_HEIGHT * grid.depths[node] / (gain + 0.01));
    }

    private static float bounded(float height) {
        return height / (height + MIDDLE_HEIGHT);
    }

    private void store(int node, TrainField field) {
        TravelTimes travel = rays.travel;
        field.setWay(node, travel.times[node], rays.slownessX[node], rays.slownessZ[node]);
        double gain = rays.onWall[node] ? 0 : Math.sqrt(exposures[node]);
        // The open sea's waves serve until the train is slowed, turned or sheltered.
        double unchanged = Numbers.smoothstep(0.85, 0.97, travel.openSlowness / travel.slownesses[node])
                * Numbers.smoothstep(0.85, 0.98, rays.alignment(node))
                * Numbers.smoothstep(0.45, 0.85, gain);
        double overSill = Math.clamp((1 - sills[node]) / (MIDDLE_HEIGHT * sills[node] + 1e-6), 0, 1000);
        double takeover = Math.max(rays.byWater[node] ? 1 - unchanged : 1, 2 - grid.toCliff[node] / CHURNED_METRES);
        field.setHeights(node, gain, overSill, takeover, runups[node]);
    }
}
