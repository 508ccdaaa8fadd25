package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type;
import java.util.HashMap;
import java.util.Map;

/** Tells what evaluating some code may do besides giving a value, as a set of bits. It errs towards more. */
final class SideEffects {
    /** Writes memory that outlives the function that does it. */
    static final int WRITES = 1;

    /** Works with other invocations, discards, or has a loop and so may never end. */
    static final int CONTROLS = 2;

    /** Passes a pointer to a function. */
    static final int LENDS = 4;

    private final Map<Node, Integer> known = new HashMap<>();

    int of(Node node) {
        if (node.children.isEmpty()) {
            return own(node);
        }
        Integer earlier = known.putIfAbsent(node, 0); // A function that calls itself, which is invalid, meets the 0.
        if (earlier != null) {
            return earlier;
        }
        int effects = own(node);
        for (Node child : node.children) {
            effects |= of(child);
        }
        known.put(node, effects);
        return effects;
    }

    private int own(Node node) {
        return switch (node.kind) {
            case ASSIGN, INCREMENT -> isLocal(node.child(0)) || node.child(0).is(Kind.NAME, "_") ? 0 : WRITES;
            case DISCARD, LOOP, FOR, WHILE -> CONTROLS;
            case CALL -> node.isConstructor() ? 0 : call(node);
            default -> 0;
        };
    }

    private int call(Node call) {
        Node function = call.declaration();
        if (function != null) {
            int effects = of(function) & ~LENDS;
            for (Node argument : call.arguments()) {
                effects |= argument.type() instanceof Type.Pointer ? LENDS : 0;
            }
            return effects;
        }
        String name = call.text;
        if (name.startsWith("atomic")
                || name.startsWith("textureAtomic")
                || name.startsWith("rayQuery")
                || name.equals("textureStore")
                || name.equals(DebugCalls.PRINT)) {
            return name.equals("atomicLoad") ? 0 : WRITES | LENDS;
        }
        boolean waits = name.endsWith("Barrier") || name.equals("workgroupUniformLoad");
        return waits ? WRITES | CONTROLS : name.startsWith("subgroup") || name.startsWith("quad") ? CONTROLS : 0;
    }

    /** Tells whether a reference is written as a variable of its function, or a part of one. */
    static boolean isLocal(Node reference) {
        Node root = reference;
        while (root.is(Kind.GROUP) || root.is(Kind.MEMBER) || root.is(Kind.INDEX)) {
            root = root.child(0);
        }
        return root.is(Kind.NAME) && root.space().equals("function");
    }
}
