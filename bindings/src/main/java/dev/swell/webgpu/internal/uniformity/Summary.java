package dev.swell.webgpu.internal.uniformity;

import dev.swell.webgpu.internal.wgsl.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All that a caller must know of a function. */
final class Summary {
    /** A barrier, and something that must be the same for all threads because of it. */
    record Need(Node barrier, Dependency.End end) {}

    /** That the function is called at all. */
    final Dependency call = Dependency.fromCaller();

    /** By parameter. That of a pointer is where it points. */
    final Map<Node, Dependency> arguments = new HashMap<>();

    /** By parameter: what a pointer's memory holds at the call. */
    final Map<Node, Dependency> contents = new HashMap<>();

    final List<Need> needs = new ArrayList<>();
    final List<Dependency.End> result = new ArrayList<>();

    /** By parameter: what decides the memory of a {@code ptr<function>} after the call. */
    final Map<Node, List<Dependency.End>> written = new LinkedHashMap<>();
}
