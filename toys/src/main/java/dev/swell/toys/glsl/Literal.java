package dev.swell.toys.glsl;

import dev.swell.webgpu.internal.glsl.Token;
import java.util.regex.Pattern;

/** A number as it is written in source. */
record Literal(Scalar scalar, double value) {
    private static final Pattern DECIMAL =
            Pattern.compile("(?=.*[.eE])(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?[fF]?");

    static Literal of(Token token) {
        if (DECIMAL.matcher(token.text()).matches()) {
            return new Literal(Scalar.FLOAT, Math.min(Float.parseFloat(token.text()), Float.MAX_VALUE));
        }
        long value = token.integer().orElseThrow(() -> token.error("'" + token.text() + "' is not a number"));
        Scalar scalar = token.isUnsigned() ? Scalar.UINT : Scalar.INT;
        return new Literal(scalar, scalar.hold((double) value));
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
