package dev.swell.effects.internal.simulation;

import java.util.SplittableRandom;

/** Random numbers that can be reached in any order. */
public final class Seeds {
    private Seeds() {}

    /** Returns the numbers that belong to one item of a seeded sequence. */
    public static SplittableRandom random(long seed, long item) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() ^ new SplittableRandom(~item).nextLong());
    }
}
