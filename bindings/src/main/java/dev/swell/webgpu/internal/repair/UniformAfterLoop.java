package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lavapipe works out a bind group's address where the group is first used. If that is in a loop, only the invocations
 * that ran the loop have it afterwards. The driver also runs code in which no invocation is active, and there reads a
 * uniform through the address of the first, which may be null. Other resources are not read there.
 *
 * <p>So an entry point that uses a resource in a loop first reads each of its uniform buffers. To keep those reads, it
 * returns if their sum has more than 32 bits set. Mesa does not see that this is never so. LLVM, which comes after it,
 * does. No binding changes.
 */
final class UniformAfterLoop implements Repair {
    private static final Set<String> BUFFERS = Set.of("uniform", "storage");

    @Override
    public void apply(Wgsl shader, Edits edits) {
        List<Node> uniforms = shader.root.children.stream()
                .filter(node -> node.is(Kind.VAR) && node.space().equals("uniform"))
                .toList();
        Set<String> looping = uniforms.isEmpty() ? Set.of() : loopingOverResources(shader);
        for (Node function : shader.all(Kind.FUNCTION)) {
            Set<String> reached = function.isEntryPoint() && !looping.isEmpty() ? shader.reach(function) : Set.of();
            if (!Collections.disjoint(reached, looping)) {
                List<String> reads = new ArrayList<>();
                for (Node uniform : uniforms) {
                    if (reached.contains(uniform.text)) {
                        readFirstNumber(uniform.text, uniform.type(), reads);
                    }
                }
                begin(function, reads, edits);
            }
        }
    }

    /** What it adds is in functions of its own, where no parameter can hide a name. */
    private static void begin(Node function, List<String> reads, Edits edits) {
        Type result = function.type();
        boolean gives = !function.result().last().is(Kind.NONE);
        if (reads.isEmpty() || (gives && !result.isKnown())) {
            return;
        }
        String never = edits.helper(
                function, "fn $() -> bool { return countOneBits(" + String.join(" + ", reads) + ") > 32u; }");
        String zero = gives ? edits.helper(function, "fn $() -> %1$s { return %1$s(); }".formatted(result)) + "()" : "";
        Node body = function.last();
        edits.replace(
                body, "{ if ", never, "() { return ", zero, "; } ", edits.stretch(body, body.textStart + 1, body.end));
    }

    private static void readFirstNumber(String path, Type type, List<String> reads) {
        if (type instanceof Type.Scalar) {
            reads.add("u32(" + path + ")");
        } else if (type instanceof Type.Struct struct && !struct.members().isEmpty()) {
            Type.Member first = struct.members().getFirst();
            readFirstNumber(path + "." + first.name(), first.type(), reads);
        } else if (type instanceof Type.Array || type instanceof Type.Matrix || type instanceof Type.Vector) {
            readFirstNumber(path + "[0]", type.element(), reads);
        }
    }

    /** Returns the names of the functions that have a loop which uses a buffer, a texture or a sampler. */
    private static Set<String> loopingOverResources(Wgsl shader) {
        Set<String> functions = new HashSet<>();
        Map<Node, Boolean> callees = new HashMap<>();
        for (Kind kind : List.of(Kind.FOR, Kind.WHILE, Kind.LOOP)) {
            for (Node loop : shader.all(kind)) {
                String function = loop.global().text;
                if (!functions.contains(function) && usesResource(loop, callees)) {
                    functions.add(function);
                }
            }
        }
        return functions;
    }

    private static boolean usesResource(Node node, Map<Node, Boolean> callees) {
        Type type = node.type();
        if (type instanceof Type.Handle
                || BUFFERS.contains(type instanceof Type.Pointer pointer ? pointer.space() : node.space())) {
            return true;
        }
        Node callee = node.declaration();
        // Entering a function before it is read ends a recursion, which wgpu will refuse.
        if (node.is(Kind.CALL) && callee != null && callees.putIfAbsent(callee, false) == null) {
            callees.put(callee, usesResource(callee, callees));
        }
        if (callees.getOrDefault(callee, false)) {
            return true;
        }
        for (Node child : node.children) {
            if (usesResource(child, callees)) {
                return true;
            }
        }
        return false;
    }
}
