package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Value;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.Map;

/**
 * When it makes a pipeline from a module with overrides, wgpu folds all that they and any {@code let} of a constant
 * decide, with the faults of {@link ConstantSign}, {@link ZeroVectorPart} and {@link ConstantFolding}. Such a pipeline
 * gets a module of its own, in which the overrides are constants.
 */
record FixedOverrides(Map<String, Double> values) implements Repair {
    /** Tells whether wgpu might fold something wrongly without a word. */
    static boolean isNeeded(Wgsl shader) {
        return !shader.all(Kind.OVERRIDE).isEmpty()
                && shader.all(Kind.CALL).stream()
                        .anyMatch(call -> call.callsBuiltIn("sign")
                                || (call.isConstructor() && call.arguments().isEmpty()));
    }

    @Override
    public void apply(Wgsl shader, Edits edits) {
        var evaluator = new Evaluator(values);
        for (Node override : shader.all(Kind.OVERRIDE)) {
            // One with no value belongs to another entry point.
            Value value = evaluator.find(override);
            edits.replace(
                    override, "const ", override.text, " = ", override.type(), "(", value == null ? "1" : value, ");");
        }
    }
}
