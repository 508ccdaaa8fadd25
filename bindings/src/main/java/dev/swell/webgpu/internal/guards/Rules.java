package dev.swell.webgpu.internal.guards;

import dev.swell.webgpu.internal.errors.Failures;

/** The numeric checks that many calls share. Each failure names the subject, the field and the rule. */
public final class Rules {
    private Rules() {}

    public static int atLeast(Object subject, String field, int value, int least) {
        return (int) atLeast(subject, field, (long) value, least);
    }

    public static long atLeast(Object subject, String field, long value, long least) {
        if (value < least) {
            throw Failures.invalid(subject, field + " " + value + " is less than " + least);
        }
        return value;
    }

    public static void multiple(Object subject, String field, long value, long unit) {
        if (value % unit != 0) {
            throw Failures.invalid(subject, field + " " + value + " is not a multiple of " + unit);
        }
    }

    /** Checks that {@code count} items from {@code first} lie among {@code total}, without overflow. */
    public static void range(Object subject, String items, long first, long count, long total) {
        if ((first | count) < 0 || count > total - first) {
            throw Failures.invalid(subject, count + " " + items + " from " + first + " do not fit in " + total);
        }
    }

    public static int arrayLength(Object subject, long elements) {
        if (elements > Integer.MAX_VALUE - 8) {
            throw Failures.invalid(subject, elements + " elements do not fit in an array; use a MemorySegment");
        }
        return (int) elements;
    }

    public static long roundUp(long value, long unit) {
        return Math.ceilDiv(value, unit) * unit;
    }
}
