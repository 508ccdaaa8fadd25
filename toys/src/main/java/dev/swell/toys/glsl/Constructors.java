package dev.swell.toys.glsl;

import dev.swell.toys.glsl.Type.Numeric;
import dev.swell.webgpu.internal.glsl.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Checks constructors, and translates them to ones that are given each part in its own type. */
final class Constructors {
    private Constructors() {}

    static Value construct(Routine out, Token at, Type type, List<Value> arguments) {
        List<Type> given = arguments.stream().map(Value::type).toList();
        if (type instanceof Numeric numeric
                && !given.isEmpty()
                && given.stream().allMatch(Numeric.class::isInstance)) {
            return numeric(out, at, numeric, arguments);
        }
        Type made = type instanceof Type.Array array && array.length() == 0
                ? new Type.Array(array.element(), given.size())
                : type;
        List<Type> wanted = switch (made) {
            case Type.Array array -> Collections.nCopies(array.length(), array.element());
            case Type.Struct struct -> struct.members();
            default -> List.of();
        };
        if (wanted.isEmpty() || !wanted.equals(given)) {
            throw at.error("there is no constructor " + Signature.describe(type.toString(), given));
        }
        if (made instanceof Type.Array) {
            return compose(out, at, made, arguments);
        }
        Value struct = out.variable(at, made);
        for (int i = 0; i < arguments.size(); i++) {
            out.assign(at, struct.part(i), arguments.get(i));
        }
        return struct.withAccess(Value.Access.FIXED).withConstant(joined(arguments));
    }

    private static Value numeric(Routine out, Token at, Numeric type, List<Value> arguments) {
        Numeric first = (Numeric) arguments.getFirst().type();
        if (arguments.size() == 1
                && !type.isMatrix()
                && (first.count() == 1 || (!first.isMatrix() && first.rows() == type.rows()))) {
            return widen(out, at, type, arguments.getFirst()).withAccess(Value.Access.COMPUTED);
        }
        List<Value> scalars = new ArrayList<>();
        for (Value argument : arguments) {
            if (scalars.size() >= type.count()) {
                throw at.error(type + " is given more than the " + type.count() + " numbers that it takes");
            }
            scalars.addAll(out.store(at, argument).scalars());
        }
        if (arguments.size() == 1 && type.isMatrix() && (first.isMatrix() || first.count() == 1)) {
            scalars = onIdentity(out, at, type, first, scalars);
        }
        if (scalars.size() < type.count()) {
            throw at.error(type + " takes " + type.count() + " numbers, and is given " + scalars.size());
        }
        List<Value> parts = scalars.stream()
                .limit(type.count())
                .map(scalar -> widen(out, at, type.scalar().times(1), scalar))
                .toList();
        return compose(out, at, type, parts);
    }

    /** One number fills a matrix's diagonal, and another matrix is laid over the identity. */
    private static List<Value> onIdentity(Routine out, Token at, Numeric type, Numeric source, List<Value> given) {
        Value diagonal = source.isMatrix() ? out.literal(at, Scalar.FLOAT, 1) : given.getFirst();
        List<Value> scalars = new ArrayList<>();
        for (int column = 0; column < type.columns(); column++) {
            for (int row = 0; row < type.rows(); row++) {
                scalars.add(
                        column < source.columns() && row < source.rows()
                                ? given.get(column * source.rows() + row)
                                : column == row ? diagonal : out.literal(at, Scalar.FLOAT, 0));
            }
        }
        return scalars;
    }

    /** Converts a scalar, or a vector of the same size, to a type. */
    static Value widen(Routine out, Token at, Numeric type, Value value) {
        Numeric from = (Numeric) value.type();
        Value converted = from.scalar() == type.scalar()
                ? value
                : compose(out, at, type.scalar().times(from.rows()), List.of(value));
        Value wide = from.rows() == type.rows() ? converted : compose(out, at, type, List.of(converted));
        return wide.withConstant(Folding.zip(
                value.constant(),
                Collections.nCopies(type.rows(), 0.0),
                (x, _) -> type.scalar().hold(x)));
    }

    static Value compose(Routine out, Token at, Type type, List<Value> parts) {
        return out.compute(
                        at,
                        type,
                        parts.stream().map(Value::code).collect(Collectors.joining(", ", type.code() + "(", ")")))
                .withConstant(joined(parts));
    }

    /** Returns the numbers of parts in order, or none unless all are known. */
    private static List<Double> joined(List<Value> parts) {
        return parts.stream().anyMatch(part -> part.constant().isEmpty())
                ? List.of()
                : parts.stream().flatMap(part -> part.constant().stream()).toList();
    }
}
