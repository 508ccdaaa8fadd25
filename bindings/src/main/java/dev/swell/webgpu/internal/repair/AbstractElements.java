package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;

/** wgpu refuses {@code array(array(1, 2), array(x, y))}, where constants must take the type of the other elements. */
final class AbstractElements implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        for (Node call : shader.all(Kind.CALL)) {
            if (call.callsBuiltIn("array") && call.phase() != Phase.CONSTANT) {
                for (Node element : call.arguments()) {
                    if (element.type() instanceof Type.Array && element.type().isAbstract()) {
                        edits.through(element, call.type().element(), "x");
                    }
                }
            }
        }
    }
}
