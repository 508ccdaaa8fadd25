package dev.swell.host.internal.inspect;

import dev.swell.host.internal.Resource;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.GpuBuffer;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** A buffer as one long list of its scalars and vectors, each under the name that a shader would give it. */
public record Fields(GpuBuffer buffer, DataLayout layout) {
    /**
     * A scalar, a vector or a matrix's column.
     *
     * @param path what follows the buffer's name, such as {@code [3].place}
     */
    public record Field(String path, long offset, DataLayout layout) {
        /** Returns itself, or a vector's components. */
        List<Field> scalars() {
            if (layout.kind() == DataLayout.Kind.SCALAR) {
                return List.of(this);
            }
            return LongStream.range(0, layout.length())
                    .mapToObj(i -> new Field(
                            path + "." + "xyzw".charAt((int) i), offset + i * layout.stride(), layout.element()))
                    .toList();
        }

        /** Reads a scalar from bytes in which its offset counts from {@code base}. */
        Number read(MemorySegment bytes, long base) {
            MemorySegment own = bytes.asSlice(base + offset, layout.size());
            if (layout.isInteger()) {
                return layout.unpack(own, Long.class);
            }
            return layout.unpack(own, Float.class);
        }
    }

    /** A field's path, and the numbers in it. */
    public record Value(String path, List<Number> numbers) {}

    public boolean isArray() {
        return layout.kind() == DataLayout.Kind.ARRAY;
    }

    /** Returns an array's length. Any other buffer counts its fields. */
    public int elements() {
        return (int)
                (Resource.isOpen(layout)
                        ? buffer.size() / layout.stride()
                        : isArray() ? layout.length() : count(layout));
    }

    public int fieldsPerElement() {
        return isArray() ? (int) count(layout.element()) : 1;
    }

    public int count() {
        return elements() * fieldsPerElement();
    }

    private static long count(DataLayout type) {
        return switch (type.kind()) {
            case SCALAR, VECTOR -> 1;
            case MATRIX, ARRAY -> type.length() * count(type.element());
            case STRUCT ->
                type.members().stream()
                        .mapToLong(member -> count(member.layout()))
                        .sum();
        };
    }

    Field field(long index) {
        return within(new Field("", 0, layout), index);
    }

    private static Field within(Field whole, long index) {
        DataLayout type = whole.layout();
        if (type.kind() == DataLayout.Kind.MATRIX || type.kind() == DataLayout.Kind.ARRAY) {
            long each = count(type.element());
            long element = index / each;
            Field part = new Field(
                    whole.path() + "[" + element + "]", whole.offset() + element * type.stride(), type.element());
            return within(part, index % each);
        }
        long left = index;
        for (DataLayout.Member member : type.members()) {
            long own = count(member.layout());
            if (left < own) {
                return within(
                        new Field(
                                whole.path() + "." + member.name(), whole.offset() + member.offset(), member.layout()),
                        left);
            }
            left -= own;
        }
        return whole;
    }

    /** Reads up to so many fields from one that it has, and waits for the GPU. */
    public List<Value> read(int first, int most) {
        List<Field> fields = LongStream.range(first, Math.min((long) first + most, count()))
                .mapToObj(this::field)
                .toList();
        long start = fields.getFirst().offset();
        MemorySegment bytes = MemorySegment.ofArray(
                new byte
                        [(int) (fields.getLast().offset()
                                + fields.getLast().layout().size()
                                - start)]);
        buffer.read(start, bytes);
        List<Value> values = new ArrayList<>();
        for (Field field : fields) {
            values.add(new Value(
                    field.path(),
                    field.scalars().stream()
                            .map(scalar -> scalar.read(bytes, -start))
                            .toList()));
        }
        return values;
    }
}
