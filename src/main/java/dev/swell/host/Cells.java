package dev.swell.host;

import java.math.BigInteger;

/**
 * A run of the squares into which a heavy pass cuts its target. They are numbered in a scattered order, so that any run
 * is a fair sample of the picture: timing one in a cheap sky would say nothing of the water below.
 *
 * @param stride how far apart, in reading order, two cells with successive numbers lie
 */
record Cells(int columns, int total, int stride, int first, int count) {
    static final int SIDE = 64;

    private static final double GOLDEN_SHARE = 0.6180339887;

    /** Returns the empty run at the start of a target. */
    static Cells of(int width, int height) {
        int columns = Math.ceilDiv(width, SIDE);
        int total = columns * Math.ceilDiv(height, SIDE);
        int stride = (int) (total * GOLDEN_SHARE);
        while (!BigInteger.valueOf(stride).gcd(BigInteger.valueOf(total)).equals(BigInteger.ONE)) {
            stride++;
        }
        return new Cells(columns, total, stride, 0, 0);
    }

    /** Returns the run after this one, of as many cells as are wanted and left. */
    Cells next(int wanted) {
        return new Cells(columns, total, stride, first + count, Math.min(wanted, total - first - count));
    }

    boolean isLast() {
        return first + count == total;
    }

    int x(int index) {
        return place(index) % columns * SIDE;
    }

    int y(int index) {
        return place(index) / columns * SIDE;
    }

    private int place(int index) {
        return (int) ((long) (first + index) * stride % total);
    }
}
