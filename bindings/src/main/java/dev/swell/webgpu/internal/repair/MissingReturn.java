package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Wgsl;

/**
 * wgpu wants a {@code return} at the end of a function that cannot get there, as after a loop that is left only by
 * returning (gfx-rs/wgpu 7650).
 */
final class MissingReturn implements Repair {
    private static final int GOES_ON = 1;
    private static final int BREAKS = 2;

    @Override
    public void apply(Wgsl shader, Edits edits) {
        for (Node function : shader.all(Kind.FUNCTION)) {
            Node body = function.last();
            if (function.type().isKnown()
                    && (exits(body) & GOES_ON) == 0
                    && !body.last().is(Kind.RETURN)) {
                edits.replace(body, edits.stretch(body, body.start, body.end - 1), "return ", function.type(), "(); }");
            }
        }
    }

    /** The specification's behaviour analysis, as far as it is needed. */
    private static int exits(Node statement) {
        return switch (statement.kind) {
            case RETURN, CONTINUE -> 0;
            case BREAK -> BREAKS;
            case BLOCK -> {
                int exits = GOES_ON;
                for (Node inner : statement.children) {
                    exits = (exits & GOES_ON) == 0 ? exits : (exits & BREAKS) | exits(inner);
                }
                yield exits;
            }
            case IF -> exits(statement.child(1)) | exits(statement.last());
            case SWITCH -> statement.last().children.stream().anyMatch(arm -> exits(arm.last()) != 0) ? GOES_ON : 0;
            case FOR -> !statement.child(1).is(Kind.NONE) || (exits(statement.last()) & BREAKS) != 0 ? GOES_ON : 0;
            case LOOP -> (exits(statement.last()) & BREAKS) != 0 || endsWithBreakIf(statement.last()) ? GOES_ON : 0;
            default -> GOES_ON;
        };
    }

    private static boolean endsWithBreakIf(Node node) {
        boolean holder = node.is(Kind.CONTINUING) || (node.is(Kind.BLOCK) && !node.children.isEmpty());
        return node.is(Kind.BREAK_IF) || (holder && endsWithBreakIf(node.last()));
    }
}
