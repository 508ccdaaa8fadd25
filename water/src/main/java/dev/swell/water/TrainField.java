package dev.swell.water;

/** What a seabed does to one train: its two layers of {@code water_trains}. It never changes once made. */
final class TrainField {
    /** The field at one place. {@code coast.wgsl} says what each part is. */
    static final class Reading {
        double gain;
        double overSill;
        double takeover;
        double runup;
        double time;
        double slownessX;
        double slownessZ;
    }

    /** As 16-bit floats. */
    final short[] ways;

    /** Rounded as the GPU has them. Queries read these most, and whole floats are quicker. */
    final float[] heights;

    private final TravelGrid grid;
    private final double perCellX;
    private final double perCellZ;

    TrainField(TravelGrid grid) {
        this.grid = grid;
        perCellX = 1 / grid.cellX;
        perCellZ = 1 / grid.cellZ;
        ways = new short[4 * grid.depths.length];
        heights = new float[ways.length];
    }

    void setWay(int node, float time, float slownessX, float slownessZ) {
        Numbers.splitHalves(time, ways, 4 * node);
        ways[4 * node + 2] = Float.floatToFloat16(slownessX);
        ways[4 * node + 3] = Float.floatToFloat16(slownessZ);
    }

    void setHeights(int node, double gain, double overSill, double takeover, double runup) {
        heights[4 * node] = rounded(gain);
        heights[4 * node + 1] = rounded(overSill);
        heights[4 * node + 2] = rounded(takeover);
        heights[4 * node + 3] = rounded(runup);
    }

    /** Reads a place, in metres from the map's corner. The run-up, the time and the slowness are read only if {@code withWay}. */
    void read(double x, double z, boolean withWay, Reading into) {
        double u = Numbers.clamp(x * perCellX, 0, grid.columns - 1);
        double v = Numbers.clamp(z * perCellZ, 0, grid.rows - 1);
        int column = Math.min((int) u, grid.columns - 2);
        int row = Math.min((int) v, grid.rows - 2);
        int at = 4 * (row * grid.columns + column);
        float s = (float) (u - column);
        float t = (float) (v - row);
        into.gain = blend(at, s, t);
        into.overSill = blend(at + 1, s, t);
        into.takeover = Math.min(blend(at + 2, s, t), 1);
        if (withWay && into.takeover > 0) {
            into.runup = blend(at + 3, s, t);
            double time = 0;
            double alongX = 0;
            double alongZ = 0;
            for (int corner = 0; corner < 4; corner++) {
                int node = at + 4 * ((corner >> 1) * grid.columns + (corner & 1));
                double weight = Numbers.cornerWeight(corner, s, t);
                float slownessX = Float.float16ToFloat(ways[node + 2]);
                float slownessZ = Float.float16ToFloat(ways[node + 3]);
                double onward =
                        slownessX * grid.cellX * (s - (corner & 1)) + slownessZ * grid.cellZ * (t - (corner >> 1));
                time += weight * (Float.float16ToFloat(ways[node]) + Float.float16ToFloat(ways[node + 1]) + onward / 2);
                alongX += weight * slownessX;
                alongZ += weight * slownessZ;
            }
            into.time = time + alongX * (x - u * grid.cellX) + alongZ * (z - v * grid.cellZ);
            into.slownessX = alongX;
            into.slownessZ = alongZ;
        }
    }

    private float blend(int at, float s, float t) {
        int after = at + 4 * grid.columns;
        return (1 - t) * ((1 - s) * heights[at] + s * heights[at + 4])
                + t * ((1 - s) * heights[after] + s * heights[after + 4]);
    }

    private static float rounded(double value) {
        return Float.float16ToFloat(Float.floatToFloat16((float) value));
    }
}
