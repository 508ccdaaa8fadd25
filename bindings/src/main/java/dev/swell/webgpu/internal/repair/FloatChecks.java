package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.repair.FaultNotes.Check;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the operations whose result is a NaN or an infinity, though no operand is. It tests bits, since a driver may take
 * any comparison of floats to be one of finite numbers.
 */
final class FloatChecks {
    private static final String INFINITY = "0x7f800000u";

    /** The bits of 65520, the least that rounds to a 16-bit infinity. */
    private static final String TOO_LARGE_FOR_HALF = "0x477ff000u";

    private static final int MOST_OPERANDS = 12;

    /** Functions that have a pole, or numbers that they are not defined for. */
    private static final Set<String> PARTIAL = Set.of(
            "acos acosh asin atan2 atanh exp exp2 inverseSqrt log log2 normalize pow smoothstep sqrt".split(" ", 0));

    /** Functions that can only overflow, if on the way. Those of bits and of other invocations' values make nothing. */
    private static final Set<String> GROWING = Set.of(("asinh cosh cross degrees determinant distance dot fma ldexp"
                    + " length mix quantizeToF16 reflect refract sinh tan tanh")
            .split(" ", 0));

    private final Edits edits;
    private final FaultNotes faults;
    private final Choices choices;
    private final Checks checks;
    private final Magnitudes magnitudes = new Magnitudes();

    FloatChecks(Edits edits, FaultNotes faults, Choices choices, Checks checks) {
        this.edits = edits;
        this.faults = faults;
        this.choices = choices;
        this.checks = checks;
    }

    /**
     * Checks an operator of floats with all that is in it, or returns false if the node is none. Nothing finite comes out
     * of a sum or a product once an infinity is in it, so several of those have one check, and a driver can still fuse them.
     */
    boolean arithmetic(Node node) {
        Scalar scalar = floatOf(Checks.resultOf(node));
        boolean divides = hasOperator(node, "/%");
        if (scalar == null || !(divides || hasOperator(node, "+-*"))) {
            return false;
        }
        var formula = new Formula(scalar, !divides);
        String code = formula.operation(node);
        formula.operands.forEach(checks::visit);
        if (formula.canFail) {
            Check check = faults.at(node);
            if (!divides) {
                check.unlikely();
            }
            checks.replace(node, finite(check, node, formula.operands, scalar, code));
        }
        return true;
    }

    /** Some operators as code in which {@code a0}, {@code a1} and so on stand for their operands. */
    private final class Formula {
        final List<Node> operands = new ArrayList<>();
        boolean canFail;
        private final Scalar scalar;
        private int room;

        Formula(Scalar scalar, boolean joins) {
            this.scalar = scalar;
            room = joins ? MOST_OPERANDS - 2 : 0;
        }

        String operation(Node node) {
            canFail |= magnitudes.canFail(node, scalar);
            return "(" + side(node.child(0)) + " " + node.text.charAt(0) + " " + side(node.child(1)) + ")";
        }

        private String side(Node side) {
            Node inner = side.bare();
            if (room > 0 && inner.phase() == Phase.RUNTIME && hasOperator(inner, "+-*")) {
                room--;
                return operation(inner);
            }
            operands.add(side);
            return "a" + (operands.size() - 1);
        }
    }

    private static boolean hasOperator(Node node, String operators) {
        return (node.is(Kind.BINARY) || node.is(Kind.ASSIGN))
                && operators.indexOf(node.text.charAt(0)) >= 0
                && node.children.stream().allMatch(side -> side.type().isKnown());
    }

    /** Checks a built-in function, a conversion to {@code f16}, or a colour for a texture of those. */
    void call(Node call) {
        Scalar scalar = floatOf(call.type());
        List<Node> operands = call.arguments();
        if (call.callsBuiltIn("textureStore") && call.child(1).type().toString().contains("16float")) {
            Type color = new Type.Vector(4, Scalar.F32);
            edits.replace(call.last(), fitsHalf(call, edits.current(call.last()), color));
        }
        boolean narrows = call.isConstructor()
                && scalar == Scalar.F16
                && operands.size() == 1
                && call.last().type().scalar() != Scalar.F16;
        boolean listed = call.declaration() == null && (PARTIAL.contains(call.text) || GROWING.contains(call.text));
        if (scalar == null
                || !(narrows || listed)
                || !operands.stream().allMatch(operand -> operand.type().isKnown())
                || !magnitudes.canFail(call, scalar)) {
            return;
        }
        Check check = faults.at(call);
        if (GROWING.contains(call.text)) {
            check.unlikely();
        }
        List<String> names =
                IntStream.range(0, operands.size()).mapToObj(i -> "a" + i).toList();
        String code = (narrows ? call.type() : call.text) + "(" + String.join(", ", names) + ")";
        edits.replace(call, finite(check, call, operands, scalar, code));
    }

    private Object finite(Check check, Node node, List<Node> operands, Scalar scalar, String code) {
        String largest = "0u";
        for (Node operand : operands) {
            boolean exponent = node.callsBuiltIn("ldexp") && operand.equals(node.last());
            String name = checks.operand(check, operand, exponent ? Scalar.I32 : scalar);
            if (operand.phase() == Phase.RUNTIME && floatOf(operand.type()) != null) {
                largest = "max(" + largest + ", " + largestBits(node, operand.type(), name) + ")";
            }
        }
        Type type = Checks.resultOf(node);
        String chosen = choices.chosen(check, node, type instanceof Type.Vector ? type.with(Scalar.BOOL) : Scalar.BOOL);
        boolean masked = !chosen.isEmpty() && type instanceof Type.Vector;
        check.first("let result = " + code + ";");
        check.first("var bits = "
                + largestBits(node, type, masked ? "select(" + type + "(), result, " + chosen + ")" : "result") + ";");
        String undefined = undefined(node, type);
        if (!undefined.isEmpty()) {
            String anywhere =
                    (type instanceof Scalar ? "(" : "any(") + undefined + (masked ? " & " + chosen : "") + ")";
            check.first("bits = select(bits, %su, %s & (bits < %s));"
                    .formatted(FaultNotes.NAN_ELSEWHERE, anywhere, INFINITY));
        }
        check.when("bits >= " + INFINITY);
        check.when("(" + largest + " < " + INFINITY + ")" + (chosen.isEmpty() || masked ? "" : " & " + chosen));
        return check.call("NOT_FINITE", "%s makes %s", "bits", type, "result");
    }

    /**
     * Returns where a result is undefined though some drivers make it finite, for those operations that shaders often get
     * wrong. Lavapipe multiplies out a whole exponent and drops a division of zero, and NVIDIA normalizes zero to zero.
     */
    private static String undefined(Node node, Type type) {
        String form = node.callsBuiltIn("pow")
                ? "(a0 < %s())"
                : node.callsBuiltIn("normalize")
                        ? "%2$s(all(a0 == %1$s()))"
                        : hasOperator(node, "/") ? "(%s(a1) == %1$s())" : "";
        return form.formatted(type, type.with(Scalar.BOOL));
    }

    /** Returns the call that checks a colour on its way into 16-bit floats. */
    Object fitsHalf(Node node, Object color, Type type) {
        Check check = faults.at(node);
        String name = check.take(color, type);
        check.show("the colour", type, name);
        check.first("let bits = " + largestBits(node, type, name) + ";");
        check.when("(bits >= " + TOO_LARGE_FOR_HALF + ") & (bits < " + INFINITY + ")");
        return check.call("NOT_FINITE", "a number is too large for the 16-bit floats of its texture", "", type, name);
    }

    /** Returns code for the largest magnitude in a value, as the bits of an f32. Those of a NaN are the largest of all. */
    private String largestBits(Node cause, Type type, String value) {
        String largest = "bitcast<u32>(f32(x)) & 0x7fffffffu";
        if (type == Scalar.F16) { // A driver may keep one in 32 bits, where it would not overflow until it is stored.
            largest = "max(%1$s, select(0u, %2$s, (%1$s) >= %3$s))".formatted(largest, INFINITY, TOO_LARGE_FOR_HALF);
        }
        for (int i = 0; i < type.length(); i++) {
            String part = largestBits(cause, type.element(), "x[" + i + "]");
            largest = i == 0 ? part : "max(" + largest + ", " + part + ")";
        }
        return edits.helper(cause, "fn $(x: " + type + ") -> u32 { return " + largest + "; }") + "(" + value + ")";
    }

    private static @Nullable Scalar floatOf(Type type) {
        Scalar scalar = type instanceof Type.Array ? null : type.scalar();
        return scalar == Scalar.F32 || scalar == Scalar.F16 ? scalar : null;
    }
}
