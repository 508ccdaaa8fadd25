package dev.swell.toys.glsl;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * Works out constant expressions, for the lengths of arrays and the labels of cases. A constant is a list
 * of components, and an empty list stands for a value that is not known.
 */
final class Folding {
    private static final Map<String, DoubleUnaryOperator> OF_ONE = Map.of(
            "abs", Math::abs,
            "floor", Math::floor,
            "ceil", Math::ceil,
            "round", Math::rint,
            "sqrt", Math::sqrt,
            "exp2", x -> Math.pow(2, x),
            "log2", x -> Math.log(x) / Math.log(2));
    private static final Map<String, DoubleBinaryOperator> OF_TWO =
            Map.of("min", Math::min, "max", Math::max, "pow", Math::pow);

    private Folding() {}

    /** Applies an operator to each pair of components. A scalar pairs with every one. */
    static List<Double> zip(List<Double> a, List<Double> b, DoubleBinaryOperator operator) {
        return a.isEmpty() || b.isEmpty()
                ? List.of()
                : IntStream.range(0, Math.max(a.size(), b.size()))
                        .mapToObj(i -> operator.applyAsDouble(a.get(i % a.size()), b.get(i % b.size())))
                        .toList();
    }

    static List<Double> call(String function, Scalar type, List<Value> arguments) {
        DoubleUnaryOperator one = OF_ONE.get(function);
        DoubleBinaryOperator two = OF_TWO.get(function);
        List<Double> first = arguments.getFirst().constant();
        if (one != null) {
            return first.stream().map(x -> type.hold(one.applyAsDouble(x))).toList();
        }
        return two == null
                ? List.of()
                : zip(first, arguments.getLast().constant(), (a, b) -> type.hold(two.applyAsDouble(a, b)));
    }
}
