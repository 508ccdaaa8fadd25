package dev.swell.water;

/** What a seabed does to one train: its two layers of {@code water_trains}, as 16-bit floats. It never changes once made. */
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

    final short[] ways;
    final short[] heights;
    private final TravelGrid grid;

    TrainField(TravelGrid grid) {
        this.grid = grid;
        ways = new short[4 * grid.depths.length];
        heights = new short[ways.length];
    }

    void setWay(int node, float time, float slownessX, float slownessZ) {
        Numbers.splitHalves(time, ways, 4 * node);
        ways[4 * node + 2] = Float.floatToFloat16(slownessX);
        ways[4 * node + 3] = Float.floatToFloat16(slownessZ);
    }

    void setHeights(int node, double gain, double overSill, double takeover, double runup) {
        heights[4 * node] = Float.floatToFloat16((float) gain);
        heights[4 * node + 1] = Float.floatToFloat16((float) overSill);
        heights[4 * node + 2] = Float.floatToFloat16((float) takeover);
        heights[4 * node + 3] = Float.floatToFloat16((float) runup);
    }

    /** Reads a place, in metres from the map's corner. The time and the slowness are read only if {@code withWay}. */
    void read(double x, double z, boolean withWay, Reading into) {
        double u = Numbers.clamp(x / grid.cellX, 0, grid.columns - 1);
        double v = Numbers.clamp(z / grid.cellZ, 0, grid.rows - 1);
        int column = Math.min((int) u, grid.columns - 2);
        int row = Math.min((int) v, grid.rows - 2);
        int at = 4 * (row * grid.columns + column);
        float s = (float) (u - column);
        float t = (float) (v - row);
        into.gain = blend(heights, at, s, t);
        into.overSill = blend(heights, at + 1, s, t);
        into.takeover = Math.min(blend(heights, at + 2, s, t), 1);
        into.runup = blend(heights, at + 3, s, t);
        if (withWay && into.takeover > 0) {
            into.slownessX = blend(ways, at + 2, s, t);
            into.slownessZ = blend(ways, at + 3, s, t);
            into.time = into.slownessX * (x - u * grid.cellX) + into.slownessZ * (z - v * grid.cellZ);
            for (int corner = 0; corner < 4; corner++) {
                int node = at + 4 * ((corner >> 1) * grid.columns + (corner & 1));
                double onward = Float.float16ToFloat(ways[node + 2]) * grid.cellX * (s - (corner & 1))
                        + Float.float16ToFloat(ways[node + 3]) * grid.cellZ * (t - (corner >> 1));
                into.time += Numbers.cornerWeight(corner, s, t)
                        * (Float.float16ToFloat(ways[node]) + Float.float16ToFloat(ways[node + 1]) + onward / 2);
            }
        }
    }

    private float blend(short[] layer, int at, float s, float t) {
        int after = at + 4 * grid.columns;
        return (1 - t) * ((1 - s) * Float.float16ToFloat(layer[at]) + s * Float.float16ToFloat(layer[at + 4]))
                + t * ((1 - s) * Float.float16ToFloat(layer[after]) + s * Float.float16ToFloat(layer[after + 4]));
    }
}
