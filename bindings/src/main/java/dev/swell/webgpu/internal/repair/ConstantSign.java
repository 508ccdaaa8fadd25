package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Value;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.Map;

/** wgpu folds {@code sign(0.0)} to 1 (gfx-rs/wgpu 8942). */
final class ConstantSign implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        var constants = new Evaluator(Map.of());
        for (Node call : shader.all(Kind.CALL)) {
            Value sign = call.callsBuiltIn("sign") && call.phase() == Phase.CONSTANT ? constants.find(call) : null;
            if (sign != null
                    && sign.scalars().stream()
                            .anyMatch(part ->
                                    part.type() instanceof Scalar scalar && scalar.isFloat() && !part.isTrue())) {
                edits.replace(call, sign);
            }
        }
    }
}
