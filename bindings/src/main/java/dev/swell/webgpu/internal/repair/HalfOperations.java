package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Wgsl;

/**
 * wgpu fails on an f16 that becomes a bool or comes from one, and on {@code saturate} and {@code frexp} of an f16.
 * They go through f32, which holds every f16 exactly.
 */
final class HalfOperations implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        for (Node call : shader.all(Kind.CALL)) {
            Node operand = call.last();
            Scalar from = call.children.size() == 2 && !(operand.type() instanceof Type.Array)
                    ? operand.type().scalar()
                    : null;
            Scalar to = call.type().scalar();
            if ((from == Scalar.F16 || to == Scalar.F16) && from != null) {
                Type wide = operand.type().with(Scalar.F32);
                boolean converts =
                        call.isConstructor() && call.type().with(Scalar.F32).equals(wide);
                if (converts && (from == Scalar.BOOL || to == Scalar.BOOL)) {
                    edits.wrap(operand, wide + "(", ")");
                } else if (call.callsBuiltIn("saturate")) {
                    edits.replace(call, call.type(), "(saturate(", wide, "(", operand, ")))");
                } else if (call.callsBuiltIn("frexp")) {
                    edits.replace(call, edits.helper(call, frexp(operand.type())), "(", operand, ")");
                }
            }
        }
    }

    private static String frexp(Type type) {
        return """
                struct $_result { fract: %1$s, exp: %2$s }
                fn $(x: %1$s) -> $_result { let parts = frexp(%3$s(x)); return $_result(%1$s(parts.fract), parts.exp); }
                """.formatted(type, type.with(Scalar.I32), type.with(Scalar.F32));
    }
}
