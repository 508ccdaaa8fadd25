package dev.swell.webgpu.internal.data;

import dev.swell.webgpu.internal.errors.Failures;
import java.util.List;
import java.util.stream.IntStream;

/** Tells from their names where in a vector the components of a record belong. */
final class ComponentNames {
    private static final List<List<String>> FAMILIES = List.of(
            List.of("x", "y", "z", "w"),
            List.of("r", "g", "b", "a"),
            List.of("red", "green", "blue", "alpha"),
            List.of("u", "v", "w"));

    /** Any two things may be called so. */
    private static final List<String> PAIR = List.of("a", "b");

    private ComponentNames() {}

    /** Names of one family go by name, and others by position. So do {@code (x, z)}, which are in order. */
    static List<Integer> places(List<String> names, String field) {
        List<String> plain = names.stream().map(Accessors::spelling).toList();
        List<Integer> positions = IntStream.range(0, names.size()).boxed().toList();
        for (List<String> family : FAMILIES) {
            if (family.containsAll(plain) && !plain.equals(PAIR)) {
                List<Integer> places = plain.stream().map(family::indexOf).toList();
                List<Integer> sorted = places.stream().sorted().toList();
                if (sorted.equals(positions)) {
                    return places;
                }
                if (!sorted.equals(places)) {
                    throw Failures.invalid(
                            field,
                            "the components " + names + " could go by name or by position; declare them in the order "
                                    + sorted.stream().map(family::get).toList());
                }
            }
        }
        return positions;
    }
}
