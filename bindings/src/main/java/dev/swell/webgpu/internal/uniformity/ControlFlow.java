package dev.swell.webgpu.internal.uniformity;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Follows the statements of one function. Each gives its behaviours: the ways in which it can end, as bits. */
final class ControlFlow {
    private static final int GOES_ON = 1;
    private static final int BREAKS = 2;
    private static final int CONTINUES = 4;
    private static final int RETURNS = 8;

    private final ValueFlow flow;
    private final Variables variables;
    private final Dependency result = Dependency.on();
    private final Variables.Join returned;
    private Variables.Join broken;
    private Variables.Join continued;

    ControlFlow(ValueFlow flow) {
        this.flow = flow;
        variables = flow.variables;
        returned = variables.fork();
        broken = returned;
        continued = returned;
    }

    /** Returns what the function's result depends on, and leaves the variables as they are at its end. */
    Dependency function(Node function) {
        arriveIf(statement(function.last()), returned);
        returned.end();
        return result;
    }

    private int statement(Node node) {
        switch (node.kind) {
            case BLOCK -> {
                return sequence(node.children);
            }
            case IF -> {
                Variables.Join after = variables.fork();
                int behaviours = conditional(node, after);
                after.end();
                return behaviours;
            }
            case SWITCH -> {
                return selection(node);
            }
            case LOOP, FOR, WHILE -> {
                return loop(node);
            }
            case BREAK_IF -> {
                return breakIf(node, node.last());
            }
            case BREAK -> {
                broken.arrive();
                return BREAKS;
            }
            case CONTINUE -> {
                continued.arrive();
                return CONTINUES;
            }
            case RETURN -> {
                result.add(flow.value(node.last()));
                returned.arrive();
                return RETURNS;
            }
            default -> {
                flow.perform(node);
                return GOES_ON;
            }
        }
    }

    private int sequence(List<Node> statements) {
        int behaviours = GOES_ON;
        for (int i = 0; i < statements.size() && (behaviours & GOES_ON) != 0; i++) {
            behaviours = (behaviours & ~GOES_ON) | statement(statements.get(i));
        }
        return behaviours;
    }

    /** All the arms of a chain of {@code else if} share one join. */
    private int conditional(Node node, Variables.Join after) {
        if (!node.is(Kind.IF)) {
            return arm(node, after);
        }
        Dependency before = flow.control;
        Dependency chosen = Dependency.branch(node, flow.value(node.child(0)));
        flow.control = chosen;
        int behaviours = arm(node.child(1), after);
        Dependency ends = Dependency.on(flow.control);
        flow.control = chosen;
        behaviours |= conditional(node.last(), after);
        flow.control = behaviours == GOES_ON ? before : ends.add(flow.control);
        return behaviours;
    }

    private int selection(Node node) {
        Dependency before = flow.control;
        Dependency chosen = Dependency.branch(node, flow.value(node.child(0)));
        Dependency ends = Dependency.on();
        Variables.Join outer = broken;
        broken = variables.fork();
        int behaviours = 0;
        for (Node choice : node.last().children) {
            flow.control = chosen;
            behaviours |= arm(choice.last(), broken);
            ends.add(flow.control);
        }
        broken.end();
        broken = outer;
        behaviours = (behaviours & ~BREAKS) | ((behaviours & BREAKS) != 0 ? GOES_ON : 0);
        flow.control = behaviours == GOES_ON ? before : ends;
        return behaviours;
    }

    private int arm(Node block, Variables.Join after) {
        int start = variables.now();
        int behaviours = arriveIf(statement(block), after);
        variables.rewind(start);
        return behaviours;
    }

    private int breakIf(Node chooser, Node condition) {
        flow.control = Dependency.branch(chooser, flow.value(condition));
        broken.arrive();
        return GOES_ON | BREAKS;
    }

    private int loop(Node node) {
        if (node.is(Kind.FOR)) {
            flow.perform(node.child(0));
        }
        Dependency before = flow.control;
        Dependency round = Dependency.on(before);
        flow.control = round;
        Map<Node, Dependency> carried = new LinkedHashMap<>();
        for (Node variable : flow.writtenIn(node)) {
            Dependency value = Dependency.on().add(variables.get(variable));
            carried.put(variable, value);
            variables.set(variable, value);
        }
        Variables.Join outerBroken = broken;
        broken = variables.fork();
        int behaviours = round(node);
        if ((behaviours & GOES_ON) != 0) {
            round.add(flow.control);
            carried.forEach((variable, value) -> value.add(variables.get(variable)));
        }
        broken.end();
        broken = outerBroken;
        flow.control = (behaviours & RETURNS) != 0 ? flow.control : before;
        return (behaviours & RETURNS) | ((behaviours & BREAKS) != 0 ? GOES_ON : 0);
    }

    /** Follows one round of a loop, which goes on if another can follow. */
    private int round(Node loop) {
        List<Node> body = loop.last().children;
        boolean hasContinuing = !body.isEmpty() && body.getLast().is(Kind.CONTINUING);
        Node condition = loop.child(loop.is(Kind.FOR) ? 1 : 0);
        int behaviours = loop.is(Kind.LOOP) || condition.is(Kind.NONE) ? 0 : breakIf(loop, condition) & BREAKS;
        Variables.Join outer = continued;
        continued = variables.fork();
        behaviours |= arriveIf(sequence(body.subList(0, body.size() - (hasContinuing ? 1 : 0))), continued);
        continued.end();
        continued = outer;
        if ((behaviours & (GOES_ON | CONTINUES)) == 0) {
            return behaviours;
        } else if (loop.is(Kind.FOR)) {
            flow.perform(loop.child(2));
        }
        return behaviours | (hasContinuing ? statement(body.getLast().last()) : GOES_ON);
    }

    private static int arriveIf(int behaviours, Variables.Join next) {
        if ((behaviours & GOES_ON) != 0) {
            next.arrive();
        }
        return behaviours;
    }
}
