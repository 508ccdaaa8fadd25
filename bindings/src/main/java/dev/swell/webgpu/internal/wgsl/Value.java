package dev.swell.webgpu.internal.wgsl;

import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * The value of a constant expression. Whatever has no value, being invalid or out of range, throws {@link
 * ArithmeticException}.
 *
 * @param integer an integer's value, or 1 for true
 * @param real any scalar's value
 * @param parts the components, columns, elements or members
 */
public record Value(Type type, long integer, double real, List<Value> parts) {
    /** Composites that share their parts could otherwise double in size with each line. */
    private static final long MAX_BYTES = 1 << 22;

    private static final double LARGEST_F16 = 65504;

    static Value of(boolean truth) {
        return of(Scalar.BOOL, truth ? 1 : 0);
    }

    /** Wraps an integer into its type's range. */
    static Value of(Scalar type, long number) {
        if (type.isFloat()) {
            return of(type, type == Scalar.F32 ? (double) (float) number : (double) number);
        }
        require(type != Scalar.U64 && type != Scalar.I64, "64-bit constants are not worked out");
        long wrapped = type == Scalar.I32 ? (int) number : type == Scalar.U32 ? number & 0xFFFFFFFFL : number;
        return new Value(type, wrapped, (double) wrapped, List.of());
    }

    /** Rounds a float to its type. */
    static Value of(Scalar type, double number) {
        require(type.isFloat(), "it needs a float");
        double rounded = type == Scalar.F32 ? (float) number : type == Scalar.F16 ? half(number) : number;
        require(Double.isFinite(rounded), "the result is not a finite number");
        return new Value(type, 0, rounded, List.of());
    }

    /** Rounds once, where going through a float would round twice. */
    private static double half(double number) {
        double step = Math.scalb(1.0, Math.max(Math.getExponent(number), -14) - 10);
        return Math.abs(number) > LARGEST_F16 + 15 ? Double.POSITIVE_INFINITY : Math.rint(number / step) * step;
    }

    /** Makes a composite, converting each part as WGSL would unasked. */
    static Value of(Type type, IntFunction<Value> part) {
        require(type.size() <= MAX_BYTES && length(type) > 0, "no constant can have this type or size");
        List<Value> parts = new ArrayList<>();
        for (int i = 0; i < length(type); i++) {
            parts.add(part.apply(i).as(partType(type, i)));
        }
        return new Value(type, 0, 0, parts);
    }

    static Value zero(Type type) {
        if (type instanceof Type.Array array && array.length() > 0 && type.size() <= MAX_BYTES) {
            return new Value(type, 0, 0, Collections.nCopies(length(type), zero(array.element())));
        }
        return type instanceof Scalar scalar ? of(scalar, 0) : of(type, i -> zero(partType(type, i)));
    }

    static int length(Type type) {
        return type instanceof Type.Struct struct
                ? struct.members().size()
                : Math.clamp(type.length(), 0, Integer.MAX_VALUE);
    }

    private static Type partType(Type type, int index) {
        return type instanceof Type.Struct struct ? struct.members().get(index).type() : type.element();
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new ArithmeticException(otherwise);
        }
    }

    public boolean isTrue() {
        return real != 0;
    }

    Scalar scalar() {
        Scalar scalar = type.scalar();
        if (scalar == null) {
            throw new ArithmeticException("it needs a number, not " + type);
        }
        return scalar;
    }

    Value part(long index) {
        require(index >= 0 && index < parts.size(), "an index is out of range");
        return parts.get((int) index);
    }

    /** Returns a component, or this scalar itself, which stands for all of them. */
    Value component(int index) {
        return type instanceof Scalar ? this : part(index);
    }

    /** Returns every scalar in order. */
    public List<Value> scalars() {
        return type instanceof Scalar
                ? List.of(this)
                : parts.stream().flatMap(part -> part.scalars().stream()).toList();
    }

    /** Converts as WGSL would unasked: only what is abstract, and only if it fits. */
    Value as(Type target) {
        if (type == target || (!(type instanceof Scalar) && type.equals(target))) {
            return this;
        }
        Scalar to = target.scalar();
        if (to == null || !scalar().converts(to) || !type.with(to).equals(target)) {
            throw new ArithmeticException(type + " does not convert to " + target);
        }
        return convert(to);
    }

    Value asMadeOf(Scalar scalar) {
        return as(type.with(scalar));
    }

    /** Converts as a constructor does. */
    Value convert(Scalar to) {
        if (!(type instanceof Scalar from)) {
            return of(type.with(to), i -> part(i).convert(to));
        }
        if (to == Scalar.BOOL) {
            return of(isTrue());
        }
        if (!from.isFloat()) {
            Value result = of(to, integer);
            require(
                    to.isFloat() || from != Scalar.ABSTRACT_INT || result.integer == integer,
                    "a number is out of range");
            return result;
        }
        if (to.isFloat()) {
            return of(to, real);
        }
        // The ends of the range are the nearest that the float's own type can hold.
        long largest = to == Scalar.U32 ? 0xFFFFFFFFL : Integer.MAX_VALUE;
        largest = from == Scalar.F32 ? (long) Math.nextDown((float) largest) : largest;
        return of(to, Math.clamp((long) real, to == Scalar.U32 ? 0 : Integer.MIN_VALUE, largest));
    }

    /** Returns WGSL for this value. */
    @Override
    public String toString() {
        return type instanceof Scalar scalar
                ? Literals.spell(this, scalar)
                : parts.stream().map(Value::toString).collect(Collectors.joining(", ", type + "(", ")"));
    }
}
