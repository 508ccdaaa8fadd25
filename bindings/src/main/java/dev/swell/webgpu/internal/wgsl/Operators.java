package dev.swell.webgpu.internal.wgsl;

import static dev.swell.webgpu.internal.wgsl.Value.require;

import dev.swell.webgpu.internal.wgsl.Type.Scalar;

/** WGSL's operators on constants. Concrete integers wrap, and abstract ones must fit. */
final class Operators {
    private static final String MISMATCH = "the operator does not take these types";

    private Operators() {}

    static Value unary(String operator, Value operand) {
        if (operand.type() instanceof Type.Vector) {
            return Value.of(operand.type(), i -> unary(operator, operand.part(i)));
        }
        Scalar type = operand.scalar();
        require(operand.type() instanceof Scalar && (type == Scalar.BOOL) == operator.equals("!"), MISMATCH);
        return switch (operator) {
            case "!" -> Value.of(!operand.isTrue());
            case "-" -> {
                require(type != Scalar.U32, MISMATCH);
                yield type.isFloat()
                        ? Value.of(type, -operand.real())
                        : Value.of(type, Math.negateExact(operand.integer()));
            }
            default -> {
                require(operator.equals("~") && type.isInteger(), MISMATCH);
                yield Value.of(type, ~operand.integer());
            }
        };
    }

    static Value binary(String operator, Value left, Value right, Type result) {
        require(result.isKnown(), MISMATCH);
        if (operator.equals("*") && !(left.type() instanceof Scalar) && right.type() instanceof Type.Matrix) {
            return Value.of(
                    result,
                    i -> left.type() instanceof Type.Matrix
                            ? binary("*", left, right.part(i), result.element())
                            : dot(left, right.part(i)));
        }
        if (operator.equals("*") && left.type() instanceof Type.Matrix && right.type() instanceof Type.Vector) {
            Type row = new Type.Vector(left.parts().size(), left.scalar());
            return Value.of(
                    result, i -> dot(Value.of(row, column -> left.part(column).part(i)), right));
        }
        if (result instanceof Scalar) {
            return scalars(operator, left, right);
        }
        boolean spreads = (result instanceof Type.Matrix ? "*" : "+-*/%").contains(operator);
        require(
                left.type().with(Scalar.BOOL).equals(right.type().with(Scalar.BOOL))
                        ? result instanceof Type.Vector || "+-".contains(operator)
                        : spreads && (left.type() instanceof Scalar || right.type() instanceof Scalar),
                MISMATCH);
        return Value.of(result, i -> binary(operator, left.component(i), right.component(i), result.element()));
    }

    static Value dot(Value left, Value right) {
        require(left.parts().size() == right.parts().size(), MISMATCH);
        Value sum = scalars("*", left.part(0), right.part(0));
        for (int i = 1; i < left.parts().size(); i++) {
            sum = scalars("+", sum, scalars("*", left.part(i), right.part(i)));
        }
        return sum;
    }

    private static Value scalars(String operator, Value left, Value right) {
        require(left.type() instanceof Scalar && right.type() instanceof Scalar, MISMATCH);
        if (operator.equals("<<") || operator.equals(">>")) {
            return shift(
                    operator,
                    left.scalar(),
                    left.integer(),
                    right.as(Scalar.U32).integer());
        }
        Scalar type = Typing.common(left.scalar(), right.scalar());
        if (type == null) {
            throw new ArithmeticException(MISMATCH);
        }
        Value a = left.as(type);
        Value b = right.as(type);
        require(type != Scalar.BOOL || operator.matches("[&|]|[=!]="), MISMATCH);
        if (Typing.isComparison(operator)) {
            int order =
                    type.isFloat() ? (int) Math.signum(a.real() - b.real()) : Long.compare(a.integer(), b.integer());
            return Value.of(
                    operator.equals("!=") ? order != 0 : operator.contains(order < 0 ? "<" : order > 0 ? ">" : "="));
        }
        return type.isFloat()
                ? Value.of(type, floats(operator, a.real(), b.real()))
                : Value.of(type, integers(operator, type, a.integer(), b.integer()));
    }

    private static double floats(String operator, double a, double b) {
        return switch (operator) {
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> a * b;
            case "/" -> a / b;
            case "%" -> a % b;
            default -> throw new ArithmeticException(MISMATCH);
        };
    }

    private static long integers(String operator, Scalar type, long a, long b) {
        return switch (operator) {
            case "+" -> Math.addExact(a, b);
            case "-" -> Math.subtractExact(a, b);
            case "*" -> type.isAbstract() ? Math.multiplyExact(a, b) : a * b;
            case "&" -> a & b;
            case "|" -> a | b;
            case "^" -> a ^ b;
            default -> {
                require(b != 0, "it divides by zero");
                require(type != Scalar.I32 || a != Integer.MIN_VALUE || b != -1, "the quotient is out of range");
                yield operator.equals("/") ? Math.divideExact(a, b) : a % b;
            }
        };
    }

    private static Value shift(String operator, Scalar type, long bits, long count) {
        require(type.isInteger() && (type.isAbstract() || count < Integer.SIZE), "the shift is out of range");
        int by = (int) Math.min(count, Long.SIZE - 1);
        if (operator.equals(">>")) {
            return Value.of(type, bits >> by);
        }
        Value result = Value.of(type, bits << by);
        require(result.integer() >> by == bits && (count == by || bits == 0), "the shift loses bits");
        return result;
    }
}
