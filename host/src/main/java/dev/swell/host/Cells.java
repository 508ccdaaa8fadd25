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

    /** Returns all the cells of a target. */
    static Cells of(int width, int height) {
        int columns = Math.ceilDiv(width, SIDE);
        int total = columns * Math.ceilDiv(height, SIDE);
        int stride = (int) (total * GOLDEN_SHARE);
        while (!BigInteger.valueOf(stride).gcd(BigInteger.valueOf(total)).equals(BigInteger.ONE)) {
            stride++;
        }
        return new Cells(columns, total, stride, 0, total);
    }

    Cells run(int start, int length) {
        return new Cells(columns, total, stride, start, length);
    }

    int x(int index) {
        return place(index) % columns * SIDE;
    }

    int y(int index) {
        return place(index) / columns * SIDE;
    }

    /** Returns a cell's number in reading order. */
    int place(int index) {
        return (int) ((long) (first + index) * stride % total);
    }
}
