package dev.swell.host.internal;

import java.util.Map;

/** Where WGSL puts the parts of a type in a buffer. */
public sealed interface Layout {
    /** Returns the size in bytes; that of one element for an array of no fixed length. */
    long size();

    /** Returns the alignment in bytes. */
    int alignment();

    /** A scalar, vector or matrix of 32-bit components. */
    record Numeric(boolean integer, int columns, int rows) implements Layout {
        @Override
        public long size() {
            return columns == 1 ? 4L * rows : (long) columns * alignment();
        }

        @Override
        public int alignment() {
            return rows == 3 ? 16 : 4 * rows;
        }
    }

    /** An array, whose length is 0 if it is not fixed. */
    record Array(Layout element, int length) implements Layout {
        /** Returns the distance between elements. */
        public long stride() {
            return roundUp(element.size(), element.alignment());
        }

        @Override
        public long size() {
            return Math.multiplyExact(stride(), Math.max(1, length));
        }

        @Override
        public int alignment() {
            return element.alignment();
        }
    }

    /** A struct. */
    record Struct(Map<String, Member> members, long size, int alignment) implements Layout {}

    /** A struct's member. */
    record Member(long offset, Layout layout) {}

    /** Tells whether this is an array whose length the host decides. */
    default boolean isOpen() {
        return this instanceof Array array && array.length() == 0;
    }

    /** Rounds up to a multiple. */
    static long roundUp(long value, long multiple) {
        return Math.multiplyExact(Math.ceilDiv(value, multiple), multiple);
    }
}
