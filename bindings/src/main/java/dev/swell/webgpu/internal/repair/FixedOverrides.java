package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Value;
import dev.swell.webgpu.internal.wgsl.Wgsl;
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
        // It aborts on a local variable that starts from an expression of overrides which it cannot fold.
        return shader.all(Kind.VAR).stream()
                        .anyMatch(variable -> variable.last().phase() == Phase.OVERRIDE
                                && !variable.last().is(Kind.NAME))
                || shader.all(Kind.CALL).stream()
                        .anyMatch(call -> call.callsBuiltIn("sign")
                                || ConstantSelect.selectsVectors(call)
                                || (call.isConstructor() && call.arguments().isEmpty()));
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
