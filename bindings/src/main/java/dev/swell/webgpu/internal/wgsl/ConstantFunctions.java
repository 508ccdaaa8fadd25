package dev.swell.webgpu.internal.wgsl;

import static dev.swell.webgpu.internal.wgsl.Value.require;

import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** WGSL's built-in functions on constants. Those of bits are in {@link BitFunctions}. */
final class ConstantFunctions {
    private static final String MISMATCH = "the function does not take these arguments";

    private ConstantFunctions() {}

    static Value apply(Node call, List<Value> given) {
        String name = call.text;
        Scalar scalar = BuiltIns.operand(call);
        if (scalar == null || !call.type.isKnown() || given.size() != arity(name)) {
            throw new ArithmeticException(MISMATCH);
        }
        List<Value> values = new ArrayList<>(given);
        for (int i = 0; i < BuiltIns.alike(call); i++) {
            boolean single =
                    given.get(i).type() instanceof Scalar && i == 2 && (name.equals("mix") || name.equals("refract"));
            values.set(
                    i, given.get(i).as(single ? scalar : given.getFirst().type().with(scalar)));
        }
        Value a = values.getFirst();
        if (name.equals("transpose") || name.equals("determinant")) {
            require(a.type() instanceof Type.Matrix, MISMATCH);
            return name.equals("transpose")
                    ? Value.of(
                            call.type,
                            i -> Value.of(call.type.element(), j -> a.part(j).part(i)))
                    : Value.of(scalar, determinant(a, 0, 0));
        }
        require(a.type() instanceof Scalar || a.type() instanceof Type.Vector, MISMATCH);
        if (name.equals("bitcast") || name.startsWith("dot4") || BuiltIns.isPacking(name)) {
            return BitFunctions.repack(name, values, call.type);
        }
        return ofVectors(name, values, scalar, call.type);
    }

    private static int arity(String name) {
        return switch (name) {
            case "insertBits" -> 4;
            case "clamp", "extractBits", "faceForward", "fma", "mix", "refract", "select", "smoothstep" -> 3;
            case "atan2", "cross", "distance", "ldexp", "max", "min", "pow", "reflect", "step" -> 2;
            default -> name.startsWith("dot") ? 2 : 1;
        };
    }

    private static Value ofVectors(String name, List<Value> values, Scalar scalar, Type result) {
        Value a = values.getFirst();
        Value b = values.get(Math.min(1, values.size() - 1));
        Value c = values.getLast();
        return switch (name) {
            case "all" -> Value.of(a.asMadeOf(Scalar.BOOL).scalars().stream().allMatch(Value::isTrue));
            case "any" -> Value.of(a.asMadeOf(Scalar.BOOL).scalars().stream().anyMatch(Value::isTrue));
            case "dot" -> Operators.dot(a, b);
            case "length" -> Value.of(scalar, length(a));
            case "distance" -> Value.of(scalar, length(Operators.binary("-", a, b, a.type())));
            case "normalize" -> vector(result, i -> at(a, i) / length(a));
            case "cross" ->
                vector(
                        result,
                        i -> at(a, (i + 1) % 3) * at(b, (i + 2) % 3)
                                - at(a, (i + 2) % 3) * at(b, (i + 1) % 3)
                                + (a.parts().size() == 3 ? 0 : Double.NaN));
            case "faceForward" -> Operators.dot(b, c).real() < 0 ? a : Operators.unary("-", a);
            case "reflect" ->
                vector(result, i -> at(a, i) - 2 * Operators.dot(a, b).real() * at(b, i));
            case "refract" -> {
                double cosine = Operators.dot(a, b).real();
                double ratio = c.as(scalar).real();
                double k = 1 - ratio * ratio * (1 - cosine * cosine);
                yield vector(result, i -> k < 0 ? 0 : ratio * at(a, i) - (ratio * cosine + Math.sqrt(k)) * at(b, i));
            }
            case "frexp", "modf" -> {
                List<Type.Member> members = ((Type.Struct) result).members();
                yield Value.of(
                        result,
                        i -> each(
                                name + "." + members.get(i).name(),
                                values,
                                members.get(i).type()));
            }
            default -> each(name, values, result);
        };
    }

    /** Applies a function to each component. */
    private static Value each(String name, List<Value> values, Type result) {
        if (!(result instanceof Scalar type)) {
            require(
                    values.stream()
                            .allMatch(v -> v.parts().isEmpty() || v.parts().size() == Value.length(result)),
                    MISMATCH);
            return Value.of(
                    result,
                    i -> each(
                            name,
                            values.stream().map(value -> value.component(i)).toList(),
                            result.element()));
        }
        require(values.stream().allMatch(value -> value.type() instanceof Scalar), MISMATCH);
        Value a = values.getFirst();
        Value b = values.get(Math.min(1, values.size() - 1));
        Value c = values.getLast();
        if (name.equals("select")) {
            return (c.as(Scalar.BOOL).isTrue() ? b : a).as(type);
        }
        if (name.equals("frexp.exp")) {
            return Value.of(type, exponent(a.real()));
        }
        require(type != Scalar.BOOL && (!name.equals("clamp") || b.real() <= c.real()), MISMATCH);
        if (name.equals("ldexp")) {
            return Value.of(type, Math.scalb(a.real(), (int) b.as(Scalar.I32).integer()));
        }
        return type.isFloat()
                ? Value.of(type, ofFloats(name, a.real(), b.real(), c.real()))
                : Value.of(type, BitFunctions.ofIntegers(name, type, values));
    }

    private static double ofFloats(String name, double a, double b, double c) {
        return switch (name) {
            case "abs" -> Math.abs(a);
            case "acos" -> Math.acos(a);
            case "acosh" -> Math.log(a + Math.sqrt(a * a - 1));
            case "asin" -> Math.asin(a);
            case "asinh" -> Math.copySign(Math.log1p(Math.abs(a) + a * a / (1 + Math.hypot(a, 1))), a);
            case "atan" -> Math.atan(a);
            case "atan2" -> Math.atan2(a, b);
            case "atanh" -> (Math.log1p(a) - Math.log1p(-a)) / 2;
            case "ceil" -> Math.ceil(a);
            case "clamp" -> Math.min(Math.max(a, b), c);
            case "cos" -> Math.cos(a);
            case "cosh" -> Math.cosh(a);
            case "degrees" -> Math.toDegrees(a);
            case "exp" -> Math.exp(a);
            case "exp2" -> Math.pow(2, a);
            case "floor" -> Math.floor(a);
            case "fma" -> Math.fma(a, b, c);
            case "fract" -> a - Math.floor(a);
            case "frexp.fract" -> Math.scalb(a, -exponent(a));
            case "inverseSqrt" -> 1 / Math.sqrt(a);
            case "log" -> Math.log(a);
            case "log2" -> Math.getExponent(a) + Math.log(Math.scalb(a, -Math.getExponent(a))) / Math.log(2);
            case "max" -> Math.max(a, b);
            case "min" -> Math.min(a, b);
            case "mix" -> a * (1 - c) + b * c;
            case "modf.fract" -> a % 1;
            case "pow" -> a < 0 ? Double.NaN : Math.pow(a, b);
            case "quantizeToF16" -> Value.of(Scalar.F16, a).real();
            case "radians" -> Math.toRadians(a);
            case "round" -> Math.rint(a);
            case "saturate" -> Math.clamp(a, 0, 1);
            case "sign" -> Math.signum(a);
            case "sin" -> Math.sin(a);
            case "sinh" -> Math.sinh(a);
            case "smoothstep" -> {
                double t = a == b ? Double.NaN : Math.clamp((c - a) / (b - a), 0, 1);
                yield t * t * (3 - 2 * t);
            }
            case "sqrt" -> Math.sqrt(a);
            case "step" -> a <= b ? 1 : 0;
            case "tan" -> Math.tan(a);
            case "tanh" -> Math.tanh(a);
            case "trunc", "modf.whole" -> a - a % 1;
            default -> throw new ArithmeticException(MISMATCH);
        };
    }

    private static int exponent(double number) {
        return number == 0 ? 0 : Math.getExponent(number) + 1;
    }

    /** Expands by the given column, leaving out the rows whose bits are set. */
    private static double determinant(Value matrix, int column, int usedRows) {
        int size = matrix.parts().size();
        require(matrix.part(0).parts().size() == size, MISMATCH);
        double sum = column == size ? 1 : 0;
        int sign = 1;
        for (int row = 0; row < size; row++) {
            if ((usedRows & (1 << row)) == 0) {
                sum += sign * at(matrix.part(column), row) * determinant(matrix, column + 1, usedRows | (1 << row));
                sign = -sign;
            }
        }
        return sum;
    }

    private static double length(Value value) {
        return Math.sqrt(
                value.scalars().stream().mapToDouble(x -> x.real() * x.real()).sum());
    }

    private static double at(Value vector, int index) {
        return vector.part(index).real();
    }

    private static Value vector(Type type, IntToDoubleFunction component) {
        return Value.of(type, i -> Value.of((Scalar) type.element(), component.applyAsDouble(i)));
    }
}
