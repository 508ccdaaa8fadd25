package dev.swell.water;

import static org.joml.Math.lerp;

import java.util.Arrays;

/**
 * When a crest of one train gets to each node, by the fast marching method. Crests are the contours of that time, so they
 * turn by Snell's law and bend round corners. The water is done first, so that no wave takes a short cut over land.
 */
final class TravelTimes {
    /** Metres. A bore runs up the sand as fast as a wave in so much water. */
    private static final double BORE_DEPTH = 0.6;

    /** Entries in the table of slownesses, whose steps are even in the root of the depth. */
    private static final int TABLE = 256;

    /** An edge along which waves slow down by this factor, or meet land, is taken to cross a shore. */
    private static final double SHOALING_EDGE = 1.7;

    /** One side of the grid: its nodes, and the parts of the waves' direction along it and into the grid. */
    private record Edge(int first, int stride, int count, double cell, double along, double inward) {
        int node(int k) {
            return first + k * stride;
        }
    }

    final TravelGrid grid;
    final double towardX;
    final double towardZ;

    /** Seconds a metre, in the open sea, on land and at each node. */
    final double openSlowness;

    final double landSlowness;
    final float[] slownesses;

    /** Seconds after the open sea's crest passes the middle of the map. Infinite where none comes. */
    final float[] times;

    /** The nodes in the order in which they were reached: first {@code byWater} by water, and the rest over land. */
    final int[] order;

    final int byWater;
    int reached;

    /** At each node where waves enter the map, the share of the open sea's variance that they have. Elsewhere NaN. */
    final float[] entering;

    private final boolean[] known;
    private final MinHeap front = new MinHeap();

    TravelTimes(TravelGrid grid, WaveTrain train, double openDepth) {
        this.grid = grid;
        towardX = StrictMath.sin(train.direction());
        towardZ = StrictMath.cos(train.direction());
        int count = grid.depths.length;
        double deepest = Math.min(openDepth, 5 / train.deepWavenumber());
        var table = new double[TABLE + 2];
        Arrays.setAll(table, i -> train.slowness(Math.hypot(deepest * i * i / (TABLE * TABLE), BORE_DEPTH)));
        openSlowness = table[TABLE];
        landSlowness = table[0];
        slownesses = new float[count];
        for (int i = 0; i < count; i++) {
            double at = TABLE * Math.sqrt(Math.min(grid.depths[i] / deepest, 1));
            slownesses[i] = (float) lerp(table[(int) at], table[(int) at + 1], at - (int) at);
        }
        times = new float[count];
        entering = new float[count];
        Arrays.fill(times, Float.POSITIVE_INFINITY);
        Arrays.fill(entering, Float.NaN);
        order = new int[count];
        known = new boolean[count];

        enter();
        march(false);
        byWater = reached;
        for (int k = 0; k < byWater; k++) {
            spread(order[k], true);
        }
        march(true);
    }

    private void enter() {
        int columns = grid.columns;
        int rows = grid.rows;
        Edge[] edges = Arrays.stream(new Edge[] {
                    new Edge(0, 1, columns, grid.cellX, towardX, towardZ),
                    new Edge((rows - 1) * columns, 1, columns, grid.cellX, towardX, -towardZ),
                    new Edge(0, columns, rows, grid.cellZ, towardZ, towardX),
                    new Edge(columns - 1, columns, rows, grid.cellZ, towardZ, -towardX)
                })
                .filter(edge -> edge.inward > 1e-6)
                .toArray(Edge[]::new);
        // Waves that turned onto a shelf at two edges would cross on it, so there they keep their direction.
        boolean onShelf = edges.length == 2 && !crossesShore(edges[0]) && !crossesShore(edges[1]);
        double slowness = onShelf ? (meanSlowness(edges[0]) + meanSlowness(edges[1])) / 2 : openSlowness;
        for (Edge edge : edges) {
            if (crossesShore(edge)) {
                enterBesideShore(edge);
            } else {
                for (int k = 0; k < edge.count; k++) {
                    int node = edge.node(k);
                    double inward = leg(1, edge.along * slowness / slownesses[node]);
                    start(node, slowness * downwave(node), refracted(edge.inward, inward));
                }
            }
        }
        if (front.isEmpty()) {
            enterFromLee();
        }
    }

    /** Where land fills the side from which the waves come, a little of them still comes round by the other edges. */
    private void enterFromLee() {
        for (int node = 0; node < times.length; node++) {
            boolean onEdge =
                    node < grid.columns || node >= times.length - grid.columns || (node + 1) % grid.columns <= 1;
            if (onEdge && grid.water[node]) {
                start(node, openSlowness * downwave(node), 0);
            }
        }
    }

    private double meanSlowness(Edge edge) {
        double sum = 0;
        for (int k = 0; k < edge.count; k++) {
            sum += slownesses[edge.node(k)];
        }
        return sum / edge.count;
    }

    private boolean crossesShore(Edge edge) {
        double least = Double.POSITIVE_INFINITY;
        double most = 0;
        for (int k = 0; k < edge.count; k++) {
            least = Math.min(least, slownesses[edge.node(k)]);
            most = grid.water[edge.node(k)] ? Math.max(most, slownesses[edge.node(k)]) : Double.POSITIVE_INFINITY;
        }
        return most >= SHOALING_EDGE * least;
    }

    /** The shore is taken to go on straight past the edge, so Snell's law tells how the waves have turned out there. */
    private void enterBesideShore(Edge edge) {
        for (int from = 0, to = 0; from < edge.count; from = ++to) {
            int deepest = from;
            for (; to < edge.count && grid.water[edge.node(to)]; to++) {
                float slower = slownesses[edge.node(to)] - slownesses[edge.node(deepest)];
                deepest = slower < 0 || (slower == 0 && edge.along < 0) ? to : deepest;
            }
            if (to > from) {
                start(edge.node(deepest), openSlowness * downwave(edge.node(deepest)), 1);
                walk(edge, deepest, to, 1);
                walk(edge, deepest, from - 1, -1);
            }
        }
    }

    private void walk(Edge edge, int deepest, int end, int step) {
        double cosine = Math.max(step * edge.along, 0);
        double backward = openSlowness * Math.min(step * edge.along, 0);
        // Waves that come squarely through this edge have turned at it. Those that run along it have turned before.
        double across = lerp(
                leg(slownesses[edge.node(deepest)], openSlowness * cosine),
                openSlowness * edge.inward,
                Numbers.smoothstep(0.15, 0.5, cosine));
        double time = openSlowness * downwave(edge.node(deepest));
        for (int k = deepest + step; k != end; k += step) {
            double slowness = slownesses[edge.node(k)];
            double along = leg(slowness, across);
            time += edge.cell * (along + backward);
            start(edge.node(k), time, refracted(cosine, along / slowness));
        }
    }

    /** Returns the share of their variance that waves keep as they turn toward a shore, by the cosines of their angles. */
    private static double refracted(double before, double after) {
        return Math.min((before + 0.1) / (after + 0.1), 1);
    }

    private static double leg(double hypotenuse, double other) {
        return Math.sqrt(Math.max(hypotenuse * hypotenuse - other * other, 0));
    }

    /** Returns the metres from the map's middle to a node, along the waves' direction in the open sea. */
    private double downwave(int node) {
        int row = node / grid.columns;
        return towardX * grid.cellX * (node % grid.columns - (grid.columns - 1) / 2.0)
                + towardZ * grid.cellZ * (row - (grid.rows - 1) / 2.0);
    }

    private void start(int node, double time, double share) {
        if (time < times[node]) {
            times[node] = (float) time;
            entering[node] = (float) share;
            front.add(times[node], node);
        }
    }

    private void march(boolean overLand) {
        while (!front.isEmpty()) {
            int node = front.remove();
            if (!known[node]) {
                known[node] = true;
                order[reached++] = node;
                spread(node, overLand);
            }
        }
    }

    private void spread(int node, boolean overLand) {
        int row = node / grid.columns;
        int column = node - row * grid.columns;
        reach(column - 1, row, overLand);
        reach(column + 1, row, overLand);
        reach(column, row - 1, overLand);
        reach(column, row + 1, overLand);
    }

    private void reach(int column, int row, boolean overLand) {
        int node = row * grid.columns + column;
        if (column < 0 || column >= grid.columns || row < 0 || row >= grid.rows || known[node]) {
            return;
        }
        if (!(overLand || grid.water[node])) {
            return;
        }
        double a = earlier(node, 1, column, grid.columns);
        double b = earlier(node, grid.columns, row, grid.rows);
        double stepX = grid.cellX * slownesses[node];
        double stepZ = grid.cellZ * slownesses[node];
        double time;
        if (a + stepX <= b) {
            time = a + stepX;
        } else if (b + stepZ <= a) {
            time = b + stepZ;
        } else {
            double both = stepX * stepX + stepZ * stepZ;
            time = (a * stepZ * stepZ + b * stepX * stepX + stepX * stepZ * Math.sqrt(both - (a - b) * (a - b))) / both;
        }
        if ((float) time < times[node]) {
            times[node] = (float) time;
            front.add(times[node], node);
        }
    }

    /** Returns the earlier of the known times on a node's two sides along an axis. */
    private float earlier(int node, int stride, int at, int count) {
        float before = at > 0 && known[node - stride] ? times[node - stride] : Float.POSITIVE_INFINITY;
        float after = at < count - 1 && known[node + stride] ? times[node + stride] : Float.POSITIVE_INFINITY;
        return before < after ? before : after;
    }
}
