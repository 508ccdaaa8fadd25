package dev.swell.effects.sea;

import dev.swell.effects.internal.Curves;
import dev.swell.effects.world.Octave;
import dev.swell.host.Data;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The waves of one sea state, as {@code surface.wgsl} draws them. Lengths are in metres. Immutable. */
final class Waves {
    /** Where the wind blows to, in radians from +z toward +x. */
    static final double WIND = 2.75;

    // As in surface.wgsl.
    private static final int SHAPE_OCTAVES = 4;
    private static final double ROUNDING = 0.02;
    private static final double MEAN_TROUGH = 0.44;
    private static final double FLAT_FROM = 120;
    private static final double FLAT_AT = 400;

    private static final double LONGEST_CELL = 12;
    private static final double CELL_RATIO = 1.8;

    /** Each octave's heading, in radians off the wind. Short waves stray farther. */
    private static final double[] HEADINGS = {0.1, -0.45, 0.55, -0.25, 0.8, -0.7, 0.3, -1.0, 1.1, -0.4, 0.6};

    /** What each octave's crests add to the whitecaps, and to the pattern in all foam. */
    private static final double[] BREAKING = {0.35, 0.45, 0.4, 0.25, 0.12, 0, 0, 0, 0, 0, 0};

    private static final double[] LACE = {0, 0, 0, 0, 0.1, 0.25, 0.35, 0.4, 0.4, 0.35, 0.3};

    private static final List<Octave> OCTAVES = IntStream.range(0, HEADINGS.length)
            // In deep water a wave's speed grows as the root of its length.
            .mapToObj(i ->
                    Octave.level(WIND + HEADINGS[i], cell(i), (1.7 - 0.05 * i) * cell(i), 0.8 * Math.sqrt(cell(i))))
            .toList();

    private final double state;
    private final double[] heights = new double[HEADINGS.length];

    Waves(double state) {
        this.state = state;
        // A breeze raises ripples at once, and only a gale raises a swell.
        double longSlope = 0.008 + 0.19 * Math.pow(state, 1.4);
        double shortSlope = 0.008 + 0.115 * Math.pow(state, 0.7);
        Arrays.setAll(heights, i -> cell(i) * Curves.mix(longSlope, shortSlope, Curves.smoothstep(0, 6, i)));
    }

    /** Returns a height that no wave passes. */
    double crest() {
        return (MEAN_TROUGH - Math.sqrt(ROUNDING)) * (heights[0] + heights[1] + heights[2] + heights[3]);
    }

    double height(double x, double z, double time) {
        Vector3d point = new Vector3d(x, 0, z);
        double sum = 0;
        for (int i = 0; i < SHAPE_OCTAVES; i++) {
            double noise = OCTAVES.get(i).noise(point, time);
            sum += heights[i] * (MEAN_TROUGH - Math.sqrt(noise * noise + ROUNDING));
        }
        return sum;
    }

    /** Returns where a falling unit ray from above the crests first meets the water. */
    Vector3dc meet(Vector3dc start, Vector3dc ray, double time) {
        double level = start.y() / -ray.y();
        double relief = 1 - Curves.smoothstep(FLAT_FROM, FLAT_AT, level);
        double range = (start.y() - relief * crest()) / -ray.y();
        Vector3d point = new Vector3d();
        while (true) {
            start.fma(range, ray, point);
            double gap = point.y - relief * height(point.x, point.z, time);
            if (gap < 1e-4 * range) {
                return point;
            }
            range += gap / (2 * relief * steepness() - ray.y());
        }
    }

    void write(Data waves, Vector3dc origin, double time) {
        for (int i = 0; i < heights.length; i++) {
            OCTAVES.get(i).write(waves.field("octaves").at(i), origin, time);
            waves.field("heights").at(i).set(heights[i], BREAKING[i], LACE[i], 0);
        }
        waves.field("crest").set(crest());
        waves.field("steepness").set(steepness());
        waves.field("state").set(state);
    }

    private double steepness() {
        return 1.6 * heights[1] / cell(1);
    }

    private static double cell(int octave) {
        return LONGEST_CELL / Math.pow(CELL_RATIO, octave);
    }
}
