package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.debug.Words;
import dev.swell.webgpu.internal.repair.FaultNotes.Check;
import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Passes each value that can be at fault through a check. A check is a call that stands where the value stood and gives
 * the same result, so everything is still worked out once and in its order, and only where it was before.
 */
final class Checks {
    private static final Set<String> COMPARISONS = Set.of("<", "<=", ">", ">=", "==", "!=");

    private final Wgsl shader;
    private final Edits edits;
    private final FaultNotes faults;
    private final Instrumentation.Options options;
    private final SideEffects effects = new SideEffects();
    private final Hoisting hoisting;
    private final Choices choices;
    private final FloatChecks floats;
    private final RangeChecks ranges;

    Checks(Wgsl shader, Edits edits, FaultNotes faults, Instrumentation.Options options) {
        this.shader = shader;
        this.edits = edits;
        this.faults = faults;
        this.options = options;
        hoisting = new Hoisting(edits);
        choices = new Choices(shader, effects);
        floats = new FloatChecks(edits, faults, choices, this);
        ranges = new RangeChecks(shader, edits, faults, choices, options.countsLevels());
    }

    /** Checks some code, each part before what holds it. */
    void visit(Node node) {
        if (node.phase() != Phase.RUNTIME || (isDeclined(node) && !holdsAssertion(node))) {
            return;
        }
        if (node.callsBuiltIn(DebugCalls.ASSERT)) {
            visit(node.last());
            assertion(node.last());
            edits.replace(node, edits.helper(node, "fn $(holds: bool) {}"), "(", node.last(), ")");
        } else if (isDeclined(node)) {
            node.children.forEach(this::visit);
        } else if (!floats.arithmetic(node)) {
            node.children.forEach(this::visit);
            switch (node.kind) {
                case INDEX -> ranges.index(node);
                case BINARY, ASSIGN -> division(node);
                case CALL -> {
                    ranges.texel(node);
                    floats.call(node);
                }
                default -> {}
            }
        }
    }

    /** Looks around some code for {@code diagnostic(off, swell.debug)}, which leaves only its assertions checked. */
    private boolean isDeclined(Node node) {
        return node.is(Kind.MODULE)
                ? WorkgroupZero.declines(shader.all(Kind.DIRECTIVE), "debug")
                : WorkgroupZero.declines(node.attributes, "debug") || isDeclined(node.parent());
    }

    private static boolean holdsAssertion(Node node) {
        return node.callsBuiltIn(DebugCalls.ASSERT) || node.children.stream().anyMatch(Checks::holdsAssertion);
    }

    /** Returns statements that check the colours that an entry point has given as {@code result}. */
    List<Object> outputs(Node entry, String result) {
        List<Object> statements = new ArrayList<>();
        for (Node output : isDeclined(entry) ? List.<Node>of() : Wgsl.located(List.of(entry.result()))) {
            if (options.halfTargets().contains((int) new Evaluator(Map.of()).attribute(output, "location", -1))) {
                String color = output.is(Kind.RESULT) ? result : result + "." + output.text;
                statements.add(List.of("_ = ", floats.fitsHalf(entry, color, output.type()), "; "));
            }
        }
        return statements;
    }

    /** Each side of an {@code &&} is an assertion of its own, and a comparison shows what it compared. */
    private void assertion(Node condition) {
        Node whole = condition.bare();
        if (whole.is(Kind.BINARY, "&&")) {
            whole.children.forEach(this::assertion);
            return;
        }
        boolean reduced = whole.callsBuiltIn("all") || whole.callsBuiltIn("any");
        Node test = reduced ? whole.last().bare() : whole;
        Check check = faults.at(whole);
        Scalar scalar = test.is(Kind.BINARY) && COMPARISONS.contains(test.text) && test.phase() == Phase.RUNTIME
                ? test.child(test.child(0).type().isAbstract() ? 1 : 0).type().scalar()
                : null;
        if (scalar != null && Words.canHold(scalar)) {
            String comparison = operand(check, test.child(0), scalar) + " " + test.text + " "
                    + operand(check, test.child(1), scalar);
            check.first("let holds = " + (reduced ? whole.text : "") + "(" + comparison + ");");
        } else {
            check.first("let holds = " + check.take(edits.current(whole), Scalar.BOOL) + ";");
            showVariables(check, whole);
        }
        check.when("!holds");
        edits.replace(whole, check.call("ASSERTION", "%s is false", "", Scalar.BOOL, "holds"));
    }

    /** Reading them again can meet no fault, even on a side of {@code ||} that is skipped. */
    private void showVariables(Check check, Node code) {
        Node root = code;
        while (root.is(Kind.MEMBER)) {
            root = root.last();
        }
        if (root.is(Kind.NAME) && code.phase() != Phase.CONSTANT && Words.canHold(code.type())) {
            check.show(code, code.type(), check.take(shader.source(code), code.type()));
        } else {
            (code.is(Kind.CALL) ? code.arguments() : code.children).forEach(part -> showVariables(check, part));
        }
    }

    private void division(Node operation) {
        Type type = resultOf(operation);
        Scalar scalar = type.scalar();
        char operator = operation.text.charAt(0);
        if ((operator != '/' && operator != '%')
                || scalar == null
                || !scalar.isInteger()
                || operation.last().phase() == Phase.CONSTANT) {
            return;
        }
        Check check = faults.at(operation);
        String left = operand(check, operation.child(0), scalar);
        String right = operand(check, operation.child(1), scalar);
        check.when(isZero(right, operation.last().type()));
        choices.guard(check, operation);
        replace(operation, check.call("DIVISION", "%s divides by zero", "", type, left + " " + operator + " " + right));
    }

    private static String isZero(String value, Type type) {
        return (type instanceof Scalar ? "" : "any") + "(" + value + " == " + type + "())";
    }

    /** Returns the type of an expression, or of what an assignment stores. */
    static Type resultOf(Node operation) {
        return operation.is(Kind.ASSIGN) ? operation.child(0).type() : operation.type();
    }

    /** Gives a check an operand to show, and returns its name there. One that is abstract becomes of this scalar. */
    String operand(Check check, Node operand, Scalar scalar) {
        Type type = operand.type().isAbstract() ? operand.type().with(scalar) : operand.type();
        Node parent = operand.parent();
        boolean target = parent.is(Kind.ASSIGN) && operand.equals(parent.child(0));
        String name = check.take(target ? again(operand) : operand, type);
        check.show(operand, type, name);
        return name;
    }

    /** Returns code that reads the target of a compound assignment, and does nothing a second time. */
    private Object again(Node target) {
        if (choices.canRepeat(target)) {
            return shader.source(target);
        }
        hoisting.pinPlace(target, hoisting.before(target.parent()));
        return target;
    }

    /** Puts the call of a check in the place of an operation, which may be a compound assignment. */
    void replace(Node operation, Object call) {
        if (operation.is(Kind.ASSIGN)) {
            edits.replace(operation, operation.child(0), " = ", call, Hoisting.ending(operation));
        } else {
            edits.replace(operation, call);
        }
    }
}
