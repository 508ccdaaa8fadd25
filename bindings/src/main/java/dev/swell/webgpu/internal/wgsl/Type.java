package dev.swell.webgpu.internal.wgsl;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A type of WGSL, with its layout in memory. {@code toString} spells it as a shader would. */
public sealed interface Type {
    /** Sizes stop here, so that sums and products of them cannot overflow. */
    long HUGE = 1L << 40;

    /** Returns the size in bytes. An array of no fixed length counts one element. */
    default long size() {
        return 0;
    }

    default long alignment() {
        return 1;
    }

    /** Returns the distance between two of these in an array. */
    default long stride() {
        return roundUp(size(), alignment());
    }

    /** Returns how many components, columns or elements there are, or 0 if that is not fixed. */
    default long length() {
        return 0;
    }

    /** Returns the scalar that a scalar, vector, matrix or array is made of, and otherwise null. */
    default @Nullable Scalar scalar() {
        return null;
    }

    /** Returns the type of the same shape, made of another scalar. */
    default Type with(Scalar scalar) {
        return this;
    }

    /** Returns what indexing gives. */
    default Type element() {
        return Unknown.TYPE;
    }

    default boolean isKnown() {
        return this != Unknown.TYPE;
    }

    default boolean isAbstract() {
        return scalar() == Scalar.ABSTRACT_INT || scalar() == Scalar.ABSTRACT_FLOAT;
    }

    /** Returns the type that a variable of this one gets. */
    default Type concrete() {
        return isAbstract() ? with(scalar() == Scalar.ABSTRACT_INT ? Scalar.I32 : Scalar.F32) : this;
    }

    static long roundUp(long size, long multiple) {
        return Math.min(HUGE, Math.ceilDiv(size, multiple) * multiple);
    }

    /** The type of what is invalid, undeclared or has no value. */
    enum Unknown implements Type {
        TYPE;

        @Override
        public String toString() {
            return "unknown";
        }
    }

    enum Scalar implements Type {
        BOOL("bool", 4, ""),
        ABSTRACT_INT("an abstract integer", 8, ""),
        ABSTRACT_FLOAT("an abstract float", 8, ""),
        I32("i32", 4, "i"),
        U32("u32", 4, "u"),
        F32("f32", 4, "f"),
        F16("f16", 2, "h"),
        I64("i64", 8, "li"),
        U64("u64", 8, "lu"),
        F64("f64", 8, "lf");

        final String suffix;
        private final String spelling;
        private final int bytes;

        Scalar(String spelling, int bytes, String suffix) {
            this.spelling = spelling;
            this.bytes = bytes;
            this.suffix = suffix;
        }

        public boolean isFloat() {
            return this == ABSTRACT_FLOAT || this == F32 || this == F16 || this == F64;
        }

        public boolean isInteger() {
            return this != BOOL && !isFloat();
        }

        /** Tells whether a value converts to {@code other} without being asked. */
        boolean converts(Scalar other) {
            return this == other
                    || (this == ABSTRACT_INT && other != BOOL)
                    || (this == ABSTRACT_FLOAT && other.isFloat());
        }

        @Override
        public long size() {
            return bytes;
        }

        @Override
        public long alignment() {
            return bytes;
        }

        @Override
        public Scalar scalar() {
            return this;
        }

        @Override
        public Type with(Scalar scalar) {
            return scalar;
        }

        @Override
        public String toString() {
            return spelling;
        }
    }

    record Vector(int rows, Scalar element) implements Type {
        @Override
        public long length() {
            return rows;
        }

        @Override
        public long size() {
            return rows * element.size();
        }

        @Override
        public long alignment() {
            return (rows == 3 ? 4 : rows) * element.size();
        }

        @Override
        public Scalar scalar() {
            return element;
        }

        @Override
        public Vector with(Scalar scalar) {
            return new Vector(rows, scalar);
        }

        @Override
        public String toString() {
            return "vec" + rows + (isAbstract() ? "" : "<" + element + ">");
        }
    }

    /** Its element is a column. */
    record Matrix(int columns, Vector element) implements Type {
        @Override
        public long length() {
            return columns;
        }

        @Override
        public long size() {
            return columns * alignment();
        }

        @Override
        public long alignment() {
            return element.alignment();
        }

        @Override
        public Scalar scalar() {
            return element.scalar();
        }

        @Override
        public Type with(Scalar scalar) {
            return new Matrix(columns, element.with(scalar));
        }

        @Override
        public String toString() {
            return "mat" + columns + "x" + element.length() + (isAbstract() ? "" : "<" + scalar() + ">");
        }
    }

    /**
     * An array.
     *
     * @param length 0 unless it is a constant
     * @param lengthExpression null unless overrides decide the length, or it makes no sense
     */
    record Array(Type element, long length, @Nullable Node lengthExpression) implements Type {
        @Override
        public long size() {
            return (long) Math.min(HUGE, (double) element.stride() * Math.max(1, length));
        }

        @Override
        public long alignment() {
            return element.alignment();
        }

        @Override
        public @Nullable Scalar scalar() {
            return element.scalar();
        }

        @Override
        public Type with(Scalar scalar) {
            return new Array(element.with(scalar), length, lengthExpression);
        }

        @Override
        public String toString() {
            return isAbstract() ? "array" : "array<" + element + (length > 0 ? ", " + length : "") + ">";
        }
    }

    record Atomic(Scalar value) implements Type {
        @Override
        public long size() {
            return value.size();
        }

        @Override
        public long alignment() {
            return value.size();
        }

        @Override
        public String toString() {
            return "atomic<" + value + ">";
        }
    }

    record Pointer(String space, Type target) implements Type {
        @Override
        public String toString() {
            return "ptr<" + space + ", " + target + ">";
        }
    }

    /** A texture, a sampler or the like, with the scalar that reading it gives. */
    record Handle(String name, Scalar texel) implements Type {
        @Override
        public String toString() {
            return name;
        }
    }

    /** A member of a struct. The results of built-in functions have members with no declaration. */
    record Member(
            String name, Type type, long offset, @Nullable Node declaration) {}

    /** Two are the same only if they come from one declaration. */
    final class Struct implements Type {
        private final String name;
        private final Map<String, Member> byName = new LinkedHashMap<>();
        private final List<Member> members = new ArrayList<>();
        private long end;
        private long alignment = 1;

        public Struct(String name) {
            this.name = name;
        }

        public void add(String member, Type type, long size, long memberAlignment, @Nullable Node declaration) {
            members.add(new Member(member, type, roundUp(end, memberAlignment), declaration));
            byName.put(member, members.getLast());
            end = members.getLast().offset() + size;
            alignment = Math.max(alignment, memberAlignment);
        }

        public List<Member> members() {
            return members;
        }

        public @Nullable Member member(String member) {
            return byName.get(member);
        }

        /** Tells whether this is the result of a built-in function, which a shader cannot name. */
        public boolean isBuiltIn() {
            return name.startsWith("__");
        }

        @Override
        public long size() {
            return roundUp(end, alignment);
        }

        @Override
        public long alignment() {
            return alignment;
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
