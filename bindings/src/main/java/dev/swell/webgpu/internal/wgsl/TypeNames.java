package dev.swell.webgpu.internal.wgsl;

import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The types that WGSL predeclares. */
public final class TypeNames {
    /** Those that are whole with no template list. */
    private static final Map<String, Type> PLAIN = new HashMap<>();

    /** Vectors and matrices whose scalar is still to be given. */
    private static final Map<String, Type> SHAPES = new HashMap<>();

    static {
        for (int rows = 2; rows <= 4; rows++) {
            var column = new Type.Vector(rows, Scalar.ABSTRACT_INT);
            SHAPES.put(column.toString(), column);
            for (int columns = 2; columns <= 4; columns++) {
                var matrix = new Type.Matrix(columns, column.with(Scalar.ABSTRACT_FLOAT));
                SHAPES.put(matrix.toString(), matrix);
            }
        }
        for (Scalar scalar : Scalar.values()) {
            PLAIN.put(scalar.toString(), scalar);
            for (Map.Entry<String, Type> shape : SHAPES.entrySet()) {
                if (scalar.suffix.length() == 1 && (scalar.isFloat() || shape.getValue() instanceof Type.Vector)) {
                    PLAIN.put(
                            shape.getKey().concat(scalar.suffix),
                            shape.getValue().with(scalar));
                }
            }
        }
    }

    private TypeNames() {}

    /** Tells whether a word names a type that has a constructor. */
    public static boolean isType(String word) {
        return PLAIN.containsKey(word) || SHAPES.containsKey(word) || word.equals("array");
    }

    static boolean takesTemplate(String word) {
        return switch (word) {
            case "var", "array", "atomic", "ptr", "bitcast", "binding_array" -> true;
            case "acceleration_structure", "ray_query" -> true;
            case "buffer", "bufferView", "bufferArrayView", "texel_buffer" -> true;
            default ->
                SHAPES.containsKey(word)
                        || (word.startsWith("texture_")
                                && word.matches("texture_(storage_|multisampled_)?([123]d|cube)(_array)?"));
        };
    }

    /** Tells whether an argument in a name's template list is a fixed word, such as {@code storage}. */
    static boolean isWord(Node name, int argument) {
        return name.text.equals("ptr") ? argument != 1 : name.text.startsWith("texture_storage");
    }

    /** Returns the type of a predeclared name whose template list is resolved. With no list, a shape is abstract. */
    static Type of(Node name, Evaluator constants) {
        List<Node> list = name.children;
        Type first = list.isEmpty() ? Type.Unknown.TYPE : list.getFirst().type;
        Type shape = SHAPES.get(name.text);
        if (shape != null) {
            return list.isEmpty() ? shape : first instanceof Scalar scalar ? shape.with(scalar) : Type.Unknown.TYPE;
        }
        return switch (name.text) {
            case "atomic" -> first instanceof Scalar scalar ? new Type.Atomic(scalar) : Type.Unknown.TYPE;
            case "ptr" -> list.size() < 2 ? Type.Unknown.TYPE : new Type.Pointer(list.get(0).text, list.get(1).type);
            case "array", "binding_array" -> {
                long length = list.size() < 2 ? 0 : Math.max(0, constants.integer(list.get(1), 0));
                yield list.isEmpty()
                        ? Type.Unknown.TYPE
                        : new Type.Array(first, length, list.size() > 1 && length == 0 ? list.get(1) : null);
            }
            case "sampler", "sampler_comparison", "acceleration_structure", "ray_query" ->
                new Type.Handle(name.text, Scalar.F32);
            default ->
                name.text.startsWith("texture_") ? texture(name) : PLAIN.getOrDefault(name.text, Type.Unknown.TYPE);
        };
    }

    private static Type texture(Node name) {
        if (name.children.isEmpty()) {
            return new Type.Handle(name.text, Scalar.F32);
        }
        Node first = name.child(0);
        if (first.type instanceof Scalar texel) {
            return new Type.Handle(name.text + "<" + texel + ">", texel);
        }
        Scalar texel = first.text.endsWith("uint") ? Scalar.U32 : first.text.endsWith("sint") ? Scalar.I32 : Scalar.F32;
        return new Type.Handle(name.text + "<" + first.text + ", " + name.last().text + ">", texel);
    }
}
