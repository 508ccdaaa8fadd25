package dev.swell.water;

/** A seabed's heights, and what the surf needs to know at each. Places are in metres from the first. Immutable. */
final class HeightMap {
    /** Metres around a place within which waves feel the deepest water, so that they keep their height up to a wall. */
    static final double FELT_WITHIN = 3;

    /** Metres of a dip behind higher ground. Swash runs through a shallower one, and a deeper one is cut off. */
    private static final float CUT_OFF = 0.25f;

    /** The ground at one place. */
    static final class Ground {
        double height;
        double drop;
        double open;
    }

    final float[] heights;
    final int columns;
    final int rows;
    final double x;
    final double z;
    final double cell;
    final double width;
    final double length;

    /** Metres past the edge within which the coast gives way to the open sea. */
    final double margin;

    /** Metres down to the lowest ground nearby, as 16-bit floats. */
    final short[] drops;

    /** Whether the sea can get there, if it runs high enough. */
    final boolean[] open;

    HeightMap(float[] heights, int columns, double x, double z, double cell) {
        this.heights = heights;
        this.columns = columns;
        this.x = x;
        this.z = z;
        this.cell = cell;
        rows = heights.length / columns;
        width = (columns - 1) * cell;
        length = (rows - 1) * cell;
        margin = Numbers.clamp(Math.max(width, length) / 8, 30, 200);
        drops = drops();
        open = new boolean[heights.length];
        climb(flood());
    }

    private short[] drops() {
        int step = (int) Math.max(Math.round(FELT_WITHIN / cell), 1);
        float scale = (float) Math.min(FELT_WITHIN / (step * cell), 1);
        var found = new short[heights.length];
        for (int row = 0, i = 0; row < rows; row++) {
            int before = Math.max(row - step, 0) * columns;
            int after = Math.min(row + step, rows - 1) * columns;
            for (int column = 0; column < columns; column++, i++) {
                float left = heights[i - Math.min(step, column)];
                float right = heights[i + Math.min(step, columns - 1 - column)];
                float alongX = Math.max(heights[i] - Math.min(left, right), 0);
                float alongZ = Math.max(heights[i] - Math.min(heights[before + column], heights[after + column]), 0);
                found[i] = Float.floatToFloat16(scale * (float) Math.sqrt(alongX * alongX + alongZ * alongZ));
            }
        }
        return found;
    }

    /** Opens the water that joins the map's edge, and returns the land that it touches. */
    private MinHeap flood() {
        var queue = new int[heights.length];
        int count = 0;
        for (int i = 0; i < heights.length; i++) {
            if (heights[i] < 0 && isOnEdge(i)) {
                open[i] = true;
                queue[count++] = i;
            }
        }
        var shore = new MinHeap();
        var around = new int[8];
        for (int done = 0; done < count; done++) {
            neighbours(queue[done], around);
            for (int k = 0; k < around.length; k++) {
                int next = around[k];
                if (!open[next] && heights[next] >= 0) {
                    open[next] = true;
                    shore.add(heights[next], next);
                } else if (!open[next] && k < 4) {
                    open[next] = true;
                    queue[count++] = next;
                }
            }
        }
        return shore;
    }

    /** Opens the land that rises from the shore, lowest first, and stops where it dips again. */
    private void climb(MinHeap front) {
        var around = new int[8];
        float level = 0;
        while (!front.isEmpty()) {
            int at = front.remove();
            level = Math.max(level, heights[at]);
            neighbours(at, around);
            for (int next : around) {
                if (!open[next] && heights[next] > level - CUT_OFF) {
                    open[next] = true;
                    front.add(heights[next], next);
                }
            }
        }
    }

    private boolean isOnEdge(int i) {
        return i < columns || i >= heights.length - columns || (i + 1) % columns <= 1;
    }

    /** Writes the four beside a cell and then the four at its corners. Those that are off the map are held to it. */
    private void neighbours(int i, int[] around) {
        int column = i % columns;
        int left = column > 0 ? -1 : 0;
        int right = column < columns - 1 ? 1 : 0;
        int before = i >= columns ? i - columns : i;
        int after = i + columns < heights.length ? i + columns : i;
        around[0] = i + left;
        around[1] = i + right;
        around[2] = before;
        around[3] = after;
        around[4] = before + left;
        around[5] = before + right;
        around[6] = after + left;
        around[7] = after + right;
    }

    /** Returns the metres by which a place is off the map. */
    double past(double alongX, double alongZ) {
        double offX = alongX - Numbers.clamp(alongX, 0, width);
        double offZ = alongZ - Numbers.clamp(alongZ, 0, length);
        return offX == 0 && offZ == 0 ? 0 : Math.sqrt(offX * offX + offZ * offZ);
    }

    double height(double alongX, double alongZ) {
        var ground = new Ground();
        read(alongX, alongZ, ground);
        return ground.height - past(alongX, alongZ);
    }

    /** Finds the ground at the nearest place of the map. */
    void read(double alongX, double alongZ, Ground ground) {
        double u = Numbers.clamp(alongX / cell, 0, columns - 1);
        double v = Numbers.clamp(alongZ / cell, 0, rows - 1);
        int column = Math.min((int) u, columns - 2);
        int row = Math.min((int) v, rows - 2);
        ground.height = 0;
        ground.drop = 0;
        ground.open = 0;
        for (int corner = 0; corner < 4; corner++) {
            int i = (row + (corner >> 1)) * columns + column + (corner & 1);
            double weight = Numbers.cornerWeight(corner, u - column, v - row);
            ground.height += weight * heights[i];
            ground.drop += weight * Float.float16ToFloat(drops[i]);
            ground.open += open[i] ? weight : 0;
        }
    }

    /** Returns the texels of {@code water_bed_map}, as 16-bit floats. */
    short[] texels() {
        var texels = new short[4 * heights.length];
        short one = Float.floatToFloat16(1);
        for (int i = 0; i < heights.length; i++) {
            Numbers.splitHalves(heights[i], texels, 4 * i);
            texels[4 * i + 2] = drops[i];
            texels[4 * i + 3] = open[i] ? one : 0;
        }
        return texels;
    }
}
