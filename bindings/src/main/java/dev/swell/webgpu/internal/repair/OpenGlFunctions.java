package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Wgsl;

/** The built-in functions and conversions that wgpu writes wrongly in OpenGL's GLSL. */
final class OpenGlFunctions implements Repair {
    private static final String CLAMPED_SAMPLE = """
            fn $(image: texture_2d<f32>, how: sampler, at: vec2f) -> vec4f {
                let edge = 0.5 / vec2f(textureDimensions(image));
                return textureSampleLevel(image, how, clamp(at, edge, 1 - edge), 0);
            }""";

    @Override
    public void apply(Wgsl shader, Edits edits) {
        for (Node call : shader.all(Kind.CALL)) {
            Node operand = call.last();
            Scalar to = call.type().scalar();
            if (call.phase() != Phase.RUNTIME || call.arguments().isEmpty() || call.type() instanceof Type.Array) {
                continue;
            }
            if (call.isConstructor() && operand.type().equals(call.type().with(Scalar.F32))) {
                if (to == Scalar.I32 || to == Scalar.U32) {
                    // A float out of range is not clamped. The ends are the nearest that an f32 holds.
                    String range =
                            to == Scalar.I32 ? "%1$s(-2147483648), %1$s(2147483520)" : "%1$s(), %1$s(4294967040)";
                    edits.through(operand, operand.type(), "clamp(x, " + range.formatted(operand.type()) + ")");
                }
            } else if (call.callsBuiltIn("abs") && to == Scalar.U32) {
                edits.replace(call.child(0), call.type()); // GLSL's abs would take it for signed.
            } else if (call.declaration() == null && call.text.matches("pack4x[IU]8.*")) {
                edits.through(call, call.type(), "x"); // Its parts are joined with no brackets around them.
            } else if (call.callsBuiltIn("atomicSub") && to != null) {
                edits.through(operand, to, "x"); // A negative number would come out as --3.
            } else if (call.callsBuiltIn("textureSampleBaseClampToEdge")) {
                edits.replace(call.child(0), edits.helper(call, CLAMPED_SAMPLE)); // It is not clamped.
            } else if (call.callsBuiltIn("textureLoad")
                    && call.arguments().size() > 2
                    && operand.type() == Scalar.U32) {
                edits.wrap(operand, "i32(", ")"); // An unsigned level does not compile.
            }
        }
    }
}
