package dev.swell.webgpu;

/** The numeric checks that many calls share. Each failure names the subject, the field and the rule. */
final class Rules {
    private Rules() {}

    static int atLeast(Object subject, String field, int value, int least) {
        return (int) atLeast(subject, field, (long) value, least);
    }

    static long atLeast(Object subject, String field, long value, long least) {
        if (value < least) {
            throw new ValidationException(subject, field + " " + value + " is less than " + least);
        }
        return value;
    }

    static void multiple(Object subject, String field, long value, long unit) {
        if (value % unit != 0) {
            throw new ValidationException(subject, field + " " + value + " is not a multiple of " + unit);
        }
    }

    /** Checks that {@code count} items from {@code first} lie among {@code total}, without overflow. */
    static void range(Object subject, String items, long first, long count, long total) {
        if ((first | count) < 0 || count > total - first) {
            throw new ValidationException(subject, count + " " + items + " from " + first + " do not fit in " + total);
        }
    }

    static void withinLimit(Object subject, String field, long value, Gpu gpu, Limit limit) {
        atLeast(subject, field, value, 0);
        if (value > gpu.limit(limit)) {
            throw new ValidationException(
                    subject, field + " " + value + " is over the limit " + limit.field + " of " + gpu.limit(limit));
        }
    }

    static void feature(Object subject, String action, Gpu gpu, Feature feature) {
        if (!gpu.features().contains(feature)) {
            throw new ValidationException(subject, action + " needs a device opened with the feature " + feature);
        }
    }

    static int arrayLength(Object subject, long elements) {
        if (elements > Integer.MAX_VALUE - 8) {
            throw new ValidationException(subject, elements + " elements do not fit in an array; use a MemorySegment");
        }
        return (int) elements;
    }

    static long roundUp(long value, long unit) {
        return Math.ceilDiv(value, unit) * unit;
    }
}
