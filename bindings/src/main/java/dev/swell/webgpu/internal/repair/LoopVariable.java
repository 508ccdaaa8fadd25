package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;

/** wgpu zeroes a variable with no initialiser once a call, not each time round a loop (gfx-rs/wgpu 9489). */
final class LoopVariable implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        for (Node variable : shader.all(Kind.VAR)) {
            Node type = variable.child(1);
            if (variable.last().is(Kind.NONE) && !(type.type() instanceof Type.Handle) && isRepeated(variable)) {
                edits.replace(variable.last(), " = ", type, "()");
            }
        }
    }

    private static boolean isRepeated(Node variable) {
        for (Node node = variable; !node.is(Kind.MODULE); node = node.parent()) {
            Node parent = node.parent();
            if (node.is(Kind.BLOCK) && (parent.is(Kind.LOOP) || parent.is(Kind.FOR) || parent.is(Kind.WHILE))) {
                return true;
            }
        }
        return false;
    }
}
