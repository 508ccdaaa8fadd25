package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Value;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.Map;

/** wgpu aborts when it folds a {@code select} of vectors that are made from shorter ones, such as {@code vec3(v, 1)}. */
final class ConstantSelect implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        var constants = new Evaluator(Map.of());
        for (Node call : shader.all(Kind.CALL)) {
            Value value = selectsVectors(call) && call.phase() == Phase.CONSTANT ? constants.find(call) : null;
            if (value != null) {
                edits.replace(call, value);
            }
        }
    }

    static boolean selectsVectors(Node call) {
        return call.callsBuiltIn("select") && call.type() instanceof Type.Vector;
    }
}
