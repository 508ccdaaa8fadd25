package dev.swell.toys.glsl;

import dev.swell.host.internal.text.Names;
import dev.swell.webgpu.internal.glsl.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions that a shader can call, its own and GLSL's, and the translation of a call. */
final class Functions {
    private static final int MOST_LISTED = 4;

    /** The overload that a call has picked, and what makes its code from its arguments. */
    record Callee(Signature signature, boolean pure, Function<List<Value>, String> code) {}

    private final Builtins builtins = new Builtins();
    private final Map<String, List<Routine>> routines = new HashMap<>();
    private final Set<String> changedGlobals = new HashSet<>();
    private final Set<String> unshaped = new HashSet<>();
    private int count;

    /** The shapes that calls have asked of channels whose shapes were not known. */
    final Map<Integer, SamplerKind> shapes = new HashMap<>();

    /** Whether calls are written as {@link WgslDialect} needs them. */
    final boolean forWgsl;

    Functions(Set<Integer> shaped, boolean forWgsl) {
        this.forWgsl = forWgsl;
        IntStream.range(0, 4).filter(i -> !shaped.contains(i)).forEach(i -> unshaped.add("iChannel" + i));
    }

    /** Returns the function that gives globals their values and then draws. */
    Routine entry(Token name) {
        Routine entry =
                new Routine(name, "swell_pixel", new Signature(Type.Opaque.VOID, List.of(), Set.of()), changedGlobals);
        entry.defined = true;
        return entry;
    }

    boolean defines(String name) {
        return routines.getOrDefault(name, List.of()).stream().anyMatch(routine -> routine.defined);
    }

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
        overloads.add(new Routine(name, "f" + count++, signature, changedGlobals));
        return overloads.getLast();
    }

    Callee find(Routine out, Token name, List<Value> arguments) {
        List<Type> types = arguments.stream().map(Value::type).toList();
        if (name.is("mainImage") && !routines.containsKey(name.text())) {
            // The site declares it ahead of every tab.
            declare(
                    name,
                    new Signature(Type.Opaque.VOID, List.of(Scalar.FLOAT.times(4), Scalar.FLOAT.times(2)), Set.of(0)));
        }
        Callee callee = overload(out, name, types);
        return callee != null ? callee : withOtherShape(out, name, arguments, types);
    }

    /** A channel that nobody has wired is taken for a cube map or a volume if the call needs that. */
    private Callee withOtherShape(Routine out, Token name, List<Value> arguments, List<Type> types) {
        for (SamplerKind shape : List.of(SamplerKind.CUBE, SamplerKind.VOLUME)) {
            for (int i = 0; i < types.size(); i++) {
                String channel = arguments.get(i).path();
                List<Type> other = new ArrayList<>(types);
                other.set(i, new Type.Sampler(shape));
                Callee callee = unshaped.contains(channel) ? overload(out, name, other) : null;
                if (callee != null) {
                    shapes.merge(
                            channel.charAt(channel.length() - 1) - '0', shape, BinaryOperator.maxBy(Enum::compareTo));
                    return callee;
                }
            }
        }
        throw name.error(missing(name.text(), types));
    }

    private @Nullable Callee overload(Routine out, Token name, List<Type> types) {
        for (Routine routine : routines.getOrDefault(name.text(), List.of())) {
            if (routine.signature.parameters().equals(types)) {
                out.calls.add(new Routine.Call(routine, name));
                return new Callee(
                        routine.signature,
                        false,
                        arguments -> plain(routine.code, arguments, forWgsl ? routine.signature.outputs() : Set.of()));
            }
        }
        for (Builtins.Builtin builtin : builtins.overloads(name.text())) {
            if (builtin.signature().parameters().equals(types)) {
                out.uses.add(name.text());
                String code = forWgsl ? Builtins.inWgsl(name.text(), builtin) : builtin.code();
                return new Callee(
                        builtin.signature(),
                        builtin.signature().outputs().isEmpty()
                                && builtin.signature().result() != Type.Opaque.VOID,
                        arguments -> code.isEmpty()
                                ? plain(name.text(), arguments, Set.of())
                                : fill(
                                        code,
                                        arguments.stream()
                                                .map(given -> out.store(name, given))
                                                .toList()));
            }
        }
        return null;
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

    private static String plain(String name, List<Value> arguments, Set<Integer> pointers) {
        return IntStream.range(0, arguments.size())
                .mapToObj(i ->
                        (pointers.contains(i) ? "&" : "") + arguments.get(i).code())
                .collect(Collectors.joining(", ", name + "(", ")"));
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
        if (overloads.isEmpty()) {
            return Names.unknown(
                    "function",
                    name,
                    Stream.concat(routines.keySet().stream(), Builtins.names().stream())
                            .toList());
        }
        return "there is no " + Signature.describe(name, types)
                + (overloads.size() <= MOST_LISTED ? "; there is " + String.join(" and ", overloads) : "");
    }
}
