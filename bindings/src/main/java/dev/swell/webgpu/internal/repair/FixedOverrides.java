package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Value;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.HashMap;
import java.util.Map;

/**
 * When it makes a pipeline from a module with overrides, wgpu folds all that they and any {@code let} of a constant
 * decide, with the faults of {@link ConstantSign}, {@link ConstantSelect},
 * {@link ZeroVectorPart} and {@link ConstantFolding}. Such a pipeline
 * gets a module of its own, in which the overrides are constants.
 */
record FixedOverrides(Map<String, Double> values) implements Repair {
    /** Tells whether wgpu might fold something wrongly without a word, or abort. */
    static boolean isNeeded(Wgsl shader) {
        if (shader.all(Kind.OVERRIDE).isEmpty()) {
            return false;
        }
        Map<Node, Boolean> known = new HashMap<>();
        // It aborts on a local variable that starts from an expression of overrides which it cannot fold.
        return shader.all(Kind.VAR).stream()
                        .anyMatch(variable -> variable.last().phase() == Phase.OVERRIDE
                                && !variable.last().is(Kind.NAME))
                || shader.all(Kind.CALL).stream()
                        .anyMatch(call -> call.phase() != Phase.CONSTANT && isRisky(call) && isFolded(call, known));
    }

    private static boolean isRisky(Node call) {
        boolean joins = call.isConstructor()
                && call.type() instanceof Type.Vector
                && call.arguments().stream().anyMatch(part -> part.type() instanceof Type.Vector);
        return joins || call.callsBuiltIn("sign") || ConstantSelect.selectsVectors(call);
    }

    /** Tells whether constants, overrides and lets of those are all that an expression depends on. */
    static boolean isFolded(Node node, Map<Node, Boolean> known) {
        if (node.phase() != Phase.RUNTIME) {
            return true;
        }
        Boolean folded = known.get(node);
        if (folded == null) {
            Node declaration = node.declaration();
            folded = node.is(Kind.NAME)
                    ? declaration != null && declaration.is(Kind.LET) && isFolded(declaration.last(), known)
                    : (node.is(Kind.CALL) ? node.arguments() : node.children)
                            .stream().allMatch(part -> isFolded(part, known));
            known.put(node, folded);
        }
        return folded;
    }

    @Override
    public void apply(Wgsl shader, Edits edits) {
        var evaluator = new Evaluator(values);
        for (Node override : shader.all(Kind.OVERRIDE)) {
            Value value = values.containsKey(override.text) ? evaluator.find(override) : null;
            if (value != null) {
                edits.replace(override, "const ", override.text, " = ", value, ";");
            }
        }
    }
}
