package dev.swell.webgpu.internal.wgsl;

import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out constant and override expressions as the specification says, each once. It is for one thread. */
public final class Evaluator {
    private final Map<String, Double> overrides;
    private final Map<Node, Value> values = new HashMap<>();
    private final Map<Node, ArithmeticException> failures = new HashMap<>();

    /** Takes the values of overrides by name. Those not given keep their defaults. */
    public Evaluator(Map<String, Double> overrides) {
        this.overrides = overrides;
    }

    /** Returns the value of an expression, a constant or an override, or throws {@link ArithmeticException}. */
    public Value require(Node node) {
        Value value = values.get(node);
        if (value != null) {
            return value;
        }
        ArithmeticException failure = failures.get(node);
        if (failure != null) {
            throw failure;
        }
        try {
            value = evaluate(node);
        } catch (ArithmeticException e) {
            failures.put(node, e);
            throw e;
        }
        values.put(node, value);
        return value;
    }

    /** Returns the value, or null if there is none before the shader runs. */
    public @Nullable Value find(Node node) {
        try {
            return node.phase == Node.Phase.RUNTIME ? null : require(node);
        } catch (ArithmeticException e) {
            return null;
        }
    }

    /** Returns the value of a constant integer. */
    long integer(Node node, long otherwise) {
        Value value = node.phase == Node.Phase.CONSTANT ? find(node) : null;
        return value != null && value.type() instanceof Scalar scalar && scalar.isInteger()
                ? value.integer()
                : otherwise;
    }

    /** Returns the number in a declaration's attribute, such as {@code @binding}. */
    public long attribute(Node declaration, String name, long otherwise) {
        Node attribute = declaration.attribute(name);
        return attribute == null || attribute.children.isEmpty() ? otherwise : integer(attribute.child(0), otherwise);
    }

    private Value evaluate(Node node) {
        return switch (node.kind) {
            case LITERAL -> Literals.value(node.text);
            case GROUP -> require(node.last());
            case CONST -> require(node.last()).as(node.type);
            case OVERRIDE -> override(node);
            case NAME -> {
                // A name within its own declaration was resolved before that had a phase, so this cannot go round.
                if (node.declaration == null || node.phase == Node.Phase.RUNTIME) {
                    throw new ArithmeticException("'" + node.text + "' is not a constant");
                }
                yield require(node.declaration);
            }
            case UNARY -> Operators.unary(node.text, require(node.last()));
            case BINARY -> binary(node, require(node.child(0)));
            case MEMBER -> member(node, require(node.child(0)));
            case INDEX -> {
                Value index = require(node.last());
                Value whole = require(node.child(0));
                Value.require(index.type() instanceof Scalar scalar && scalar.isInteger(), "an index must be whole");
                yield whole.part(index.integer()).as(node.type);
            }
            case CALL -> call(node);
            default -> throw new ArithmeticException("it has no value");
        };
    }

    private Value override(Node override) {
        Double given = overrides.get(override.text);
        if (given != null && override.type instanceof Scalar scalar) {
            return scalar.isInteger() && Double.isFinite(given)
                    ? Value.of(Scalar.ABSTRACT_INT, given.longValue()).as(scalar)
                    : Value.of(Scalar.ABSTRACT_FLOAT, given.doubleValue()).convert(scalar);
        }
        if (override.last().is(Kind.NONE)) {
            throw new ArithmeticException("the override '" + override.text + "' has no value");
        }
        return require(override.last()).as(override.type);
    }

    private Value binary(Node node, Value left) {
        if (node.text.equals("&&") || node.text.equals("||")) {
            Value.require(left.type() == Scalar.BOOL && node.last().type == Scalar.BOOL, "it needs two bools");
            return left.isTrue() == node.text.equals("||") ? left : require(node.last());
        }
        return Operators.binary(node.text, left, require(node.last()), node.type);
    }

    private static Value member(Node node, Value whole) {
        if (whole.type() instanceof Type.Struct struct) {
            return whole.part(struct.members().indexOf(struct.member(node.text)));
        }
        Value.require(whole.type() instanceof Type.Vector, "it has no members");
        String letters = "xyzw".indexOf(node.text.charAt(0)) >= 0 ? "xyzw" : "rgba";
        return node.type instanceof Scalar
                ? whole.part(letters.indexOf(node.text))
                : Value.of(node.type, i -> whole.part(letters.indexOf(node.text.charAt(i))));
    }

    private Value call(Node call) {
        if (call.phase == Node.Phase.RUNTIME
                && call.arguments().stream().allMatch(a -> a.phase != Node.Phase.RUNTIME)) {
            throw new ArithmeticException("'" + call.text + "' is not a constant function");
        }
        List<Value> arguments = new ArrayList<>();
        for (Node argument : call.arguments()) {
            arguments.add(require(argument));
        }
        return call.isConstructor() ? construct(call.type, arguments) : ConstantFunctions.apply(call, arguments);
    }

    private static Value construct(Type type, List<Value> arguments) {
        if (arguments.isEmpty()) {
            return Value.zero(type);
        }
        Value first = arguments.getFirst();
        Scalar scalar = type.scalar();
        if (scalar == null || type instanceof Type.Array) {
            return composite(type, arguments);
        }
        if (arguments.size() == 1 && first.type().with(scalar).equals(type)) {
            return first.convert(scalar);
        }
        if (type instanceof Type.Matrix matrix) {
            int rows = matrix.element().rows();
            return arguments.size() == matrix.columns() * rows
                    ? Value.of(type, i -> composite(matrix.element(), arguments.subList(i * rows, (i + 1) * rows)))
                    : composite(type, arguments);
        }
        List<Value> components = new ArrayList<>();
        for (Value argument : arguments) {
            components.addAll(argument.type() instanceof Type.Vector ? argument.parts() : List.of(argument));
        }
        return components.size() == 1 ? Value.of(type, _ -> first) : composite(type, components);
    }

    private static Value composite(Type type, List<Value> parts) {
        Value.require(parts.size() == Value.length(type), "a constructor has the wrong number of parts");
        return Value.of(type, parts::get);
    }
}
