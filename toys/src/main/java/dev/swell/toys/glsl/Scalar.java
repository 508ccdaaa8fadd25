package dev.swell.toys.glsl;

import java.util.Locale;

/** The types of a number. */
enum Scalar {
    FLOAT(""),
    INT("i"),
    UINT("u"),
    BOOL("b");

    /** What the name of a vector of them starts with. */
    final String prefix;

    Scalar(String prefix) {
        this.prefix = prefix;
    }

    /** Returns the type of one alone, or of a vector of 2 to 4. */
    Type.Numeric times(int size) {
        return new Type.Numeric(this, 1, size);
    }

    boolean isInteger() {
        return this == INT || this == UINT;
    }

    /** Rounds or wraps a value to one that this type can hold. */
    double hold(double value) {
        return switch (this) {
            case FLOAT -> (float) value;
            case INT -> (int) (long) value;
            case UINT -> (double) ((long) value & 0xffffffffL);
            case BOOL -> value != 0 ? 1 : 0;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
