package dev.swell.host.internal.text;

import dev.swell.SwellException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Pattern;

/** Numbers as people type them, whatever the locale. */
public final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private Numbers() {}

    /** Reads a finite decimal. Unlike the JDK's parser, it takes no NaN, hexadecimal or type suffix. */
    public static double parse(String what, String text) {
        String bare = text.strip();
        double value = DECIMAL.matcher(bare).matches() ? Double.parseDouble(bare) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw new SwellException(what + " must be a finite number such as 0.5, not '" + text + "'");
        }
        return value;
    }

    /** Writes the shortest decimal that reads back as the same value. */
    public static String format(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : Double.toString(value);
    }

    /** Writes a float to read at a glance: in at most so many digits, and with an exponent only if it is far from 1. */
    public static String brief(float value, int digits) {
        if (!Float.isFinite(value)) {
            return Float.toString(value);
        }
        BigDecimal rounded = new BigDecimal(Float.toString(value))
                .round(new MathContext(digits))
                .stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        return exponent >= -4 && exponent < digits
                ? rounded.toPlainString()
                : rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
    }

    /** Returns the value if it lies in the range, ends included. */
    public static double within(String what, double value, double min, double max) {
        if (value >= min && value <= max) {
            return value;
        }
        throw new SwellException(
                what + " must be from " + readable(min) + " to " + readable(max) + ", not " + readable(value));
    }

    private static String readable(double value) {
        return Math.abs(value) < 1e15 ? format(value) : Double.toString(value);
    }
}
