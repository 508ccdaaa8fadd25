package dev.swell.webgpu;

import java.util.Locale;

/**
 * A line that a shader has printed, or a fault that the checks have found in one. See {@link Debugger}.
 *
 * @param kind what it tells of
 * @param file the user's file, or the label of a shader that was given as a string
 * @param line the line there, from 1
 * @param text what was printed, or the expression at fault with its values
 * @param invocation who printed it, or one who met the fault
 * @param count how many invocations met the fault, or how many lines are left out; otherwise 1
 */
public record DebugMessage(Kind kind, String file, int line, String text, Invocation invocation, long count) {
    /** What a message tells of. */
    public enum Kind {
        /** A line of {@code debugPrintf}. */
        PRINT,
        /** More lines than are shown. It has the place and the invocation of the last that is. */
        OMITTED,
        /** An index outside its array, vector or matrix. */
        INDEX,
        /** A texel, a layer, a level or a sample outside its texture. */
        TEXEL,
        /** An integer divided by zero, or its remainder. */
        DIVISION,
        /** A NaN or an infinity, made of numbers that were neither. */
        NOT_FINITE,
        /** A {@code debugAssert} whose condition is false. */
        ASSERTION,
        /** A stage that runs without its checks or its lines, and why. Its invocation means nothing. */
        UNCHECKED
    }

    /** What one run of an entry point is. */
    public enum Unit {
        /** A pixel at x and y, from the top left of its target. */
        PIXEL,
        /** A thread at its {@code global_invocation_id}. */
        THREAD,
        /** A vertex, with its index as x and its instance as y. */
        VERTEX
    }

    /**
     * One run of an entry point.
     *
     * @param unit what it is
     * @param x its first coordinate
     * @param y its second
     * @param z its third, or 0
     */
    public record Invocation(Unit unit, int x, int y, int z) {
        /** {@return words such as "pixel (3, 4)"} */
        @Override
        public String toString() {
            return switch (unit) {
                case PIXEL -> "pixel (" + x + ", " + y + ")";
                case THREAD -> "thread (" + x + ", " + y + ", " + z + ")";
                case VERTEX -> "vertex " + x + " of instance " + y;
            };
        }
    }

    /** {@return the message as standard error gets it, beginning with {@code file:line}} */
    @Override
    public String toString() {
        String place = file + ":" + line + ": ";
        return switch (kind) {
            case PRINT -> place + invocation + ": " + text;
            case OMITTED, UNCHECKED -> place + text;
            default ->
                place + text + "; at " + invocation
                        + (count > 1 ? String.format(Locale.ROOT, " and %,d more", count - 1) : "");
        };
    }
}
