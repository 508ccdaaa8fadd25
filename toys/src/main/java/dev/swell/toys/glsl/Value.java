package dev.swell.toys.glsl;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A translated expression. Its code has no side effects: those have been written as statements already.
 *
 * @param padded whether it is a struct's member that is laid out unlike its type, and so is read and written by parts
 * @param constant its numbers in order, if they are known now; otherwise empty
 * @param swizzle what it picks from which vector, if it picks several components
 */
record Value(
        Type type,
        String path,
        Access access,
        boolean padded,
        List<Double> constant,
        @Nullable Swizzle swizzle) {
    private static final String LETTERS = "xyzw";

    enum Access {
        /** Worked out wherever the code is put, from variables that may have changed by then. */
        COMPUTED,
        /** A variable, or part of one, that will not change. */
        FIXED,
        /** A variable, or part of one, that may be assigned to. */
        WRITABLE
    }

    record Swizzle(Value vector, List<Integer> picks) {}

    static Value of(Type type, String code, Access access) {
        return new Value(type, code, access, false, List.of(), null);
    }

    static Value computed(Type type, String code) {
        return of(type, code, Access.COMPUTED);
    }

    String code() {
        return padded
                ? IntStream.range(0, parts())
                        .mapToObj(i -> part(i).code())
                        .collect(Collectors.joining(", ", type.code() + "(", ")"))
                : path;
    }

    /** Returns the code of the variable that this is, or is a part of. */
    String variable() {
        int end = 0;
        while (end < path.length() && path.charAt(end) != '[' && path.charAt(end) != '.') {
            end++;
        }
        return path.substring(0, end);
    }

    Value withConstant(List<Double> components) {
        return new Value(type, path, access, padded, components, swizzle);
    }

    Value withAccess(Access other) {
        return new Value(type, path, other, padded, constant, swizzle);
    }

    /** Tells whether the code names a place in memory, and so costs nothing to repeat. */
    boolean isStored() {
        return access != Access.COMPUTED && swizzle == null;
    }

    /** Returns components of a vector. */
    Value pick(List<Integer> picks) {
        if (swizzle != null) {
            return swizzle.vector()
                    .withAccess(access)
                    .pick(picks.stream().map(swizzle.picks()::get).toList());
        }
        StringBuilder letters = new StringBuilder();
        picks.forEach(pick -> letters.append(LETTERS.charAt(pick)));
        return new Value(
                ((Type.Numeric) type).scalar().times(picks.size()),
                // The front end cannot find .x in a matrix's column.
                picks.size() > 1 ? path + "." + letters : path + picks,
                access,
                false,
                constant.isEmpty()
                        ? constant
                        : picks.stream().map(constant::get).toList(),
                picks.size() > 1 ? new Swizzle(this, picks) : null);
    }

    /** Returns how many components, columns, elements or members it has. */
    int parts() {
        return switch (type) {
            case Type.Numeric numeric ->
                numeric.isMatrix() ? numeric.columns() : numeric.rows() > 1 ? numeric.rows() : 0;
            case Type.Array array -> array.length();
            case Type.Struct struct -> struct.members().size();
            case Type.Opaque _, Type.Handle _ -> 0;
        };
    }

    Value part(int index) {
        if (type instanceof Type.Struct struct) {
            Type member = struct.members().get(index);
            long start = struct.members().stream()
                    .limit(index)
                    .mapToLong(Type::count)
                    .sum();
            return new Value(
                    member,
                    path + "." + struct.member(index),
                    access,
                    Type.Struct.pads(member),
                    slice(start, member),
                    null);
        }
        if (type instanceof Type.Numeric vector && !vector.isMatrix()) {
            return pick(List.of(index));
        }
        Value element = element(String.valueOf(index));
        return element.withConstant(slice(index * element.type.count(), element.type));
    }

    /** Returns the components of a part, if they are known. */
    List<Double> slice(long start, Type part) {
        return constant.isEmpty() ? constant : constant.subList((int) start, (int) (start + part.count()));
    }

    /** Indexes a stored array, matrix or vector. */
    Value element(String index) {
        Type element = type instanceof Type.Numeric whole
                ? whole.scalar().times(whole.isMatrix() ? whole.rows() : 1)
                : ((Type.Array) type).element();
        return new Value(
                element, path + "[" + index + "]", access, padded && Type.Struct.pads(element), List.of(), null);
    }

    /** Returns all its numbers, one by one. */
    List<Value> scalars() {
        return parts() == 0
                ? List.of(this)
                : IntStream.range(0, parts())
                        .boxed()
                        .flatMap(index -> part(index).scalars().stream())
                        .toList();
    }
}
