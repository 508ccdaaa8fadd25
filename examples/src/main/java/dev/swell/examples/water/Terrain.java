package dev.swell.examples.water;

import dev.swell.water.Seabed;
import java.util.List;
import org.joml.SimplexNoise;
import org.joml.Vector3d;

/**
 * The island and the bed around it, as one height map that is drawn, bends the waves and grounds the boat. A game would
 * load it from a file. North is toward -z, and the bay opens to the south.
 */
final class Terrain {
    /** Heights along a side. island.wgsl has these three too. */
    private static final int SIDE = 385;

    /** Metres between two heights. */
    private static final double CELL = 2;

    /** The x and z of the first height, which put the origin in the middle. */
    private static final double CORNER = -CELL * (SIDE - 1) / 2;

    private record Mound(double x, double z, double radius, double height) {
        double distance(double east, double south) {
            return Vector3d.length(east - x, 0, south - z);
        }
    }

    /** The coast is the outline of these, with its corners rounded off. */
    private static final List<Mound> LAND = List.of(
            new Mound(0, -75, 82, 0),
            new Mound(-85, -25, 42, 0),
            new Mound(-118, 28, 14, 0),
            new Mound(76, -25, 40, 0),
            new Mound(104, 32, 17, 0));

    private static final List<Mound> PEAKS = List.of(
            new Mound(18, -88, 33, 62),
            new Mound(-28, -80, 25, 34),
            new Mound(66, -48, 26, 22),
            new Mound(-84, -34, 24, 15));

    /** Rock with a flat top and sheer sides: the lighthouse's headland, and the stacks off it. */
    private static final List<Mound> CLIFFS = List.of(
            new Mound(107, 38, 16, 7), new Mound(101, 27, 24, 4), new Mound(131, 64, 6, 14), new Mound(144, 75, 5, 9));

    final float[] heights = new float[SIDE * SIDE];
    final Seabed bed;

    Terrain() {
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                heights[row * SIDE + column] = (float) shape(CORNER + column * CELL, CORNER + row * CELL);
            }
        }
        bed = Seabed.of(heights, SIDE, CORNER, CORNER, CELL);
    }

    /** Returns the point of the ground over or under a place. */
    Vector3d at(double x, double z) {
        return new Vector3d(x, bed.height(x, z), z);
    }

    private static double shape(double x, double z) {
        double inland = inland(x, z);
        // A beach of 1 in 20 levels out into a shelf, which ends in deep water.
        double height = inland > 0 ? 4 * (1 - Math.exp(-inland / 60)) : -8 * (1 - Math.exp(inland / 150));
        height -= 35 * smoothstep(85, 210, -inland);
        if (inland > 0) {
            double peaks = 0;
            for (Mound peak : PEAKS) {
                peaks += peak.height * Math.exp(-Math.pow(peak.distance(x, z) / peak.radius, 1.3));
            }
            height += peaks * (0.4 + 0.7 * ridges(x, z)) * smoothstep(14, 64, inland);
        }
        for (Mound cliff : CLIFFS) {
            double out = cliff.distance(x, z) / cliff.radius;
            if (out < 2) {
                double rough = out + 0.16 * noise(x, z, 17) + 0.14 * Math.abs(noise(z, x, 8));
                height += cliff.height * smoothstep(1.2, 0.8, rough) * (1 - 0.3 * rough);
            }
        }
        return height;
    }

    /** Returns about how many metres a place is from the shore, which are negative at sea. */
    private static double inland(double x, double z) {
        double rounding = 13;
        double sum = 0;
        for (Mound mound : LAND) {
            sum += Math.exp((mound.radius - mound.distance(x, z)) / rounding);
        }
        return rounding * Math.log(sum) + 3 * noise(x, z, 70);
    }

    /** From 0 in a gully to about 1 on a crest. */
    private static double ridges(double x, double z) {
        return 1
                - 0.62 * Math.abs(noise(x, z, 52))
                - 0.27 * Math.abs(noise(z, x, 23))
                - 0.11 * Math.abs(noise(x, z, 10));
    }

    /** From -1 to 1, in patches of about so many metres. */
    private static double noise(double x, double z, double metres) {
        return SimplexNoise.noise((float) (x / metres), (float) (z / metres));
    }

    private static double smoothstep(double from, double to, double value) {
        double share = Math.clamp((value - from) / (to - from), 0, 1);
        return share * share * (3 - 2 * share);
    }
}
