package dev.swell.water;

import static org.joml.Math.lerp;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;

/**
 * The repeating patterns of foam, gusts and clouds. Red is lace, low on the walls between bubbles. Green and blue are
 * broad clouds, and alpha is fine ones. Each is spread evenly from 0 to 1, so a threshold is also the share below it.
 */
final class Noise {
    private static final int SIDE = 256;
    private static final int LEVELS = 4096;
    private static final float[] TEXELS = texels();

    private Noise() {}

    static Texture texture(Gpu gpu) {
        Texture texture = gpu.createTexture(new TextureDescriptor(SIDE, SIDE, TextureFormat.RGBA16_FLOAT)
                .mipmaps()
                .label("water: noise"));
        texture.write(TEXELS);
        texture.generateMipmaps();
        return texture;
    }

    private static float[] texels() {
        var random = new SplittableRandom(1);
        float[] broad = clouds(random, 4, 6);
        float[] other = clouds(random, 5, 5);
        float[] fine = clouds(random, 24, 3);
        DoubleBinaryOperator large = walls(random, 9);
        DoubleBinaryOperator small = walls(random, 23);
        var lace = new float[SIDE * SIDE];
        for (int i = 0; i < lace.length; i++) {
            int row = i / SIDE;
            double u = (double) (i % SIDE) / SIDE + 0.07 * broad[i];
            double v = (double) row / SIDE + 0.07 * other[i];
            lace[i] = (float) (Math.sqrt(large.applyAsDouble(u, v)) + 0.55 * small.applyAsDouble(u, v));
        }
        var texels = new float[4 * SIDE * SIDE];
        float[][] channels = {lace, broad, other, fine};
        for (int channel = 0; channel < channels.length; channel++) {
            spreadEvenly(channels[channel], texels, channel);
        }
        return texels;
    }

    /** Octaves of Perlin's gradient noise. */
    private static float[] clouds(SplittableRandom random, int firstCells, int octaves) {
        var sum = new float[SIDE * SIDE];
        for (int octave = 0; octave < octaves; octave++) {
            int cells = (firstCells << octave) - octave;
            double weight = Math.pow(0.52, octave);
            double[] slopes =
                    random.doubles(2L * cells * cells, -weight, weight).toArray();
            for (int row = 0; row < SIDE; row++) {
                addRow(sum, row, cells, slopes);
            }
        }
        return sum;
    }

    private static void addRow(float[] sum, int row, int cells, double[] slopes) {
        double v = (row + 0.5) * cells / SIDE;
        int top = 2 * cells * (int) v;
        int bottom = 2 * cells * (((int) v + 1) % cells);
        double t = v - (int) v;
        double down = t * t * (3 - 2 * t);
        for (int column = 0; column < SIDE; column++) {
            double u = (column + 0.5) * cells / SIDE;
            int left = 2 * (int) u;
            int right = 2 * (((int) u + 1) % cells);
            double s = u - (int) u;
            double across = s * s * (3 - 2 * s);
            double upper = lerp(
                    slopes[top + left] * s + slopes[top + left + 1] * t,
                    slopes[top + right] * (s - 1) + slopes[top + right + 1] * t,
                    across);
            double lower = lerp(
                    slopes[bottom + left] * s + slopes[bottom + left + 1] * (t - 1),
                    slopes[bottom + right] * (s - 1) + slopes[bottom + right + 1] * (t - 1),
                    across);
            sum[row * SIDE + column] += (float) lerp(upper, lower, down);
        }
    }

    /** Worley's noise: how much nearer the nearest of some scattered points is than the next. */
    private static DoubleBinaryOperator walls(SplittableRandom random, int cells) {
        double[] points = random.doubles(2L * cells * cells).toArray();
        return (u, v) -> {
            double x = (u + 2) * cells;
            double y = (v + 2) * cells;
            double nearest = 9;
            double next = 9;
            for (int row = (int) y - 1; row <= (int) y + 1; row++) {
                for (int column = (int) x - 1; column <= (int) x + 1; column++) {
                    int at = 2 * (row % cells * cells + column % cells);
                    double across = column + points[at] - x;
                    double down = row + points[at + 1] - y;
                    double squared = across * across + down * down;
                    next = squared < nearest ? nearest : squared < next ? squared : next;
                    nearest = squared < nearest ? squared : nearest;
                }
            }
            // Rounds the corners, as a bubble's are.
            return 0.6 * (Math.sqrt(next) - Math.sqrt(nearest)) + 0.4 * Math.max(1 - nearest, 0);
        };
    }

    /** Replaces each value, from -2 to 2, by the share of the values that are below it. */
    private static void spreadEvenly(float[] values, float[] texels, int channel) {
        var below = new int[LEVELS + 1];
        for (float value : values) {
            below[level(value) + 1]++;
        }
        Arrays.parallelPrefix(below, Integer::sum);
        for (int i = 0; i < values.length; i++) {
            texels[4 * i + channel] = (float) below[level(values[i])] / values.length;
        }
    }

    private static int level(float value) {
        return Math.clamp((int) ((value + 2) / 4 * LEVELS), 0, LEVELS - 1);
    }
}
