package dev.swell.water;

import static dev.swell.water.GridTransform.SIDE;

import java.util.Arrays;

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

    private static final int TABLE_BITS = 12;
    private static final float[] COS = new float[(1 << TABLE_BITS) + 1];
    private static final ThreadLocal<GridTransform> TRANSFORMS = ThreadLocal.withInitial(GridTransform::new);

    static {
        for (int i = 0; i < COS.length; i++) {
            COS[i] = (float) StrictMath.cos(Math.TAU * i / (1 << TABLE_BITS));
        }
    }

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

    private static float cos(int phase) {
        int entry = phase >>> (Integer.SIZE - TABLE_BITS);
        float between = (phase << TABLE_BITS >>> 8) * 0x1p-24f;
        return COS[entry] + (COS[entry + 1] - COS[entry]) * between;
    }

    private static float sin(int phase) {
        return cos(phase - (1 << 30));
    }

    /** Returns room for {@link #fillCoefficients}. */
    float[] newCoefficients() {
        return new float[4 * ns.length];
    }

    static float[] newGrid() {
        return new float[2 * SIDE * SIDE];
    }

    /** Writes, for each mode and its opposite, the complex coefficient of the height and that of its rate, scaled. */
    void fillCoefficients(float[] coefficients, WeatherChange weather, double seconds, float scale) {
        Phases phases = weather.phases();
        float[] before = weather.before().spectrum().variances;
        float[] after = weather.after().spectrum().variances;
        float share = (float) weather.share(seconds);
        int clock = Phases.clock(seconds);
        for (int i = 0; i < ns.length; i++) {
            int on = cascade.index(ns[i], ms[i]);
            int back = cascade.index(-ns[i], -ms[i]);
            float a = scale * sharpening[i] * (float) Math.sqrt(0.5f * (before[on] * (1 - share) + after[on] * share));
            float b = scale
                    * sharpening[i]
                    * (float) Math.sqrt(0.5f * (before[back] * (1 - share) + after[back] * share));
            int phase = phases.at(on, clock);
            int backPhase = phases.at(back, clock);
            float aRe = a * cos(phase);
            float aIm = a * sin(phase);
            float bRe = b * cos(backPhase);
            float bIm = -b * sin(backPhase);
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
        transform.sum(grid);
    }

    /** Adds a grid's pair of values, for the water whose resting place is given, to {@code sums}. */
    void add(float[] grid, double x, double z, double[] sums) {
        double u = x * alongX + z * alongZ;
        double v = z * alongX - x * alongZ;
        double wholeU = Math.floor(u);
        double wholeV = Math.floor(v);
        int column = (int) (long) wholeU;
        int row = (int) (long) wholeV;
        float s = (float) (u - wholeU);
        float t = (float) (v - wholeV);
        float w0 = outer(1 - s);
        float w1 = inner(s);
        float w2 = inner(1 - s);
        float w3 = outer(s);
        int c0 = 2 * ((column - 1) & (SIDE - 1));
        int c1 = 2 * (column & (SIDE - 1));
        int c2 = 2 * ((column + 1) & (SIDE - 1));
        int c3 = 2 * ((column + 2) & (SIDE - 1));
        float first = 0;
        float second = 0;
        for (int i = 0; i < 4; i++) {
            float weight = i == 0 ? outer(1 - t) : i == 1 ? inner(t) : i == 2 ? inner(1 - t) : outer(t);
            int at = 2 * SIDE * ((row + i - 1) & (SIDE - 1));
            first += weight * (w0 * grid[at + c0] + w1 * grid[at + c1] + w2 * grid[at + c2] + w3 * grid[at + c3]);
            at++;
            second += weight * (w0 * grid[at + c0] + w1 * grid[at + c1] + w2 * grid[at + c2] + w3 * grid[at + c3]);
        }
        sums[0] += first;
        sums[1] += second;
    }

    private static float outer(float t) {
        return t * t * t * (1f / 6);
    }

    private static float inner(float t) {
        return 2f / 3 + t * t * (0.5f * t - 1);
    }
}
