package dev.swell.water;

import java.math.BigDecimal;

/** Checks of arguments, and the small functions that WGSL has and Java lacks. */
final class Numbers {
    /** Metres a second squared. */
    static final double GRAVITY = 9.81;

    private Numbers() {}

    /** Returns the value, or refuses it by name. */
    static double within(String name, double value, double least, double most, String unit) {
        if (value >= least && value <= most) {
            return value;
        }
        throw new IllegalArgumentException("%s must be from %s to %s, and is %s"
                .formatted(name, plain(least), (plain(most) + " " + unit).strip(), plain(value)));
    }

    /** Returns the value, or refuses it by name. */
    static double finite(String name, double value) {
        if (Double.isFinite(value)) {
            return value;
        }
        throw new IllegalArgumentException(name + " must be a finite number, and is " + value);
    }

    /** Unlike {@code Math.clamp} it checks nothing, which matters in a query. */
    static double clamp(double value, double least, double most) {
        return value < least ? least : value > most ? most : value;
    }

    static double smoothstep(double from, double to, double value) {
        double share = clamp((value - from) / (to - from), 0, 1);
        return share * share * (3 - 2 * share);
    }

    static double fract(double value) {
        return value - Math.floor(value);
    }

    /** Returns the bilinear weight of a cell's corner, whose first bit is its column and whose second is its row. */
    static double cornerWeight(int corner, double across, double down) {
        return ((corner & 1) == 0 ? 1 - across : across) * (corner < 2 ? 1 - down : down);
    }

    /** Writes two 16-bit floats whose sum is a value, to 22 bits. */
    static void splitHalves(float value, short[] halves, int at) {
        halves[at] = Float.floatToFloat16(value);
        halves[at + 1] = Float.floatToFloat16(value - Float.float16ToFloat(halves[at]));
    }

    private static String plain(double value) {
        return Math.abs(value) < 1e15
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }
}
