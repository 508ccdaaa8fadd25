package dev.swell.webgpu.internal.wgsl;

import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Links each name to its declaration, and gives declarations their types. {@link Typing} does so for expressions. */
final class Resolver {
    /** Attributes whose arguments are expressions. The others take fixed words. */
    private static final Set<String> WITH_EXPRESSIONS =
            Set.of("align", "binding", "blend_src", "group", "id", "location", "size", "workgroup_size");

    private record Hidden(String name, @Nullable Node declaration) {}

    /** What one module-level declaration sees: its locals, and those that they hide, to bring back as blocks end. */
    private record Scope(Map<String, Node> locals, List<Hidden> hidden, Set<String> mentions) {
        Scope() {
            this(new HashMap<>(), new ArrayList<>(), new HashSet<>());
        }

        void declare(Node local) {
            hidden.add(new Hidden(local.text, locals.put(local.text, local)));
        }

        void unwind(int size) {
            while (hidden.size() > size) {
                Hidden last = hidden.removeLast();
                if (last.declaration() == null) {
                    locals.remove(last.name());
                } else {
                    locals.put(last.name(), last.declaration());
                }
            }
        }
    }

    /** For each module-level declaration that has been begun, the names in it that are not its own locals. */
    final Map<Node, Set<String>> mentions = new HashMap<>();

    private final Map<String, Node> globals;
    private final Evaluator constants = new Evaluator(Map.of());

    Resolver(Map<String, Node> globals) {
        this.globals = globals;
    }

    /** Declarations come in any order, so each is resolved when first needed. One in a cycle is met as unknown. */
    void global(Node declaration) {
        if (!mentions.containsKey(declaration)) {
            var scope = new Scope();
            mentions.put(declaration, scope.mentions());
            visit(declaration, scope);
        }
    }

    /** Resolves an expression or a type that stands outside any declaration. */
    void loose(Node expression) {
        visit(expression, new Scope());
    }

    private void visit(Node node, Scope scope) {
        for (int i = 0; i < node.attributes.size(); i++) {
            if (WITH_EXPRESSIONS.contains(node.attributes.get(i).text)) {
                visitChildren(node.attributes.get(i), scope);
            }
        }
        switch (node.kind) {
            case DIRECTIVE, NONE -> {}
            case NAME -> name(node, scope);
            case FUNCTION -> function(node, scope);
            case VAR, LET, CONST, OVERRIDE -> variable(node, scope);
            case BLOCK, FOR -> {
                int outer = scope.hidden().size();
                visitChildren(node, scope);
                scope.unwind(outer);
            }
            case PARAMETER, RESULT, FIELD, ALIAS -> {
                visitChildren(node, scope);
                node.type = node.last().type;
            }
            case STRUCT -> {
                visitChildren(node, scope);
                node.type = struct(node);
            }
            default -> {
                visitChildren(node, scope);
                Typing.expression(node);
            }
        }
    }

    private void visitChildren(Node node, Scope scope) {
        for (int i = 0; i < node.children.size(); i++) {
            visit(node.children.get(i), scope);
        }
    }

    private void function(Node function, Scope scope) {
        for (Node parameter : function.parameters()) {
            visit(parameter, scope);
        }
        visit(function.result(), scope);
        function.type = function.result().type;
        for (Node parameter : function.parameters()) {
            scope.declare(parameter);
        }
        visit(function.last(), scope);
    }

    private void variable(Node variable, Scope scope) {
        Node type = variable.child(1);
        Node value = variable.child(2);
        visit(type, scope);
        visit(value, scope);
        boolean local = !variable.parent().is(Kind.MODULE);
        variable.type = !type.is(Kind.NONE) ? type.type : variable.is(Kind.CONST) ? value.type : value.type.concrete();
        variable.phase =
                variable.is(Kind.CONST) ? Phase.CONSTANT : variable.is(Kind.OVERRIDE) ? Phase.OVERRIDE : Phase.RUNTIME;
        if (variable.is(Kind.VAR)) {
            List<Node> words = variable.child(0).children;
            variable.space = !words.isEmpty() ? words.getFirst().text : local ? "function" : "handle";
        }
        if (local) {
            scope.declare(variable);
        }
    }

    private void name(Node name, Scope scope) {
        for (int i = 0; i < name.children.size(); i++) {
            if (!TypeNames.isWord(name, i)) {
                visit(name.child(i), scope);
            }
        }
        Node declaration = scope.locals().get(name.text);
        if (declaration == null) {
            scope.mentions().add(name.text);
            declaration = globals.get(name.text);
            if (declaration == null) {
                name.type = TypeNames.of(name, constants);
                return;
            }
            global(declaration);
        }
        name.declaration = declaration;
        name.type = declaration.type;
        name.phase = declaration.phase;
        name.space = declaration.space;
    }

    private Type struct(Node declaration) {
        var struct = new Type.Struct(declaration.text);
        for (Node field : declaration.children) {
            long size = constants.attribute(field, "size", field.type.size());
            long alignment = constants.attribute(field, "align", field.type.alignment());
            struct.add(
                    field.text, field.type, Math.clamp(size, 0, Type.HUGE), Math.clamp(alignment, 1, Type.HUGE), field);
        }
        return struct;
    }
}
