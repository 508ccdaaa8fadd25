package dev.swell.webgpu.internal.wgsl;

import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out an expression's type, phase and address space from those of its parts. */
final class Typing {
    private Typing() {}

    static void expression(Node node) {
        switch (node.kind) {
            case LITERAL -> {
                node.type = Literals.type(node.text);
                node.phase = Phase.CONSTANT;
            }
            case GROUP -> {
                node.space = node.last().space;
                derive(node, node.last().type, node.children);
            }
            case UNARY -> unary(node, node.last());
            case BINARY -> derive(node, binary(node.text, node.child(0).type, node.child(1).type), node.children);
            case MEMBER, INDEX -> access(node, node.child(0));
            case CALL -> call(node);
            default -> {}
        }
    }

    /** Returns the scalar to which all of these convert, or null. */
    static @Nullable Scalar common(List<Node> values) {
        Scalar common = values.isEmpty() ? null : values.getFirst().type.scalar();
        for (int i = 1; i < values.size(); i++) {
            common = common(common, values.get(i).type.scalar());
        }
        return common;
    }

    static @Nullable Scalar common(@Nullable Scalar a, @Nullable Scalar b) {
        return a == null || b == null ? null : a.converts(b) ? b : b.converts(a) ? a : null;
    }

    /** An expression is known no sooner than its parts, and only a constant can be abstract. */
    private static void derive(Node node, Type type, List<Node> parts) {
        Phase phase = Phase.CONSTANT;
        for (int i = 0; i < parts.size(); i++) {
            phase = parts.get(i).phase.compareTo(phase) > 0 ? parts.get(i).phase : phase;
        }
        node.phase = phase;
        node.type = phase == Phase.CONSTANT ? type : type.concrete();
    }

    private static void unary(Node node, Node operand) {
        if (node.text.equals("&")) {
            node.type = new Type.Pointer(operand.space, operand.type);
        } else if (!node.text.equals("*")) {
            derive(node, operand.type, node.children);
        } else if (operand.type instanceof Type.Pointer pointer) {
            node.type = pointer.target();
            node.space = pointer.space();
        }
    }

    private static Type binary(String operator, Type left, Type right) {
        if (operator.equals("<<") || operator.equals(">>")) {
            return left;
        }
        Scalar scalar = common(left.scalar(), right.scalar());
        if (scalar == null || left instanceof Type.Array || right instanceof Type.Array) {
            return Type.Unknown.TYPE;
        }
        Type shape = left instanceof Scalar ? right : left;
        if (operator.equals("*") && right instanceof Type.Matrix matrix && !(left instanceof Scalar)) {
            shape = left instanceof Type.Matrix first
                    ? new Type.Matrix(matrix.columns(), first.element())
                    : new Type.Vector(matrix.columns(), scalar);
        } else if (operator.equals("*") && left instanceof Type.Matrix matrix && right instanceof Type.Vector) {
            shape = matrix.element();
        }
        return shape.with(isComparison(operator) ? Scalar.BOOL : scalar);
    }

    static boolean isComparison(String operator) {
        return operator.equals("<") || operator.equals(">") || operator.endsWith("=");
    }

    private static void access(Node node, Node base) {
        Type whole = base.type;
        node.space = base.space;
        if (whole instanceof Type.Pointer pointer) {
            whole = pointer.target();
            node.space = pointer.space();
        }
        Type part = Type.Unknown.TYPE;
        if (node.is(Kind.INDEX)) {
            part = whole.element();
        } else if (whole instanceof Type.Struct struct) {
            Type.Member member = struct.member(node.text);
            part = member != null ? member.type() : part;
        } else if (whole instanceof Type.Vector vector && node.text.length() <= 4) {
            part = node.text.length() == 1 ? vector.scalar() : new Type.Vector(node.text.length(), vector.scalar());
            node.space = part instanceof Scalar ? node.space : "";
        }
        derive(node, part, node.children);
    }

    private static void call(Node call) {
        Node callee = call.child(0);
        List<Node> arguments = call.arguments();
        call.declaration = callee.declaration;
        if (call.isConstructor()) {
            derive(call, constructed(callee, arguments), arguments);
        } else if (callee.declaration != null) {
            call.type = callee.type;
        } else if (BuiltIns.isConstant(call.text)) {
            derive(call, BuiltIns.result(call), arguments);
        } else {
            call.type = BuiltIns.result(call).concrete();
        }
    }

    private static Type constructed(Node callee, List<Node> arguments) {
        if (callee.is(Kind.NAME, "array") && callee.children.isEmpty() && callee.declaration == null) {
            Scalar scalar = common(arguments);
            Type first = arguments.isEmpty() ? Type.Unknown.TYPE : arguments.getFirst().type;
            return new Type.Array(scalar == null ? first : first.with(scalar), arguments.size(), null);
        }
        if (!callee.type.isAbstract() || arguments.isEmpty()) {
            return callee.type;
        }
        Scalar scalar = common(
                callee.type instanceof Type.Matrix ? Scalar.ABSTRACT_FLOAT : common(arguments), common(arguments));
        return scalar == null ? Type.Unknown.TYPE : callee.type.with(scalar);
    }
}
