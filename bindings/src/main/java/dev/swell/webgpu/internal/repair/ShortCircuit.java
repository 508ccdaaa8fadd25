package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * wgpu always evaluates the right side of {@code &&} and {@code ||} (gfx-rs/wgpu 4394). Where that could be noticed,
 * the operator becomes an {@code if} ahead of its statement, and so does all that the statement evaluates before it.
 */
final class ShortCircuit implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        var effects = new SideEffects();
        var splitter = new Splitter(edits, new Hoisting(edits), new HashSet<>(), new HashSet<>());
        List<Node> roots = new ArrayList<>();
        for (Node operation : shader.all(Kind.BINARY)) {
            boolean lazy = operation.text.equals("&&") || operation.text.equals("||");
            if (lazy
                    && operation.last().phase() == Phase.RUNTIME
                    && (effects.of(operation.last()) & ~SideEffects.LENDS) != 0) {
                splitter.operations().add(operation);
                for (Node node = operation; splitter.holders().add(node); node = node.parent()) {
                    if (isRoot(node)) {
                        roots.add(node);
                        break;
                    }
                }
            }
        }
        for (Node root : roots) {
            if (!root.is(Kind.MODULE)) {
                splitter.split(root, splitter.hoisting().before(root));
            }
        }
    }

    /** A root is a simple statement, or the expression that controls a compound one. */
    private static boolean isRoot(Node node) {
        return switch (node.parent().kind) {
            case BLOCK, FOR, WHILE, IF, SWITCH -> true;
            default -> node.is(Kind.MODULE);
        };
    }

    /** The holders are the operations, and every node between them and their roots */
    private record Splitter(Edits edits, Hoisting hoisting, Set<Node> operations, Set<Node> holders) {
        void split(Node node, List<Object> room) {
            if (operations.contains(node)) {
                String result = edits.fresh();
                split(node.child(0), room);
                // It is assigned, not initialised, for the sake of the abort in FixedOverrides.
                room.add(List.of(
                        "var ",
                        result,
                        " = false; ",
                        result,
                        " = ",
                        node.child(0),
                        "; if ",
                        node.text.equals("||") ? "!" : "",
                        result,
                        " { "));
                split(node.last(), room);
                room.add(List.of(result, " = ", node.last(), "; } "));
                edits.replace(node, result);
            } else if (holders.contains(node)) {
                int last = node.children.size() - 1;
                while (last > 0 && !holders.contains(node.child(last))) {
                    last--;
                }
                boolean named = !node.is(Kind.BINARY) && !node.is(Kind.ASSIGN) && !node.is(Kind.INDEX);
                for (int i = !named ? 0 : node.is(Kind.CALL) ? 1 : last; i < last; i++) {
                    split(node.child(i), room);
                    if (node.is(Kind.ASSIGN) || node.is(Kind.INDEX)) {
                        hoisting.pinPlace(node.child(i), room);
                    } else {
                        hoisting.pin(node.child(i), room);
                    }
                }
                split(node.child(last), room);
            }
        }
    }
}
