package dev.swell.water;

import java.util.Arrays;

/**
 * An inverse Fourier transform of a small square grid on the CPU. Each butterfly joins two whole rows, which the JIT
 * compiler turns into vector instructions. One thread uses it at a time.
 */
final class GridTransform {
    static final int SIDE = 128;

    private static final int BITS = Integer.numberOfTrailingZeros(SIDE);
    private static final float[] COS = new float[SIDE / 2];
    private static final float[] SIN = new float[SIDE / 2];

    static {
        for (int i = 0; i < SIDE / 2; i++) {
            COS[i] = (float) StrictMath.cos(Math.TAU * i / SIDE);
            SIN[i] = (float) StrictMath.sin(Math.TAU * i / SIDE);
        }
    }

    private final float[][] real = new float[SIDE][SIDE];
    private final float[][] imaginary = new float[SIDE][SIDE];
    private final float[][] turnedReal = new float[SIDE][SIDE];
    private final float[][] turnedImaginary = new float[SIDE][SIDE];

    /** Sets the coefficient of the wave that fits n times along a row and m times down a column. */
    void set(int n, int m, float re, float im) {
        int row = reversed(n & (SIDE - 1));
        real[row][m & (SIDE - 1)] = re;
        imaginary[row][m & (SIDE - 1)] = im;
    }

    /** Writes the sum of the waves, row by row, as pairs of a real and an imaginary part. All waves are then zero. */
    void sum(float[] pairs, int stride) {
        transformColumns(real, imaginary);
        transpose(real, turnedReal);
        transpose(imaginary, turnedImaginary);
        transformColumns(turnedReal, turnedImaginary);
        for (int row = 0; row < SIDE; row++) {
            float[] re = turnedReal[row];
            float[] im = turnedImaginary[row];
            for (int column = 0, at = stride * row; column < SIDE; column++, at += 2) {
                pairs[at] = re[column];
                pairs[at + 1] = im[column];
            }
            Arrays.fill(real[row], 0);
            Arrays.fill(imaginary[row], 0);
        }
    }

    private static int reversed(int index) {
        return Integer.reverse(index) >>> (Integer.SIZE - BITS);
    }

    private static void transpose(float[][] from, float[][] to) {
        for (int row = 0; row < SIDE; row += 4) {
            float[] a = from[row];
            float[] b = from[row + 1];
            float[] c = from[row + 2];
            float[] d = from[row + 3];
            for (int column = 0; column < SIDE; column++) {
                float[] target = to[reversed(column)];
                target[row] = a[column];
                target[row + 1] = b[column];
                target[row + 2] = c[column];
                target[row + 3] = d[column];
            }
        }
    }

    /** Cooley and Tukey's method, on rows that are in bit-reversed order. */
    private static void transformColumns(float[][] re, float[][] im) {
        for (int half = 1; half < SIDE; half *= 2) {
            for (int start = 0; start < SIDE; start += 2 * half) {
                for (int low = start; low < start + half; low++) {
                    int root = (low - start) * (SIDE / 2 / half);
                    if (root > 0) {
                        turn(re[low + half], im[low + half], COS[root], SIN[root]);
                    }
                    join(re[low], re[low + half]);
                    join(im[low], im[low + half]);
                }
            }
        }
    }

    private static void turn(float[] re, float[] im, float cos, float sin) {
        for (int i = 0; i < re.length; i++) {
            float x = re[i];
            float y = im[i];
            re[i] = x * cos - y * sin;
            im[i] = x * sin + y * cos;
        }
    }

    private static void join(float[] low, float[] high) {
        for (int i = 0; i < low.length; i++) {
            float a = low[i];
            float b = high[i];
            low[i] = a + b;
            high[i] = a - b;
        }
    }
}
