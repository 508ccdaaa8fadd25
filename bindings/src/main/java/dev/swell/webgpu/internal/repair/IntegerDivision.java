package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Value;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Vulkan and OpenGL leave {@code %} of a negative integer undefined, and wgpu passes it on: NVIDIA's driver makes
 * {@code -1 % 768} 255 (gfx-rs/wgpu 8191). Division is defined, so the remainder comes from that.
 *
 * @param byZero whether wgpu also passes on a division by zero, as it does to OpenGL
 */
record IntegerDivision(boolean byZero) implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        var constants = new Evaluator(Map.of());
        for (Node operation : shader.all(Kind.BINARY)) {
            if (!isUndefined(operation, operation.type())) {
                continue;
            }
            // What wgpu cannot fold it leaves to the driver, so constants and overrides can meet the fault too.
            Value value = operation.phase() == Phase.CONSTANT ? constants.find(operation) : null;
            if (value != null) {
                edits.replace(operation, value);
            } else if (operation.phase() != Phase.CONSTANT && isInFunction(operation)) {
                edits.replace(operation, defined(operation, operation.type(), edits));
            }
        }
        var hoisting = new Hoisting(edits);
        var effects = new SideEffects();
        for (Node assignment : shader.all(Kind.ASSIGN)) {
            Node target = assignment.child(0);
            if (isUndefined(assignment, target.type())) {
                if (effects.of(target) != 0) {
                    hoisting.pinPlace(target, hoisting.before(assignment));
                }
                edits.replace(
                        assignment,
                        target,
                        " = ",
                        defined(assignment, target.type(), edits),
                        Hoisting.ending(assignment));
            }
        }
    }

    private boolean isUndefined(Node operation, Type type) {
        boolean remainder = operation.text.startsWith("%");
        Scalar scalar =
                (remainder || operation.text.startsWith("/")) && !(type instanceof Type.Array) ? type.scalar() : null;
        if (scalar == null || !scalar.isInteger()) {
            return false;
        }
        return (remainder && (scalar == Scalar.I32 || scalar == Scalar.I64))
                || (byZero && operation.last().phase() != Phase.CONSTANT);
    }

    private static boolean isInFunction(Node expression) {
        if (expression.phase() == Phase.RUNTIME) {
            return true;
        }
        Node node = expression;
        while (!node.is(Kind.BLOCK) && !node.is(Kind.MODULE)) {
            node = node.parent();
        }
        return node.is(Kind.BLOCK);
    }

    /** WGSL divides by 1 where the quotient would be undefined. */
    private static Object defined(Node operation, Type type, Edits edits) {
        Type left = operation.child(0).type() instanceof Scalar ? Objects.requireNonNull(type.scalar()) : type;
        Type right = operation.last().type() instanceof Scalar ? Objects.requireNonNull(type.scalar()) : type;
        String overflows = type.scalar() == Scalar.I32 ? " | ((a == %1$s(-2147483648)) & (b == %1$s(-1)))" : "";
        String function = """
                fn $(left: %1$s, right: %2$s) -> %3$s {
                    let a = %3$s(left); let b = %3$s(right); let by = select(b, %3$s(1), (b == %3$s())%4$s);
                    return %5$s;
                }""".formatted(
                        left,
                        right,
                        type,
                        overflows.formatted(type),
                        operation.text.startsWith("%") ? "a - a / by * by" : "a / by");
        return List.of(edits.helper(operation, function), "(", operation.child(0), ", ", operation.last(), ")");
    }
}
