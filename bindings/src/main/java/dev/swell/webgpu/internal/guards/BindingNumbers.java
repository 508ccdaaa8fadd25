package dev.swell.webgpu.internal.guards;

import dev.swell.webgpu.internal.errors.Failures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The {@code @binding} numbers of one group, each list in rising order.
 *
 * @param needed those that its layout has
 * @param declared those and any that the shader declares but does not use
 * @param dynamic those that take a dynamic offset
 */
public record BindingNumbers(List<Integer> needed, List<Integer> declared, Set<Integer> dynamic) {
    /** For the automatic layout of GLSL or SPIR-V, which only wgpu knows. */
    public static final BindingNumbers UNKNOWN = new BindingNumbers(List.of(), List.of(), Set.of());

    /** Gives resources to the bindings in order: one for each that is needed, or one for each that is declared. */
    public <R> Map<Integer, R> place(Object subject, R[] resources) {
        List<Integer> numbers = resources.length == declared.size() ? declared : needed;
        if (!needed.isEmpty() && numbers.size() != resources.length) {
            throw Failures.invalid(
                    subject,
                    "was given " + resources.length + " resources, but has the bindings " + declared
                            + (declared.equals(needed) ? "" : ", of which the shader uses " + needed));
        }
        Map<Integer, R> placed = new LinkedHashMap<>();
        for (int i = 0; i < resources.length; i++) {
            if (numbers.size() != resources.length) {
                placed.put(i, resources[i]);
            } else if (numbers.size() == needed.size() || needed.contains(numbers.get(i))) {
                placed.put(numbers.get(i), resources[i]);
            }
        }
        return placed;
    }
}
