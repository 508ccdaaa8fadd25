package dev.swell.water;

import static org.joml.Math.lerp;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The water over each corner of a hull. It is asked about at the nodes of a square lattice and interpolated, so a fine
 * hull costs no more queries than a coarse one. The lattice stays where it is as the hull moves.
 */
final class WaterPatch {
    // What is kept for a corner, as offsets.
    static final int HEIGHT = 0;
    static final int FLOW_X = 1;
    static final int FLOW_Y = 2;
    static final int FLOW_Z = 3;
    static final int SLOPE_X = 4;
    static final int SLOPE_Z = 5;
    static final int STRIDE = 6;

    final double[] values;

    /** Radians a metre. The waves' pressure and motion die away as e to the minus this times the depth. */
    final double wavenumber;

    /** How many times as far the water moves sideways as its pressure would move it. */
    final double sway;

    /**
     * @param waves null for still water
     * @param arms an x, a y and a z for each corner, from the position
     */
    WaterPatch(
            @Nullable Waves waves,
            DoubleBinaryOperator raised,
            double seconds,
            Vector3dc position,
            double[] arms,
            double spacing) {
        if (waves == null) {
            wavenumber = 0;
            sway = 1;
        } else {
            var weather = waves.weather(seconds);
            wavenumber = weather.at(seconds, sea -> sea.spectrum().meanWavenumber);
            double shallowness = Math.tanh(wavenumber * waves.state().depth());
            double open = wavenumber > 0 ? shallowness * weather.at(seconds, sea -> sea.choppiness()) : 1;
            // A coast's trains move the water just as their pressure does.
            sway = lerp(open, 1, waves.takeover(position.x(), position.z(), seconds));
        }
        double west = Double.POSITIVE_INFINITY;
        double south = Double.POSITIVE_INFINITY;
        double east = Double.NEGATIVE_INFINITY;
        double north = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < arms.length; i += 3) {
            west = arms[i] < west ? arms[i] : west;
            east = arms[i] > east ? arms[i] : east;
            south = arms[i + 2] < south ? arms[i + 2] : south;
            north = arms[i + 2] > north ? arms[i + 2] : north;
        }
        // The first node, from the position. The remainder is exact, however far out the hull is.
        double firstX = nodeBefore(west, position.x() % spacing, spacing);
        double firstZ = nodeBefore(south, position.z() % spacing, spacing);
        double perMetre = 1 / spacing;
        int columns = (int) ((east - firstX) * perMetre) + 2;
        int rows = (int) ((north - firstZ) * perMetre) + 2;

        // Only the nodes around some corner are asked about.
        var slots = new int[columns * rows];
        Arrays.fill(slots, -1);
        var places = new double[2 * Math.min(slots.length, 4 * arms.length / 3)];
        int count = 0;
        for (int i = 0; i < arms.length; i += 3) {
            int column = (int) ((arms[i] - firstX) * perMetre);
            int row = (int) ((arms[i + 2] - firstZ) * perMetre);
            for (int z = row; z <= row + 1; z++) {
                for (int x = column; x <= column + 1; x++) {
                    if (slots[z * columns + x] < 0) {
                        slots[z * columns + x] = count;
                        places[2 * count] = position.x() + firstX + x * spacing;
                        places[2 * count++ + 1] = position.z() + firstZ + z * spacing;
                    }
                }
            }
        }
        var heights = new double[count];
        var flows = new double[3 * count];
        if (waves != null) {
            waves.sample(places, count, seconds, heights, flows);
        }
        for (int i = 0; i < count; i++) {
            heights[i] +=
                    Numbers.finite("the surface's height", raised.applyAsDouble(places[2 * i], places[2 * i + 1]));
        }

        values = new double[STRIDE * arms.length / 3];
        for (int i = 0, at = 0; i < arms.length; i += 3, at += STRIDE) {
            double u = (arms[i] - firstX) * perMetre;
            double v = (arms[i + 2] - firstZ) * perMetre;
            int node = ((int) v) * columns + (int) u;
            u -= (int) u;
            v -= (int) v;
            int a = slots[node];
            int b = slots[node + 1];
            int c = slots[node + columns];
            int d = slots[node + columns + 1];
            double near = lerp(heights[a], heights[b], u);
            double far = lerp(heights[c], heights[d], u);
            values[at + HEIGHT] = lerp(near, far, v);
            values[at + SLOPE_X] = lerp(heights[b] - heights[a], heights[d] - heights[c], v) * perMetre;
            values[at + SLOPE_Z] = (far - near) * perMetre;
            for (int k = 0; k < 3; k++) {
                values[at + FLOW_X + k] = lerp(
                        lerp(flows[3 * a + k], flows[3 * b + k], u), lerp(flows[3 * c + k], flows[3 * d + k], u), v);
            }
        }
    }

    private static double nodeBefore(double arm, double offset, double spacing) {
        return Math.floor((arm + offset) / spacing) * spacing - offset;
    }
}
