package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Value;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.Map;

/**
 * wgpu refuses to fold integers that wrap (gfx-rs/wgpu 9005), products of matrices (8790), many built-in functions,
 * and a side that {@code &&} skips (6302). In a shader that it has refused, each constant becomes its value.
 */
final class ConstantFolding implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        fold(shader.root, new Evaluator(Map.of()), edits);
    }

    private static void fold(Node node, Evaluator constants, Edits edits) {
        boolean unnameable = node.type() instanceof Type.Struct struct && struct.isBuiltIn();
        if (node.is(Kind.CONST) && unnameable && constants.find(node) != null) {
            edits.replace(node.last(), "0"); // Its members are folded where they are used.
            return;
        }
        // Arrays and structs keep their constructors, so that the text cannot swell.
        boolean small = !(node.type() instanceof Type.Array) && !(node.type() instanceof Type.Struct);
        boolean operation = switch (node.kind) {
            case CALL, UNARY, BINARY, MEMBER, INDEX -> true;
            default -> false;
        };
        Value value = operation && small && node.phase() == Phase.CONSTANT ? constants.find(node) : null;
        if (value != null) {
            edits.replace(node, " ", value);
        } else {
            node.attributes.forEach(attribute -> fold(attribute, constants, edits));
            node.children.forEach(child -> fold(child, constants, edits));
        }
    }
}
