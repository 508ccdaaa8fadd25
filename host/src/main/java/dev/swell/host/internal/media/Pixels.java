package dev.swell.host.internal.media;

import java.nio.ByteBuffer;
import java.util.function.IntBinaryOperator;

/** RGBA bytes, row by row from the top, in one layer or several. They must not be changed. */
@SuppressWarnings("ArrayRecordComponent") // too large to copy, and never compared as a whole
public record Pixels(int width, int height, int layers, byte[] rgba) {
    /** Makes pixels from a function of x and y that gives 0xRRGGBBAA. Its y runs on from one layer to the next. */
    public static Pixels of(int width, int height, int layers, IntBinaryOperator color) {
        ByteBuffer bytes = ByteBuffer.allocate(width * height * layers * Integer.BYTES);
        for (int y = 0; y < height * layers; y++) {
            for (int x = 0; x < width; x++) {
                bytes.putInt(color.applyAsInt(x, y));
            }
        }
        return new Pixels(width, height, layers, bytes.array());
    }

    /** Returns 0xRRGGBBAA for shares from 0 to 1. */
    public static int pack(double red, double green, double blue, double alpha) {
        return (level(red) << 24) | (level(green) << 16) | (level(blue) << 8) | level(alpha);
    }

    private static int level(double share) {
        return Math.clamp(Math.round(share * 0xff), 0, 0xff);
    }

    /** Returns a pixel as 0xRRGGBBAA. */
    public int at(int x, int y) {
        return ByteBuffer.wrap(rgba).getInt((y * width + x) * Integer.BYTES);
    }
}
