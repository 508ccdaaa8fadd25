package dev.swell.toys.glsl;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A number as it is written in source. */
record Literal(Scalar scalar, double value) {
    private static final Pattern INTEGER =
            Pattern.compile("(?:0[xX](\\p{XDigit}{1,20})|(0[0-7]{0,20})|([1-9]\\d{0,20}))([uU]?)");
    private static final Pattern DECIMAL =
            Pattern.compile("(?=.*[.eE])(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?[fF]?");

    static Literal of(Token token) {
        if (DECIMAL.matcher(token.text()).matches()) {
            return new Literal(Scalar.FLOAT, Math.min(Float.parseFloat(token.text()), Float.MAX_VALUE));
        }
        Matcher parts = INTEGER.matcher(token.text());
        if (!parts.matches()) {
            throw token.error("'" + token.text() + "' is not a number");
        }
        BigInteger value = parts.group(1) != null
                ? new BigInteger(parts.group(1), 16)
                : parts.group(2) != null ? new BigInteger(parts.group(2), 8) : new BigInteger(parts.group(3));
        if (value.bitLength() > Integer.SIZE) {
            throw token.error(token.text() + " does not fit in 32 bits");
        }
        Scalar scalar = parts.group(4).isEmpty() ? Scalar.INT : Scalar.UINT;
        return new Literal(scalar, scalar.hold(value.doubleValue()));
    }

    String code() {
        return switch (scalar) {
            case FLOAT -> Float.toString((float) value);
            case INT ->
                value < 0 ? "int(" + Integer.toUnsignedString((int) value) + "u)" : Integer.toString((int) value);
            case UINT -> (long) value + "u";
            case BOOL -> Boolean.toString(value != 0);
        };
    }
}
