package dev.swell.toys.glsl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A type of GLSL. Its string is the name that a user knows it by. */
sealed interface Type {
    Numeric FLOAT = new Numeric(Scalar.FLOAT, 1, 1);
    Numeric INT = new Numeric(Scalar.INT, 1, 1);
    Numeric BOOL = new Numeric(Scalar.BOOL, 1, 1);
    Map<String, Type> BUILT_IN = builtIn();

    /** Returns its name in the translation. */
    String code();

    /** Returns how many numbers a value holds. */
    long count();

    /** Returns how many of a value's numbers are in arrays, which a driver cannot always take apart into registers. */
    static long numbersInArrays(Type type) {
        return switch (type) {
            case Array _ -> type.count();
            case Struct struct ->
                struct.members().stream().mapToLong(Type::numbersInArrays).sum();
            default -> 0;
        };
    }

    /** A scalar, a vector (which has one column) or a matrix. */
    record Numeric(Scalar scalar, int columns, int rows) implements Type {
        boolean isMatrix() {
            return columns > 1;
        }

        Numeric column() {
            return scalar.times(rows);
        }

        @Override
        public String code() {
            return isMatrix()
                    ? "mat" + columns + (columns == rows ? "" : "x" + rows)
                    : rows > 1 ? scalar.prefix + "vec" + rows : scalar.toString();
        }

        @Override
        public long count() {
            return (long) columns * rows;
        }

        @Override
        public String toString() {
            return code();
        }
    }

    /** An array, whose length is 0 until an initial value tells it. */
    record Array(Type element, int length) implements Type {
        @Override
        public String code() {
            return element.code() + "[" + length + "]";
        }

        @Override
        public long count() {
            return element.count() * length;
        }

        @Override
        public String toString() {
            return element + "[" + (length == 0 ? "" : length) + "]";
        }
    }

    /** A struct, whose members are numbered in the translation. */
    record Struct(String code, String name, List<String> names, List<Type> members, long count, int depth)
            implements Type {
        String member(int index) {
            return code + "m" + index;
        }

        /** The front end lays out every struct as std140, which changes an array's type and rules out two-row matrices. */
        static boolean pads(Type member) {
            return member instanceof Array
                    || (member instanceof Numeric matrix && matrix.isMatrix() && matrix.rows() == 2);
        }

        /** Returns a member's declaration, with a two-row matrix as an array of its columns. */
        static String declaration(Type member, String name) {
            return switch (member) {
                case Array array -> declaration(array.element(), name + "[" + array.length() + "]");
                case Numeric matrix when pads(matrix) -> "vec2 " + name + "[" + matrix.columns() + "];";
                default -> member.code() + " " + name + ";";
            };
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** Translated as the number of a channel, so that it can be passed about like any value. */
    record Sampler(SamplerKind kind) implements Handle {

        @Override
        public String toString() {
            return "sampler" + kind.suffix();
        }
    }

    /** A sampler that GLSL has and no channel can be, which a shader may declare all the same. */
    record Unfed(String name) implements Handle {
        @Override
        public String toString() {
            return name;
        }
    }

    /** Any sampler, which is written as a number. */
    sealed interface Handle extends Type {
        @Override
        default String code() {
            return "int";
        }

        @Override
        default long count() {
            return 1;
        }
    }

    /** What a function returns that returns nothing. */
    enum Opaque implements Type {
        VOID;

        @Override
        public String code() {
            return "void";
        }

        @Override
        public long count() {
            return 1;
        }

        @Override
        public String toString() {
            return code();
        }
    }

    private static Map<String, Type> builtIn() {
        Map<String, Type> types = new HashMap<>(Map.of("void", Opaque.VOID));
        for (SamplerKind kind : SamplerKind.values()) {
            types.put(new Sampler(kind).toString(), new Sampler(kind));
        }
        for (String shape : List.of("2D", "3D", "Cube", "2DArray")) {
            for (String name :
                    List.of("isampler" + shape, "usampler" + shape, "sampler" + shape, "sampler" + shape + "Shadow")) {
                types.putIfAbsent(name, new Unfed(name));
            }
        }
        for (int rows = 1; rows <= 4; rows++) {
            for (Scalar scalar : Scalar.values()) {
                types.put(scalar.times(rows).code(), scalar.times(rows));
            }
            for (int columns = 2; rows > 1 && columns <= 4; columns++) {
                Numeric matrix = new Numeric(Scalar.FLOAT, columns, rows);
                types.put(matrix.code(), matrix);
                types.put("mat" + columns + "x" + rows, matrix);
            }
        }
        return Map.copyOf(types);
    }
}
