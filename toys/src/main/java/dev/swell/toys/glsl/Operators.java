package dev.swell.toys.glsl;

import dev.swell.toys.glsl.Type.Numeric;
import dev.swell.webgpu.internal.glsl.Arithmetic;
import dev.swell.webgpu.internal.glsl.Token;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Checks and translates operators, once their operands have been. */
record Operators(Routine out, Token at) {

    Value unary(String operator, Value a) {
        if (!(a.type() instanceof Numeric type)
                || (operator.equals("!") ? !type.equals(Type.BOOL) : type.scalar() == Scalar.BOOL)
                || (operator.equals("~") && !type.scalar().isInteger())) {
            throw at.error("'" + at.text() + "' cannot be used on " + a.type());
        }
        if (operator.equals("+")) {
            return a.withAccess(Value.Access.COMPUTED);
        }
        if (operator.equals("-") && (type.isMatrix() || type.scalar() == Scalar.UINT)) {
            return binary("-", out.literal(at, type.scalar(), 0), a);
        }
        return out.compute(at, type, "(" + operator + a.code() + ")")
                .withConstant(a.constant().stream()
                        .map(x -> type.scalar().hold(Arithmetic.unary(operator, x)))
                        .toList());
    }

    Value binary(String operator, Value a, Value b) {
        boolean equality = operator.equals("==") || operator.equals("!=");
        if (equality && a.type().equals(b.type()) && a.parts() > 0) {
            Value same = same(out.store(at, a).scalars(), out.store(at, b).scalars());
            return operator.equals("==") ? same : unary("!", same);
        }
        if (!(a.type() instanceof Numeric left && b.type() instanceof Numeric right && suits(operator, left, right))) {
            throw cannot(a, b);
        }
        if (left.isMatrix() || right.isMatrix()) {
            return matrix(operator, a, left, b, right);
        }
        int size = Math.max(left.rows(), right.rows());
        boolean shift = operator.equals("<<") || operator.equals(">>");
        if ((right.rows() > 1 && right.rows() != left.rows() && (shift || left.rows() > 1))) {
            throw cannot(a, b);
        }
        Numeric type = left.scalar().times(size);
        Value x = Constructors.widen(out, at, type, a);
        Value y = Constructors.widen(out, at, shift ? Scalar.UINT.times(size) : type, b);
        Numeric result = equality || Arithmetic.precedence(operator) == Arithmetic.precedence("<") ? Type.BOOL : type;
        return infix(result, x, operator.equals("^^") ? "!=" : operator, y)
                .withConstant(Folding.zip(
                        a.constant(),
                        b.constant(),
                        (m, n) -> left.scalar()
                                .hold(Arithmetic.binary(operator, left.scalar().isInteger(), m, n))));
    }

    private static boolean suits(String operator, Numeric left, Numeric right) {
        return switch (operator) {
            case "&&", "||", "^^" -> left.equals(Type.BOOL) && right.equals(Type.BOOL);
            case "==", "!=" -> left.equals(right);
            case "<", ">", "<=", ">=" -> left.equals(right) && left.count() == 1 && left.scalar() != Scalar.BOOL;
            case "<<", ">>" -> left.scalar().isInteger() && right.scalar().isInteger();
            case "%", "&", "|", "^" ->
                left.scalar() == right.scalar() && left.scalar().isInteger();
            default -> left.scalar() == right.scalar() && left.scalar() != Scalar.BOOL;
        };
    }

    private Value same(List<Value> left, List<Value> right) {
        Value all = binary("==", left.getFirst(), right.getFirst());
        for (int i = 1; i < left.size(); i++) {
            all = binary("&&", all, binary("==", left.get(i), right.get(i)));
        }
        return all;
    }

    private Value matrix(String operator, Value a, Numeric left, Value b, Numeric right) {
        if (operator.equals("*") && left.count() > 1 && right.count() > 1) {
            if ((left.isMatrix() ? left.columns() : left.rows()) != right.rows()) {
                throw cannot(a, b);
            }
            Numeric product = left.isMatrix()
                    ? new Numeric(Scalar.FLOAT, right.columns(), left.rows())
                    : Scalar.FLOAT.times(right.columns());
            return infix(product, a, "*", b);
        }
        if (!left.equals(right) && left.count() > 1 && right.count() > 1) {
            throw cannot(a, b);
        }
        Value x = out.store(at, a);
        Value y = out.store(at, b);
        return columns(
                left.isMatrix() ? left : right,
                i -> binary(operator, left.isMatrix() ? x.part(i) : x, right.isMatrix() ? y.part(i) : y));
    }

    private Value columns(Numeric type, IntFunction<Value> column) {
        return Constructors.compose(
                out,
                at,
                type,
                IntStream.range(0, type.columns()).mapToObj(column).toList());
    }

    private Value infix(Type type, Value a, String operator, Value b) {
        return out.compute(at, type, "(" + a.code() + " " + operator + " " + b.code() + ")");
    }

    private RuntimeException cannot(Value a, Value b) {
        boolean mixed = a.type() instanceof Numeric left
                && b.type() instanceof Numeric right
                && left.scalar() != right.scalar();
        return at.error("'" + at.text() + "' cannot be used on " + a.type() + " and " + b.type()
                + (mixed ? "; GLSL ES converts nothing unasked, so write 1.0 for 1, or float(n)" : ""));
    }
}
