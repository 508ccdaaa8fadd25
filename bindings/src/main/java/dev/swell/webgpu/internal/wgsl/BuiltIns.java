package dev.swell.webgpu.internal.wgsl;

import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The signatures of WGSL's built-in functions. */
final class BuiltIns {
    /** Functions of floats alone. */
    private static final Set<String> FLOAT = words("acos acosh asin asinh atan atan2 atanh ceil cos cosh cross degrees"
            + " determinant distance exp exp2 faceForward floor fma fract frexp inverseSqrt ldexp length log log2 mix"
            + " modf normalize pow quantizeToF16 radians reflect refract round saturate sin sinh smoothstep sqrt step"
            + " tan tanh transpose trunc");

    /** Functions of concrete integers alone. */
    private static final Set<String> BITS = words("countLeadingZeros countOneBits countTrailingZeros extractBits"
            + " firstLeadingBit firstTrailingBit insertBits reverseBits");

    private static final Set<String> OTHER_CONSTANT =
            words("abs all any bitcast clamp dot dot4I8Packed dot4U8Packed max min select sign");

    private BuiltIns() {}

    /** Tells whether a function can stand in a constant expression. */
    static boolean isConstant(String name) {
        return FLOAT.contains(name) || OTHER_CONSTANT.contains(name) || BITS.contains(name) || isPacking(name);
    }

    static boolean isPacking(String name) {
        return name.startsWith("pack2x") || name.startsWith("pack4x") || name.startsWith("unpack");
    }

    /** Returns how many arguments, from the first, share one scalar. */
    static int alike(Node call) {
        int count = call.arguments().size();
        return Math.min(
                count,
                switch (call.text) {
                    case "extractBits", "ldexp" -> 1;
                    case "insertBits", "select" -> 2;
                    default -> isConstant(call.text) ? count : 1;
                });
    }

    /** Returns the scalar that those arguments convert to, or null if there is none. */
    static @Nullable Scalar operand(Node call) {
        String name = call.text;
        Scalar scalar = Typing.common(call.arguments().subList(0, alike(call)));
        if (name.equals("quantizeToF16")
                || (name.equals("ldexp")
                        && scalar != null
                        && scalar.isAbstract()
                        && !call.last().type.isAbstract())) {
            return Typing.common(scalar, Scalar.F32);
        }
        if (FLOAT.contains(name)) {
            return Typing.common(scalar, Scalar.ABSTRACT_FLOAT);
        }
        return BITS.contains(name) && scalar != null
                ? (scalar.isInteger() ? scalar.concrete().scalar() : null)
                : scalar;
    }

    static Type result(Node call) {
        String name = call.text;
        List<Node> arguments = call.arguments();
        if (name.startsWith("texture")) {
            return ofTexture(name, arguments);
        }
        if (isPacking(name)) {
            Scalar scalar = name.endsWith("I8") ? Scalar.I32 : name.endsWith("U8") ? Scalar.U32 : Scalar.F32;
            return name.startsWith("pack") ? Scalar.U32 : new Type.Vector(name.startsWith("unpack2") ? 2 : 4, scalar);
        }
        Type first = arguments.isEmpty() ? Type.Unknown.TYPE : arguments.getFirst().type;
        if (first instanceof Type.Pointer pointer && !name.equals("arrayLength")) {
            Type loaded = pointer.target() instanceof Type.Atomic atomic ? atomic.value() : pointer.target();
            return name.equals("atomicCompareExchangeWeak")
                    ? pair("old_value", loaded, "exchanged", Scalar.BOOL)
                    : loaded;
        }
        Scalar scalar = operand(call);
        Type same = scalar == null ? Type.Unknown.TYPE : first.with(scalar);
        return switch (name) {
            case "all", "any", "subgroupElect" -> Scalar.BOOL;
            case "arrayLength", "dot4U8Packed" -> Scalar.U32;
            case "dot4I8Packed" -> Scalar.I32;
            case "subgroupBallot" -> new Type.Vector(4, Scalar.U32);
            case "bitcast" ->
                call.child(0).children.isEmpty()
                        ? Type.Unknown.TYPE
                        : call.child(0).last().type;
            case "dot", "length", "distance", "determinant" -> scalar == null ? Type.Unknown.TYPE : scalar;
            case "modf" -> pair("fract", same, "whole", same);
            case "frexp" -> pair("fract", same, "exp", same.with(same.isAbstract() ? Scalar.ABSTRACT_INT : Scalar.I32));
            case "transpose" ->
                same instanceof Type.Matrix matrix
                        ? new Type.Matrix(matrix.element().rows(), new Type.Vector(matrix.columns(), matrix.scalar()))
                        : Type.Unknown.TYPE;
            default -> isConstant(name) || name.matches("(subgroup|quad|dpd|fwidth).*") ? same : Type.Unknown.TYPE;
        };
    }

    private static Type ofTexture(String name, List<Node> arguments) {
        for (Node argument : arguments) {
            if (argument.type instanceof Type.Handle texture) {
                String kind = texture.name();
                if (name.equals("textureDimensions")) {
                    return kind.contains("_1d")
                            ? Scalar.U32
                            : new Type.Vector(kind.contains("_3d") ? 3 : 2, Scalar.U32);
                }
                boolean single = kind.contains("_depth") && !name.startsWith("textureGather");
                return name.startsWith("textureNum")
                        ? Scalar.U32
                        : single ? Scalar.F32 : new Type.Vector(4, texture.texel());
            }
        }
        return Type.Unknown.TYPE;
    }

    static Type.Struct pair(String firstName, Type first, String secondName, Type second) {
        var pair = new Type.Struct("__result");
        pair.add(firstName, first, first.size(), first.alignment(), null);
        pair.add(secondName, second, second.size(), second.alignment(), null);
        return pair;
    }

    private static Set<String> words(String text) {
        return Set.of(text.split(" ", 0));
    }
}
