package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Wgsl;

/** wgpu refuses {@code @diagnostic} on statements (gfx-rs/wgpu 5320). It changes no result, so it can go. */
final class StatementDiagnostics implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        for (Node attribute : shader.all(Kind.ATTRIBUTE)) {
            switch (attribute.parent().kind) {
                case BLOCK, IF, SWITCH, LOOP, FOR, WHILE -> {
                    if (attribute.text.equals("diagnostic")) {
                        edits.replace(attribute, " ");
                    }
                }
                default -> {}
            }
        }
    }
}
