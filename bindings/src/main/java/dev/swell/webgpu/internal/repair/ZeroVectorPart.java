package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Value;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.HashMap;
import java.util.Map;

/** When it folds {@code vec3f(vec2f(), 7)}, wgpu takes the zero value for one component (gfx-rs/wgpu 7137). */
final class ZeroVectorPart implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        var constants = new Evaluator(Map.of());
        Map<Node, Boolean> known = new HashMap<>();
        for (Node call : shader.all(Kind.CALL)) {
            if (call.type() instanceof Type.Vector && call.phase() == Phase.CONSTANT && call.isConstructor()) {
                for (Node part : call.arguments()) {
                    Value value = part.type() instanceof Type.Vector && holdsZeroValue(part, known)
                            ? constants.find(part)
                            : null;
                    if (value != null) {
                        edits.replace(part, value);
                    }
                }
            }
        }
    }

    private static boolean holdsZeroValue(Node node, Map<Node, Boolean> known) {
        Boolean earlier = known.putIfAbsent(node, false);
        if (earlier != null) {
            return earlier;
        }
        Node declaration = node.declaration();
        boolean holds = (node.is(Kind.CALL) && node.arguments().isEmpty())
                || (declaration != null && declaration.is(Kind.CONST) && holdsZeroValue(declaration.last(), known));
        for (Node child : node.children) {
            holds = holds || holdsZeroValue(child, known);
        }
        known.put(node, holds);
        return holds;
    }
}
