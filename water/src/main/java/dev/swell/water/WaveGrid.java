package dev.swell.water;

import static dev.swell.water.GridTransform.SIDE;

import java.util.Arrays;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One cascade on the CPU, as {@code cascades.wgsl} has it on the GPU. A grid holds the coefficients of a cubic B-spline,
 * in pairs. The spline's blur is undone in the spectrum, so it passes close to the true waves between the nodes too.
 */
final class WaveGrid {
    /** The pairs that a grid can hold. */
    enum Pair {
        /** The water's shift along x and z. */
        SHIFT,
        /** Its height, and the rate of that. */
        LIFT,
        /** The rate of its shift. */
        DRIFT
    }

    /** A grid's first rows and columns come again after its last, so the 4x4 nodes around a place never wrap. */
    private static final int OVERLAP = 3;

    private static final int ROW = 2 * (SIDE + OVERLAP);

    private static final ThreadLocal<GridTransform> TRANSFORMS = ThreadLocal.withInitial(GridTransform::new);

    private final Cascade cascade;

    // The u axis, in nodes a metre.
    private final double alongX;
    private final double alongZ;

    // Half of the modes. Each stands for its opposite too.
    private final int[] ns;
    private final int[] ms;
    private final float[] xs;
    private final float[] zs;
    private final float[] sharpening;

    WaveGrid(Cascade cascade) {
        this.cascade = cascade;
        alongX = cascade.cos() * SIDE / cascade.size();
        alongZ = cascade.sin() * SIDE / cascade.size();
        int most = 2 * Cascade.COMMON_REACH * Cascade.COMMON_REACH;
        var foundN = new int[most];
        var foundM = new int[most];
        var count = new int[1];
        cascade.forEachMode((_, n, m) -> {
            if ((m > 0 || (m == 0 && n > 0)) && n * n + m * m <= Cascade.COMMON_REACH * Cascade.COMMON_REACH) {
                foundN[count[0]] = n;
                foundM[count[0]++] = m;
            }
        });
        ns = Arrays.copyOf(foundN, count[0]);
        ms = Arrays.copyOf(foundM, count[0]);
        xs = new float[ns.length];
        zs = new float[ns.length];
        sharpening = new float[ns.length];
        for (int i = 0; i < ns.length; i++) {
            double waves = Math.hypot(ns[i], ms[i]);
            xs[i] = (float) (cascade.x(ns[i], ms[i]) / waves);
            zs[i] = (float) (cascade.z(ns[i], ms[i]) / waves);
            sharpening[i] = (float) Math.pow(sinc(ns[i]) * sinc(ms[i]), -4);
        }
    }

    private static double sinc(int waves) {
        double angle = Math.PI * waves / SIDE;
        return waves == 0 ? 1 : Math.sin(angle) / angle;
    }

    /** Returns room for {@link #fillCoefficients}. */
    float[] newCoefficients() {
        return new float[4 * ns.length];
    }

    static float[] newGrid() {
        return new float[ROW * (SIDE + OVERLAP)];
    }

    /** Writes, for each mode and its opposite, the complex coefficient of the height and that of its rate, scaled. */
    void fillCoefficients(float[] coefficients, WeatherChange weather, double seconds, float scale) {
        Phases phases = weather.phases();
        Vector3dc shares = weather.transition().shares(seconds);
        int clock = Phases.clock(seconds);
        for (int i = 0; i < ns.length; i++) {
            int on = cascade.index(ns[i], ms[i]);
            int back = cascade.index(-ns[i], -ms[i]);
            float a = scale * sharpening[i] * (float) Math.sqrt(0.5f * weather.variance(on, shares));
            float b = scale * sharpening[i] * (float) Math.sqrt(0.5f * weather.variance(back, shares));
            int phase = phases.at(on, clock);
            int backPhase = phases.at(back, clock);
            float aRe = a * Phases.cos(phase);
            float aIm = a * Phases.sin(phase);
            float bRe = b * Phases.cos(backPhase);
            float bIm = -b * Phases.sin(backPhase);
            float frequency = (float) phases.frequency(on);
            coefficients[4 * i] = aRe + bRe;
            coefficients[4 * i + 1] = aIm + bIm;
            coefficients[4 * i + 2] = frequency * (aIm - bIm);
            coefficients[4 * i + 3] = frequency * (bRe - aRe);
        }
    }

    /** Fills a grid of pairs. Two real fields share one transform, as its real and imaginary parts. */
    void fillGrid(float[] grid, float[] coefficients, Pair pair) {
        GridTransform transform = TRANSFORMS.get();
        int source = pair == Pair.DRIFT ? 2 : 0;
        for (int i = 0; i < ns.length; i++) {
            float re = coefficients[4 * i + source];
            float im = coefficients[4 * i + source + 1];
            // The shift runs a quarter of a turn ahead of the height, along the wave's direction.
            boolean lift = pair == Pair.LIFT;
            float firstRe = lift ? re : -im * xs[i];
            float firstIm = lift ? im : re * xs[i];
            float secondRe = lift ? coefficients[4 * i + 2] : -im * zs[i];
            float secondIm = lift ? coefficients[4 * i + 3] : re * zs[i];
            transform.set(ns[i], ms[i], firstRe - secondIm, firstIm + secondRe);
            transform.set(-ns[i], -ms[i], firstRe + secondIm, secondRe - firstIm);
        }
        transform.sum(grid, ROW);
        for (int at = 0; at < ROW * SIDE; at += ROW) {
            System.arraycopy(grid, at, grid, at + 2 * SIDE, 2 * OVERLAP);
        }
        System.arraycopy(grid, 0, grid, ROW * SIDE, ROW * OVERLAP);
    }

    /**
     * Adds a grid's pair of values to {@code sums}, for each of some resting places, times its gain. Those do not wait for one another,
     * so the processor works on several at once.
     */
    void add(float[] grid, double[] rests, float @Nullable [] gains, double[] sums) {
        for (int i = 0; i < rests.length; i += 2) {
            float gain = gains == null ? 1 : gains[i / 2];
            double u = rests[i] * alongX + rests[i + 1] * alongZ;
            double v = rests[i + 1] * alongX - rests[i] * alongZ;
            double wholeU = Math.floor(u);
            double wholeV = Math.floor(v);
            float s = (float) (u - wholeU);
            float t = (float) (v - wholeV);
            float w0 = outer(1 - s);
            float w1 = inner(s);
            float w3 = outer(s);
            float w2 = 1 - w0 - w1 - w3;
            float h0 = outer(1 - t);
            float h1 = inner(t);
            float h3 = outer(t);
            float h2 = 1 - h0 - h1 - h3;
            int at = ROW * ((int) ((long) wholeV - 1) & (SIDE - 1)) + 2 * ((int) ((long) wholeU - 1) & (SIDE - 1));
            sums[i] += gain
                    * (h0 * along(grid, at, w0, w1, w2, w3)
                            + h1 * along(grid, at + ROW, w0, w1, w2, w3)
                            + (h2 * along(grid, at + 2 * ROW, w0, w1, w2, w3)
                                    + h3 * along(grid, at + 3 * ROW, w0, w1, w2, w3)));
            sums[i + 1] += gain
                    * (h0 * along(grid, at + 1, w0, w1, w2, w3)
                            + h1 * along(grid, at + ROW + 1, w0, w1, w2, w3)
                            + (h2 * along(grid, at + 2 * ROW + 1, w0, w1, w2, w3)
                                    + h3 * along(grid, at + 3 * ROW + 1, w0, w1, w2, w3)));
        }
    }

    private static float along(float[] grid, int at, float w0, float w1, float w2, float w3) {
        return w0 * grid[at] + w1 * grid[at + 2] + (w2 * grid[at + 4] + w3 * grid[at + 6]);
    }

    private static float outer(float t) {
        return t * t * t * (1f / 6);
    }

    private static float inner(float t) {
        return 2f / 3 + t * t * (0.5f * t - 1);
    }
}
