package dev.swell.toys.glsl;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a function takes and returns.
 *
 * @param outputs the positions of its {@code out} and {@code inout} parameters
 */
record Signature(Type result, List<Type> parameters, Set<Integer> outputs) {
    static String describe(String name, List<Type> types) {
        return types.stream().map(Type::toString).collect(Collectors.joining(", ", name + "(", ")"));
    }
}
