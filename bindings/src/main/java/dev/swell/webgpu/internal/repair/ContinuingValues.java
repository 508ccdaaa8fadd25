package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.List;

/**
 * For OpenGL, wgpu writes a continuing block ahead of its loop's body. A {@code let} of the body that it uses is then
 * worked out afresh, or ends the process (gfx-rs/wgpu 4558). Such a block moves to the end of the body. What follows the
 * last declaration that it uses, where alone a {@code continue} can stand, becomes an inner loop that runs once.
 */
final class ContinuingValues implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        for (Node continuing : shader.all(Kind.CONTINUING)) {
            Node body = continuing.parent();
            Node block = continuing.last();
            int declared = lastDeclaration(block, body);
            if (declared > 0 && body.parent().is(Kind.LOOP) && continuing.equals(body.last())) {
                String continues = edits.fresh();
                edits.replace(
                        body,
                        edits.stretch(body, body.start, declared),
                        List.of(" var ", continues, " = false; loop { "),
                        edits.stretch(body, declared, continuing.start),
                        List.of(" continuing { ", continues, " = true; break if true; } }"),
                        List.of(" if !", continues, " { break; } ", block, " }"));
                if (block.last().is(Kind.BREAK_IF)) {
                    edits.replace(block.last(), "if ", block.last().last(), " { break; }");
                }
            }
        }
    }

    /** Returns the end of the body's last declaration that some code uses, or 0. */
    private static int lastDeclaration(Node code, Node body) {
        Node declaration = code.declaration();
        int end = declaration != null && declaration.parent().equals(body) ? declaration.end : 0;
        for (Node child : code.children) {
            end = Math.max(end, lastDeclaration(child, body));
        }
        return end;
    }
}
