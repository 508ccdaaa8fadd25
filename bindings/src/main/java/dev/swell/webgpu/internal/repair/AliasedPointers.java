package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * WGSL lets no function write a variable that it can reach in two ways, as in {@code swap(&a[0], &a[1])}. wgpu does not
 * check that. OpenGL passes each pointer as a copy and would lose a write, so there such a call is refused.
 */
final class AliasedPointers implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        Map<Node, Set<Node>> known = new HashMap<>();
        for (Node call : shader.all(Kind.CALL)) {
            Node function = call.declaration();
            Set<Node> lent = new HashSet<>();
            for (int i = 1; function != null && i < call.children.size(); i++) {
                Node argument = call.child(i);
                Node variable = argument.type() instanceof Type.Pointer ? variable(argument) : null;
                if (variable == null) {
                    continue;
                }
                boolean twice = !lent.add(variable)
                        || (variable.space().equals("private")
                                && shader.reach(function).contains(variable.text));
                if (twice && writtenByCall(call, known).contains(variable)) {
                    throw new SourceException(
                            argument,
                            "`" + call.text + "` can reach this variable in two ways, and OpenGL would lose a write to"
                                    + " it; pass it once, with any indices beside it");
                }
            }
        }
    }

    /** Returns the caller's variables and parameters that a call writes. What each function writes becomes known. */
    private static Set<Node> writtenByCall(Node call, Map<Node, Set<Node>> known) {
        Node function = call.declaration();
        if (function == null || !function.is(Kind.FUNCTION)) {
            return Set.of();
        }
        Set<Node> inside = known.get(function);
        if (inside == null) {
            inside = new HashSet<>();
            known.put(function, inside);
            addWritten(function.last(), inside, known);
        }
        Set<Node> written = new HashSet<>();
        for (Node variable : inside) {
            int place = function.parameters().indexOf(variable);
            if (place >= 0 && place < call.arguments().size()) {
                addVariable(call.arguments().get(place), written);
            } else if (variable.parent().is(Kind.MODULE)) {
                written.add(variable);
            }
        }
        return written;
    }

    private static void addWritten(Node code, Set<Node> written, Map<Node, Set<Node>> known) {
        if (code.is(Kind.ASSIGN) || code.is(Kind.INCREMENT)) {
            addVariable(code.child(0), written);
        } else if (code.is(Kind.CALL)) {
            written.addAll(writtenByCall(code, known));
        }
        code.children.forEach(child -> addWritten(child, written, known));
    }

    private static void addVariable(Node reference, Set<Node> variables) {
        Node variable = variable(reference);
        if (variable != null) {
            variables.add(variable);
        }
    }

    private static @Nullable Node variable(Node pointer) {
        if (!pointer.is(Kind.NAME)) {
            return pointer.children.isEmpty() ? null : variable(pointer.child(0));
        }
        Node declaration = pointer.declaration();
        return declaration != null && declaration.is(Kind.LET) ? variable(declaration.last()) : declaration;
    }
}
