package dev.swell.webgpu.internal.data;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes an entry point that calls a function with the values in one buffer, and stores its result after them. */
public final class Caller {
    /** The name of the entry point. */
    public static final String ENTRY_POINT = "swell_caller";

    /** The name of the buffer. Its struct has a member for each parameter, and then one for the result. */
    public static final String VALUES = "swell_call";

    /** A buffer cannot hold a bool, so a struct that has one gets a twin with a u32 in its place. */
    private final Map<String, String> twins = new LinkedHashMap<>();

    private Caller() {}

    /**
     * Returns the WGSL to add to the function's module.
     *
     * @param binding a number that is free in group 0
     * @throws SourceException if Java's values cannot stand for the function's
     */
    public static String write(Node function, int binding) {
        if (function.isEntryPoint()) {
            throw new SourceException(function, "an entry point cannot be called; move its work into a function");
        }
        return new Caller().code(function, binding);
    }

    private String code(Node function, int binding) {
        var members = new StringBuilder();
        var globals = new StringBuilder();
        var body = new StringBuilder();
        List<String> arguments = new ArrayList<>();
        String result = "";
        Type resultType = function.result().type();
        for (Node parameter : function.parameters()) {
            String name = "swell_value" + arguments.size();
            String space = parameter.type() instanceof Type.Pointer pointer ? pointer.space() : "";
            Type type = parameter.type() instanceof Type.Pointer pointer ? pointer.target() : parameter.type();
            if (!space.matches("|function|private") || !isData(type)) {
                throw new SourceException(
                        parameter,
                        "Java has no value for this parameter; append a function that passes it, and call that one");
            }
            members.append("%s: %s, ".formatted(name, stored(type)));
            (space.equals("private") ? globals.append("var<private> ") : body.append("var "))
                    .append("%s: %s;\n".formatted(name, type));
            body.append(copy(name, VALUES + "." + name, type, Scalar.BOOL, 0));
            arguments.add(space.isEmpty() ? name : "&" + name);
            if (!space.isEmpty() && !resultType.isKnown()) {
                result = name;
                resultType = type;
            }
        }
        if (!isData(resultType)) {
            throw new SourceException(function, "this function gives no result, and changes nothing through a pointer");
        }
        body.append(result.isEmpty() ? "var swell_result = " : "")
                .append("%s(%s);\n".formatted(function.text, String.join(", ", arguments)))
                .append(copy(
                        VALUES + ".result", result.isEmpty() ? "swell_result" : result, resultType, Scalar.U32, 0));
        members.append("result: ").append(stored(resultType));
        return """
                struct SwellCall { %s }
                @group(0) @binding(%s) var<storage, read_write> %s: SwellCall;
                @compute @workgroup_size(1) fn %s() {
                %s}
                """.formatted(members, binding, VALUES, ENTRY_POINT, body) + globals + String.join("", twins.values());
    }

    private static boolean isData(Type type) {
        return switch (type) {
            case Type.Array array -> array.length() > 0 && isData(array.element());
            case Type.Struct struct -> struct.members().stream().allMatch(member -> isData(member.type()));
            default -> type.scalar() != null;
        };
    }

    private static boolean hasBool(Type type) {
        return switch (type) {
            case Type.Array array -> hasBool(array.element());
            case Type.Struct struct -> struct.members().stream().anyMatch(member -> hasBool(member.type()));
            default -> type.scalar() == Scalar.BOOL;
        };
    }

    /** Spells the type that holds a value in the buffer. */
    private String stored(Type type) {
        if (!hasBool(type)) {
            return type.toString();
        } else if (type instanceof Type.Array array) {
            return "array<%s, %s>".formatted(stored(array.element()), array.length());
        } else if (type instanceof Type.Struct struct) {
            String name = "swell_" + struct;
            String members = struct.members().stream()
                    .map(member -> member.name() + ": " + stored(member.type()))
                    .collect(Collectors.joining(", "));
            twins.put(name, "struct %s { %s }\n".formatted(name, members));
            return name;
        }
        return type.with(Scalar.U32).toString();
    }

    /** Writes an assignment that turns each bool of a type, or the u32 that stands for it, into {@code truth}. */
    private static String copy(String to, String from, Type type, Scalar truth, int depth) {
        if (!hasBool(type)) {
            return "%s = %s;\n".formatted(to, from);
        } else if (type instanceof Type.Array array) {
            String index = "[i" + depth + "]";
            return "for (var i%1$s = 0; i%1$s < %2$s; i%1$s++) { %3$s }\n"
                    .formatted(
                            depth, array.length(), copy(to + index, from + index, array.element(), truth, depth + 1));
        } else if (type instanceof Type.Struct struct) {
            return struct.members().stream()
                    .map(part -> copy(to + "." + part.name(), from + "." + part.name(), part.type(), truth, depth))
                    .collect(Collectors.joining());
        }
        return "%s = %s(%s);\n".formatted(to, type.with(truth), from);
    }
}
