package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Value;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells which operations on floats can make a NaN or an infinity of finite numbers, by bounding how large each value can
 * be. Many cannot, such as {@code x * 0.5 + 1}, and need no check.
 */
final class Magnitudes {
    private static final double FAILS = Double.POSITIVE_INFINITY;

    /** The most that a finite result can be, of functions that can also fail. */
    private static final Map<String, Integer> RANGES = Map.of(
            "normalize", 1, "smoothstep", 1, "tanh", 1, "acos", 4, "asin", 2, "atan2", 4, "log", 150, "log2", 150);

    private final Evaluator constants = new Evaluator(Map.of());
    private final Map<Node, Double> known = new HashMap<>();

    /** Takes an operator, a compound assignment or a call of a built-in function, whose result is of this scalar. */
    boolean canFail(Node operation, Scalar scalar) {
        double result = result(operation);
        return scalar == Scalar.F16 ? result > 65504 : !Float.isFinite((float) result);
    }

    /** Returns the most that a finite number of a value can be, in either direction. */
    private double of(Node node) {
        Double bound = known.get(node);
        if (bound == null) {
            Scalar scalar = node.type().scalar();
            double largest = scalar == Scalar.F16 ? 65504 : Float.MAX_VALUE;
            if (node.phase() == Node.Phase.CONSTANT) {
                bound = constant(node).getMax();
            } else if (node.callsBuiltIn(node.text) && RANGES.containsKey(node.text)) {
                bound = (double) RANGES.get(node.text);
            } else if (node.callsBuiltIn("sqrt")) {
                bound = Math.sqrt(of(node.last()));
            } else if (scalar == null || scalar.isFloat()) {
                bound = result(node);
            } else {
                bound = scalar == Scalar.BOOL ? 1 : Math.scalb(1.0, Byte.SIZE * (int) scalar.size());
            }
            bound = bound <= largest ? bound : largest;
            known.put(node, bound);
        }
        return bound;
    }

    /** Returns the sizes of a constant's numbers, or the widest range if it is not one. */
    private DoubleSummaryStatistics constant(Node node) {
        Value value = node.phase() == Node.Phase.CONSTANT ? constants.find(node) : null;
        return value == null
                ? new DoubleSummaryStatistics(2, 0, FAILS, FAILS)
                : value.scalars().stream()
                        .mapToDouble(part -> Math.abs(part.real()))
                        .summaryStatistics();
    }

    /** Returns the most that a result, or a step on the way to it, can be. */
    private double result(Node node) {
        Node declaration = node.declaration();
        return switch (node.kind) {
            case GROUP, MEMBER, INDEX, UNARY -> node.space().isEmpty() ? of(node.child(0)) : FAILS;
            case NAME -> declaration != null && declaration.is(Kind.LET) ? of(declaration.last()) : FAILS;
            case BINARY, ASSIGN -> operator(node.text.charAt(0), node.child(0), node.child(1));
            case CALL -> node.isConstructor() ? largest(node.arguments()) : declaration == null ? builtIn(node) : FAILS;
            default -> FAILS;
        };
    }

    private double operator(char operator, Node left, Node right) {
        boolean sums = left.type() instanceof Type.Matrix || right.type() instanceof Type.Matrix;
        return switch (operator) {
            case '+', '-' -> of(left) + of(right);
            case '*' -> of(left) * of(right) * (sums ? 4 : 1);
            case '/' ->
                constant(right).getMin() > 0 ? of(left) / constant(right).getMin() : FAILS;
            default -> constant(right).getMin() >= 1 ? of(left) : FAILS;
        };
    }

    private double builtIn(Node call) {
        List<Node> given = call.arguments();
        double largest = largest(given);
        return switch (call.text) {
            case "sin", "cos", "fract", "saturate", "sign", "step" -> 1;
            case "abs", "max", "min", "select", "transpose", "radians" -> largest;
            case "ceil", "floor", "round", "trunc" -> largest + 1;
            case "clamp" -> largest(given.subList(1, given.size()));
            case "smoothstep" -> {
                DoubleSummaryStatistics low = constant(given.getFirst());
                DoubleSummaryStatistics high = constant(given.get(1));
                yield low.getMax() < high.getMin() || high.getMax() < low.getMin() ? 1 : FAILS;
            }
            case "dot", "cross" -> 4 * of(given.getFirst()) * of(given.getLast());
            case "length", "distance" -> 16 * Math.max(largest, largest * largest);
            case "mix" -> (of(given.getFirst()) + of(given.get(1))) * (1 + of(given.getLast()));
            default -> FAILS;
        };
    }

    private double largest(List<Node> values) {
        return values.stream().mapToDouble(this::of).max().orElse(0);
    }
}
