package dev.swell.webgpu.fuzz;

import java.util.SplittableRandom;

/** One thread's seeded choices. Each is sensible, except with a chance that changes from step to step. */
final class Dice {
    private static final long[] WILD = {
        -1, -4, -256, 0, 1, 2, 3, 5, 255, 257, 65_536, 1L << 32, Long.MAX_VALUE, Long.MAX_VALUE - 3, Long.MIN_VALUE
    };
    private static final int[] WILD_INTS = {-1, -4, 0, 1, 2, 3, 5, 7, 33, 64, 255, Integer.MAX_VALUE, Integer.MIN_VALUE
    };
    private static final float[] WILD_FLOATS = {-1, 0, 2, 1e30f, -1e30f, Float.NaN, Float.POSITIVE_INFINITY};

    private final SplittableRandom random;
    private double mischief;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    void nextStep() {
        mischief = oneOf(0.0, 0.0, 0.02, 0.1, 0.4);
    }

    boolean wild() {
        return random.nextDouble() < mischief;
    }

    boolean oneIn(int n) {
        return below(n) == 0;
    }

    int below(int bound) {
        return random.nextInt(Math.max(1, bound));
    }

    long size(long sensible) {
        return wild() ? WILD[below(WILD.length)] : sensible;
    }

    int number(int sensible) {
        return wild() ? WILD_INTS[below(WILD_INTS.length)] : sensible;
    }

    /** An amount of drawing. A huge one would be valid, and only slow. */
    int work(int sensible) {
        return Math.min(number(sensible), 64);
    }

    float real(float sensible) {
        return wild() ? WILD_FLOATS[below(WILD_FLOATS.length)] : sensible;
    }

    @SafeVarargs
    final <T> T oneOf(T... choices) {
        return choices[below(choices.length)];
    }

    <E extends Enum<E>> E constant(E sensible) {
        return wild() ? oneOf(sensible.getDeclaringClass().getEnumConstants()) : sensible;
    }

    String label() {
        return wild() ? oneOf("", "a\0b", "\ud800", "'\n'", "é".repeat(300)) : "fuzzed";
    }
}
