package dev.swell.water;

import java.util.SplittableRandom;

/**
 * Where each mode is in its cycle. A phase is a 32-bit fraction of a turn, and each mode makes a whole number of turns
 * in {@link #PERIOD}. Integer arithmetic that wraps then gives the same phase in Java and on every GPU, as exactly
 * after years as at the start.
 */
final class Phases {
    /** Seconds after which the sea repeats: 18 hours. */
    static final double PERIOD = 65_536;

    /** Water's surface tension over its density, in cubic metres a second squared. */
    private static final double TENSION = 7.2e-5;

    /** Past this product of wavenumber and depth, the hyperbolic tangent is 1. */
    private static final double DEEP = 20;

    private static final int TABLE_BITS = 12;
    private static final float[] COS = new float[(1 << TABLE_BITS) + 1];

    static {
        for (int i = 0; i < COS.length; i++) {
            COS[i] = (float) StrictMath.cos(Math.TAU * i / (1 << TABLE_BITS));
        }
    }

    /** Each mode's phase at time 0. */
    final int[] starts = new int[Cascade.MODES];

    /** Each mode's turns in a period. */
    final int[] turns = new int[Cascade.MODES];

    Phases(long seed, double depth) {
        var random = new SplittableRandom(seed);
        for (Cascade cascade : Cascade.ALL) {
            cascade.forEachMode((mode, n, m) -> {
                double frequency = frequency(cascade.step() * Math.sqrt(n * n + m * m), depth);
                starts[mode] = random.nextInt();
                turns[mode] = (int) Math.round(frequency * PERIOD / Math.TAU);
            });
        }
    }

    /** Returns the radians a second of a wave with {@code k} radians a metre, by Airy's law. */
    static double frequency(double k, double depth) {
        return Math.sqrt((Numbers.GRAVITY + TENSION * k * k) * k * (k * depth > DEEP ? 1 : StrictMath.tanh(k * depth)));
    }

    /** Returns a time as a 32-bit fraction of the period. */
    static int clock(double seconds) {
        return (int) (long) (Numbers.fract(seconds / PERIOD) * 0x1p32);
    }

    static float cos(int phase) {
        int entry = phase >>> (Integer.SIZE - TABLE_BITS);
        float between = (phase << TABLE_BITS >>> 8) * 0x1p-24f;
        return COS[entry] + (COS[entry + 1] - COS[entry]) * between;
    }

    static float sin(int phase) {
        return cos(phase - (1 << 30));
    }

    static double sinOfTurns(double turns) {
        return sin((int) (long) (turns * 0x1p32));
    }

    /** Returns the nearest number of turns a second that makes a whole number in the period. */
    static double repeating(double rate) {
        return Math.rint(rate * PERIOD) / PERIOD;
    }

    /** Returns the turns that such a rate has made by a time, less some whole ones. */
    static double turns(double rate, double seconds) {
        return rate * PERIOD * Numbers.fract(seconds / PERIOD);
    }

    int at(int mode, int clock) {
        return starts[mode] - turns[mode] * clock;
    }

    /** Returns a mode's radians a second. */
    double frequency(int mode) {
        return turns[mode] * (Math.TAU / PERIOD);
    }
}
