package dev.swell.host.internal.glsl;

import dev.swell.internal.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The functions that a shader can call, its own and GLSL's, and the translation of a call. */
final class Functions {
    private static final int MOST_LISTED = 4;

    /** The overload that a call has picked, and what makes its code from its arguments. */
    record Callee(Signature signature, boolean pure, Function<List<Value>, String> code) {}

    private final Builtins builtins = new Builtins();
    private final Map<String, List<Routine>> routines = new HashMap<>();
    private int count;

    /** Returns the function with these parameters: a new one, or the one that a prototype announced. */
    Routine declare(Token name, Signature signature) {
        List<Routine> overloads = routines.computeIfAbsent(name.text(), _ -> new ArrayList<>());
        for (Routine earlier : overloads) {
            if (earlier.signature.equals(signature)) {
                return earlier;
            }
            if (earlier.signature.parameters().equals(signature.parameters())) {
                throw name.error(name.text() + " differs from its declaration on line "
                        + earlier.name.line().number());
            }
        }
        overloads.add(new Routine(name, "f" + count++, signature));
        return overloads.getLast();
    }

    Callee find(Routine out, Token name, List<Type> types) {
        for (Routine routine : routines.getOrDefault(name.text(), List.of())) {
            if (routine.signature.parameters().equals(types)) {
                out.calls.add(new Routine.Call(routine, name));
                return new Callee(routine.signature, false, arguments -> plain(routine.code, arguments));
            }
        }
        for (Builtins.Builtin builtin : builtins.overloads(name.text())) {
            if (builtin.signature().parameters().equals(types)) {
                out.uses.add(name.text());
                return new Callee(
                        builtin.signature(),
                        builtin.signature().outputs().isEmpty(),
                        arguments -> builtin.code().isEmpty()
                                ? plain(name.text(), arguments)
                                : fill(
                                        builtin.code(),
                                        arguments.stream()
                                                .map(given -> out.store(name, given))
                                                .toList()));
            }
        }
        throw name.error(missing(name.text(), types));
    }

    /** Outputs go through variables of their own, as GLSL says, which also lets a swizzle be one. */
    static Value call(Routine out, Token name, Callee callee, List<Value> arguments) {
        Type result = callee.signature().result();
        if (callee.pure()) {
            return out.compute(name, result, callee.code().apply(arguments))
                    .withConstant(Folding.call(name.text(), ((Type.Numeric) result).scalar(), arguments));
        }
        List<Integer> outputs = callee.signature().outputs().stream().sorted().toList();
        List<Value> passed = new ArrayList<>(arguments);
        outputs.forEach(i -> passed.set(i, out.copy(name, arguments.get(i))));
        Value value = Value.computed(result, callee.code().apply(passed));
        if (result == Type.Opaque.VOID) {
            out.emit(name, value.code() + ";");
        } else {
            value = out.copy(name, value);
        }
        outputs.forEach(i -> out.assign(name, arguments.get(i), passed.get(i)));
        return value;
    }

    private static String plain(String name, List<Value> arguments) {
        return arguments.stream().map(Value::code).collect(Collectors.joining(", ", name + "(", ")"));
    }

    private static String fill(String template, List<Value> arguments) {
        String code = template;
        for (int i = 0; i < arguments.size(); i++) {
            code = code.replace("$" + i, arguments.get(i).code());
        }
        return code;
    }

    private String missing(String name, List<Type> types) {
        List<String> overloads = Stream.concat(
                        routines.getOrDefault(name, List.of()).stream().map(routine -> routine.signature),
                        builtins.overloads(name).stream().map(Builtins.Builtin::signature))
                .map(signature -> Signature.describe(name, signature.parameters()))
                .toList();
        if (name.equals("mainImage")) {
            return "there is no 'void mainImage(out vec4 fragColor, in vec2 fragCoord)' to draw the picture";
        }
        if (overloads.isEmpty()) {
            return Names.unknown(
                    "function",
                    name,
                    Stream.concat(routines.keySet().stream(), Builtins.names().stream())
                            .toList());
        }
        boolean solid = types.size() > 1
                && types.getFirst() == Type.Opaque.SAMPLER
                && types.get(1).count() == 3;
        return "there is no " + Signature.describe(name, types)
                + (solid && Builtins.names().contains(name)
                        ? "; Swell has no cube map or volume channels"
                        : overloads.size() <= MOST_LISTED ? "; there is " + String.join(" and ", overloads) : "");
    }
}
