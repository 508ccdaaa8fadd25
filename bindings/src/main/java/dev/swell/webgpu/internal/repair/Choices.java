package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.repair.FaultNotes.Check;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.List;

/**
 * {@code select(0, a / b, b != 0)} works out both its values, and is how shaders avoid a fault. So a check inside one of
 * them is given the condition too, and stays quiet where its value is not chosen.
 */
record Choices(Wgsl shader, SideEffects effects) {
    /** Adds the condition that a node's value is chosen, if it is inside a {@code select}. */
    void guard(Check check, Node node) {
        String chosen = chosen(check, node, Scalar.BOOL);
        if (!chosen.isEmpty()) {
            check.when(chosen);
        }
    }

    /**
     * Gives a check the bool or the vector of bools that tells which of a node's value is chosen, and returns its name.
     * It returns nothing if all of it always is.
     */
    String chosen(Check check, Node node, Type shape) {
        List<String> conditions = new ArrayList<>();
        boolean byComponent = shape instanceof Type.Vector;
        for (Node part = node; !part.parent().is(Kind.BLOCK) && !part.is(Kind.MODULE); part = part.parent()) {
            Node holder = part.parent();
            if (holder.callsBuiltIn("select") && !part.equals(holder.last())) {
                if (effects.of(holder) == 0 && canRepeat(holder.last())) {
                    String condition = (part.equals(holder.child(1)) ? "!(" : "(") + shader.source(holder.last()) + ")";
                    boolean whole = holder.last().type() instanceof Scalar || byComponent;
                    conditions.add(shape + "(" + (whole ? condition : "any(" + condition + ")") + ")");
                }
            } else {
                byComponent &= (holder.is(Kind.GROUP) || holder.is(Kind.UNARY) || holder.is(Kind.BINARY))
                        && holder.children.stream().noneMatch(side -> side.type() instanceof Type.Matrix);
            }
        }
        return conditions.isEmpty() ? "" : check.take(String.join(" & ", conditions), shape);
    }

    /** Tells whether working out some code a second time changes nothing, and adds no copy of a function. */
    boolean canRepeat(Node node) {
        Node function = node.is(Kind.CALL) ? node.declaration() : null;
        return effects.of(node) == 0
                && (function == null || node.isConstructor())
                && node.children.stream().allMatch(this::canRepeat);
    }
}
