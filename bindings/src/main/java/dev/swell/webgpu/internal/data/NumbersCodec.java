package dev.swell.webgpu.internal.data;

import dev.swell.webgpu.internal.errors.Failures;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A primitive array that holds all the numbers of a vector, a matrix or an array of those, with no padding. */
final class NumbersCodec extends Codec {
    private final Class<?> primitive;
    private final NumberCodec number;

    /** Where the numbers of one element lie in it. */
    private final int[] offsets;

    NumbersCodec(Type type, Class<?> primitive, String field) {
        super(type, field);
        this.primitive = primitive;
        Type innermost = type.element();
        var places = new int[] {0};
        for (; innermost.length() > 0 && innermost.size() <= Integer.MAX_VALUE; innermost = innermost.element()) {
            long length = innermost.length();
            long stride = innermost.element().stride();
            places = Arrays.stream(places)
                    .flatMap(at -> IntStream.range(0, (int) length).map(i -> (int) (at + i * stride)))
                    .toArray();
        }
        if (!(innermost instanceof Scalar || innermost instanceof Type.Atomic)) {
            throw mismatch(field, type, primitive.arrayType(), "an array or a list of records");
        }
        number = new NumberCodec(innermost, primitive, field);
        offsets = places;
    }

    @Override
    public long sizeGiven(Object value) {
        return type instanceof Type.Array
                ? Array.getLength(value) / offsets.length * type.element().stride()
                : type.size();
    }

    @Override
    void write(byte[] bytes, int at, Object value) {
        int length = Array.getLength(value);
        requireCount(length, type.length() * offsets.length, "numbers");
        if (length % offsets.length != 0) {
            throw Failures.invalid(field, length + " numbers do not make a whole number of " + type.element());
        }
        int stride = (int) type.element().stride();
        for (int i = 0, element = at; i < length; element += stride) {
            for (int offset : offsets) {
                if (value instanceof float[] floats) {
                    number.putDouble(bytes, element + offset, floats[i++]);
                } else if (value instanceof double[] doubles) {
                    number.putDouble(bytes, element + offset, doubles[i++]);
                } else if (value instanceof int[] ints) {
                    number.putInt(bytes, element + offset, ints[i++]);
                } else {
                    number.putLong(
                            bytes,
                            element + offset,
                            value instanceof long[] longs ? longs[i++] : ((boolean[]) value)[i++] ? 1 : 0);
                }
            }
        }
    }

    @Override
    Object read(byte[] bytes, int at) {
        int length = count(bytes, at) * offsets.length;
        Object value = Array.newInstance(primitive, length);
        int stride = (int) type.element().stride();
        for (int i = 0, element = at; i < length; element += stride) {
            for (int offset : offsets) {
                if (value instanceof float[] floats) {
                    floats[i++] = (float) number.getDouble(bytes, element + offset);
                } else if (value instanceof int[] ints) {
                    ints[i++] = number.getInt(bytes, element + offset);
                } else {
                    Array.set(value, i++, number.read(bytes, element + offset));
                }
            }
        }
        return value;
    }
}
