package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes room for new statements that must run just before a statement or a condition, wherever that stands. */
final class Hoisting {
    private final Edits edits;

    /** For the conditions of statements that have been opened up, what runs before each. */
    private final Map<Node, List<Object>> opened = new HashMap<>();

    Hoisting(Edits edits) {
        this.edits = edits;
    }

    /** Returns the statements to run before a statement, or before the expression that controls one, to add to. */
    List<Object> before(Node node) {
        Node parent = node.parent();
        if (parent.is(Kind.FOR) || parent.is(Kind.WHILE)) {
            Node condition = parent.child(parent.is(Kind.FOR) ? 1 : 0);
            List<Object> beforeCondition = opened.computeIfAbsent(condition, _ -> openLoop(parent, condition));
            return node.equals(condition) ? beforeCondition : edits.prefix(node);
        }
        if (parent.is(Kind.IF) && parent.parent().is(Kind.IF) && !opened.containsKey(node)) {
            openChain(parent);
        }
        List<Object> room = opened.get(node);
        return room != null ? room : edits.prefix(parent.is(Kind.BLOCK) ? node : parent);
    }

    private List<Object> openLoop(Node loop, Node condition) {
        List<Object> room = new ArrayList<>();
        Object test = condition.is(Kind.NONE) ? "" : List.of("if !(", condition, ") { break; } ");
        Object first = loop.is(Kind.FOR) ? loop.child(0) : "";
        Object step = loop.is(Kind.FOR) ? loop.child(2) : "";
        edits.replace(loop, "{ ", first, "; loop { ", room, test, loop.last(), " continuing { ", step, "; } } }");
        return room;
    }

    /** Chooses the arm first and then runs it. Nesting each in an else would pass wgpu's limit on braces. */
    private void openChain(Node link) {
        Node first = link;
        while (first.parent().is(Kind.IF)) {
            first = first.parent();
        }
        String arm = edits.fresh();
        List<Object> choice = new ArrayList<>();
        List<Object> arms = new ArrayList<>();
        Node rest = first;
        for (int number = 1; rest.is(Kind.IF); number++, rest = rest.last()) {
            List<Object> room = new ArrayList<>();
            opened.put(rest.child(0), room);
            choice.add(
                    List.of("if ", arm, " == 0 { ", room, "if ", rest.child(0), " { ", arm, " = ", number, "; } } "));
            arms.add(List.of("if ", arm, " == ", number, " ", rest.child(1), " else "));
        }
        edits.replace(first, "var ", arm, " = 0; ", choice, arms, rest.is(Kind.NONE) ? "{}" : rest);
    }

    /** Evaluates an operand now, and leaves a name in its place. A pointer or a texture has only its indices fixed. */
    void pin(Node operand, List<Object> room) {
        if (operand.type() instanceof Type.Pointer || operand.space().equals("handle")) {
            pinPlace(operand, room);
        } else if (operand.phase() == Phase.RUNTIME
                && !(operand.is(Kind.NAME) && operand.space().isEmpty())) {
            name(operand, room);
        }
    }

    /** Fixes which memory a reference means, without reading it. */
    void pinPlace(Node reference, List<Object> room) {
        if (reference.space().isEmpty() && !(reference.type() instanceof Type.Pointer)) {
            pin(reference, room);
        } else if (!reference.is(Kind.NAME) && !reference.is(Kind.CALL)) {
            pinPlace(reference.child(0), room);
            if (reference.is(Kind.INDEX)) {
                pin(reference.last(), room);
            }
        }
    }

    /** Moves a value into a new {@code let}, and returns its name. */
    String name(Node value, List<Object> room) {
        String name = edits.fresh();
        room.add(List.of("let ", name, " = ", edits.current(value), "; "));
        edits.replace(value, name);
        return name;
    }

    /** Returns what ends a statement: in a for loop's header, nothing. */
    static String ending(Node statement) {
        return statement.parent().is(Kind.FOR) ? "" : ";";
    }
}
