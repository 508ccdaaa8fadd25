package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Wgsl;

/** In {@code x += f()}, wgpu reads x after the call (gfx-rs/wgpu 9181). If f may change x, it becomes {@code x = x + f()}. */
final class CompoundOrder implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        var effects = new SideEffects();
        var hoisting = new Hoisting(edits);
        for (Node assignment : shader.all(Kind.ASSIGN)) {
            int needed = SideEffects.WRITES | (SideEffects.isLocal(assignment.child(0)) ? SideEffects.LENDS : 0);
            if (!assignment.text.equals("=") && (effects.of(assignment.last()) & needed) == needed) {
                Node target = assignment.child(0);
                if (effects.of(target) != 0) {
                    hoisting.pinPlace(target, hoisting.before(assignment));
                }
                String operator = assignment.text.replace("=", " ");
                edits.replace(
                        assignment,
                        target,
                        " = ",
                        target,
                        " ",
                        operator,
                        "(",
                        assignment.last(),
                        ")",
                        Hoisting.ending(assignment));
            }
        }
    }
}
