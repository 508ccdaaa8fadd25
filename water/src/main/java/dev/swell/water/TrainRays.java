package dev.swell.water;

/** Which way one train runs at each node, and from which neighbours its waves come. One thread uses it at a time. */
final class TrainRays {
    // The eight neighbours: before and after along x, the same along z, and the corners.
    private static final int[] COLUMN_STEPS = {-1, 1, 0, 0, -1, 1, -1, 1};
    private static final int[] ROW_STEPS = {0, 0, -1, 1, -1, -1, 1, 1};

    final TravelTimes travel;
    final TravelGrid grid;

    /** Whether the waves get to each node without crossing land. */
    final boolean[] byWater;

    /** Whether a neighbour has its waves from the other side of a wall, so that crests would crowd between them. */
    final boolean[] onWall;

    // The gradient of the time, and the unit vector along it.
    final float[] slownessX;
    final float[] slownessZ;
    private final float[] rayX;
    private final float[] rayZ;

    /** A bit for each neighbour that the same waves pass. */
    private final byte[] joined;

    private final int[] steps = new int[8];
    private final int[] sources = new int[8];
    private final float[] weights = new float[8];
    private int sourceCount;

    TrainRays(TravelTimes travel) {
        this.travel = travel;
        grid = travel.grid;
        int count = grid.depths.length;
        byWater = new boolean[count];
        onWall = new boolean[count];
        joined = new byte[count];
        slownessX = new float[count];
        slownessZ = new float[count];
        rayX = new float[count];
        rayZ = new float[count];
        for (int side = 0; side < steps.length; side++) {
            steps[side] = ROW_STEPS[side] * grid.columns + COLUMN_STEPS[side];
        }
        for (int k = 0; k < travel.byWater; k++) {
            byWater[travel.order[k]] = true;
        }
        for (int row = 0, node = 0; row < grid.rows; row++) {
            for (int column = 0; column < grid.columns; column++, node++) {
                join(node, column, row);
                float x = rate(travel.times, node, 0, grid.cellX);
                float z = rate(travel.times, node, 2, grid.cellZ);
                float length = (float) Math.sqrt(x * x + z * z) + 1e-9f;
                slownessX[node] = x;
                slownessZ[node] = z;
                rayX[node] = x / length;
                rayZ[node] = z / length;
            }
        }
    }

    private void join(int node, int column, int row) {
        double longest = 1.5 * (grid.cellX + grid.cellZ) * travel.landSlowness;
        int bits = 0;
        for (int side = 0; side < steps.length; side++) {
            int otherColumn = column + COLUMN_STEPS[side];
            int otherRow = row + ROW_STEPS[side];
            if (otherColumn < 0 || otherColumn >= grid.columns || otherRow < 0 || otherRow >= grid.rows) {
                continue;
            }
            int other = node + steps[side];
            if (byWater[node]) {
                boolean open = side < 4 || byWater[node + COLUMN_STEPS[side]] || byWater[other - COLUMN_STEPS[side]];
                bits |= open && byWater[other] ? 1 << side : 0;
            } else if (Math.abs(travel.times[node] - travel.times[other]) < longest) {
                bits |= 1 << side;
            } else {
                onWall[node] = true;
            }
        }
        joined[node] = (byte) bits;
    }

    /** Returns how fast some values change between a node's neighbour on a side and the one opposite. */
    private float rate(float[] values, int node, int side, double cell) {
        int before = joined[node] >> side & 1;
        int after = joined[node] >> (side + 1) & 1;
        float change = values[node + after * steps[side + 1]] - values[node + before * steps[side]];
        return before + after == 0 ? 0 : change / (float) (cell * (before + after));
    }

    /** Returns the share by which the way between two rays widens in a metre. */
    float parting(int node) {
        return rate(rayX, node, 0, grid.cellX) + rate(rayZ, node, 2, grid.cellZ);
    }

    /** Returns the cosine of the angle by which the waves have turned. */
    double alignment(int node) {
        return rayX[node] * travel.towardX + rayZ[node] * travel.towardZ;
    }

    /** Finds the neighbours for {@link #upwave}, and returns the metres from them. That is 0 where waves enter the map. */
    float lookUpwave(int node) {
        float total = 0;
        float seconds = 0;
        sourceCount = 0;
        for (int left = joined[node] & 0xff; left != 0; left &= left - 1) {
            int side = Integer.numberOfTrailingZeros(left);
            float earlier = travel.times[node] - travel.times[node + steps[side]];
            if (earlier > 0) {
                float weight = side < 4 ? earlier : 0.7f * earlier;
                sources[sourceCount] = node + steps[side];
                weights[sourceCount++] = weight;
                total += weight;
                seconds += weight * earlier;
            }
        }
        for (int i = 0; i < sourceCount; i++) {
            weights[i] /= total;
        }
        return total == 0 || !Float.isNaN(travel.entering[node]) ? 0 : seconds / total / travel.slownesses[node];
    }

    /** Returns the mean of some values just upwave. It is broad, so it leaks into shadows much as diffraction does. */
    float upwave(float[] values) {
        float sum = 0;
        for (int i = 0; i < sourceCount; i++) {
            sum += weights[i] * values[sources[i]];
        }
        return sum;
    }
}
