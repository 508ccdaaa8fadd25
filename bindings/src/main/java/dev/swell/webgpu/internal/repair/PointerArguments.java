package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * wgpu aborts on a pointer to a field or an element as an argument (gfx-rs/wgpu 7315), and refuses pointers into
 * storage, uniform and workgroup memory (gfx-rs/wgpu 5158). Such a call goes to a copy of the function, which takes
 * the whole variable and the indices, and makes the pointer itself.
 */
final class PointerArguments implements Repair {
    /**
     * How to make a pointer.
     *
     * @param global the module's variable that it points into, or nothing if the first argument points to that
     * @param whole the type of that first argument
     * @param path the way from the variable, with a {@code #} for each index
     * @param arguments what a caller passes
     */
    private record Recipe(String global, Type whole, String path, List<Object> arguments) {
        Recipe then(String step, Object... indices) {
            return new Recipe(
                    global,
                    whole,
                    path + step,
                    Stream.concat(arguments.stream(), Stream.of(indices)).toList());
        }
    }

    @Override
    public void apply(Wgsl shader, Edits edits) {
        if (shader.all(Kind.PARAMETER).stream().anyMatch(parameter -> parameter.type() instanceof Type.Pointer)) {
            var copies = new Copies(edits);
            for (Node function : shader.all(Kind.FUNCTION)) {
                if (function.parameters().stream().anyMatch(parameter -> isRefused(parameter.type()))) {
                    edits.replace(function, "");
                } else {
                    new Body(copies, edits).visit(function.last());
                }
            }
        }
    }

    private static boolean isRefused(Type type) {
        return type instanceof Type.Pointer pointer
                && Set.of("storage", "uniform", "workgroup").contains(pointer.space());
    }

    /** The copies of functions, one for each way of making their pointers. */
    private static final class Copies {
        private final Edits module;
        private final Map<List<Object>, String> names = new HashMap<>();
        private long characters;

        Copies(Edits module) {
            this.module = module;
        }

        String of(Node function, Map<Node, Recipe> recipes) {
            List<Object> key = new ArrayList<>(List.of(function));
            recipes.values().forEach(recipe -> key.addAll(List.of(recipe.global(), recipe.whole(), recipe.path())));
            String name = names.get(key);
            if (name == null) {
                name = module.fresh(function.text);
                names.put(key, name);
                characters += function.end - function.start;
                module.requireRoom(characters, function);
                write(name, function, recipes);
            }
            return name;
        }

        /** Parameters get their own names only once the pointers are made, since one could hide a global. */
        private void write(String name, Node function, Map<Node, Recipe> recipes) {
            var body = new Body(this, new Edits(module));
            List<Object> parameters = new ArrayList<>();
            List<Object> pointers = new ArrayList<>();
            List<Object> named = new ArrayList<>();
            for (Node parameter : function.parameters()) {
                String value = module.fresh();
                Recipe recipe = recipes.get(parameter);
                if (recipe == null) {
                    parameters.add(List.of(value, ": ", parameter.last()));
                } else {
                    List<Object> taken = new ArrayList<>();
                    String place = (recipe.global().isEmpty() ? "(*#)" : recipe.global()) + recipe.path();
                    while (place.contains("#")) {
                        boolean root = taken.isEmpty() && recipe.global().isEmpty();
                        taken.add(module.fresh());
                        parameters.add(List.of(taken.getLast(), ": ", root ? recipe.whole() : "u32"));
                        place = place.replaceFirst("#", taken.getLast().toString());
                    }
                    pointers.add(List.of("let ", value, " = &", place, "; "));
                    body.known.put(parameter, new Recipe(recipe.global(), recipe.whole(), recipe.path(), taken));
                }
                named.add(List.of("let ", parameter.text, " = ", value, "; "));
            }
            body.visit(function.last());
            Object result = function.result().last().is(Kind.NONE) ? "" : List.of(" -> ", function.result());
            module.append(
                    function,
                    "fn ",
                    name,
                    "(",
                    Edits.commas(parameters),
                    ")",
                    result,
                    " { ",
                    pointers,
                    named,
                    body.edits.current(function.last()),
                    " }");
        }
    }

    /** Redirects the calls in one function, or in one copy of it. */
    private static final class Body {
        private final Copies copies;
        private final Edits edits;
        private final Hoisting hoisting;

        /** By parameter or {@code let}. */
        private final Map<Node, Recipe> known = new HashMap<>();

        Body(Copies copies, Edits edits) {
            this.copies = copies;
            this.edits = edits;
            hoisting = new Hoisting(edits);
        }

        void visit(Node node) {
            node.children.forEach(this::visit);
            Node function = node.is(Kind.CALL) ? node.declaration() : null;
            if (function != null && function.is(Kind.FUNCTION) && needsCopy(function, node)) {
                redirect(node, function);
            }
        }

        private boolean needsCopy(Node function, Node call) {
            return function.parameters().stream().anyMatch(parameter -> isRefused(parameter.type()))
                    || call.arguments().stream()
                            .anyMatch(argument -> argument.type() instanceof Type.Pointer && isPart(argument));
        }

        private boolean isPart(Node pointer) {
            Node declaration = pointer.is(Kind.NAME) ? pointer.declaration() : null;
            if (declaration == null) {
                return (pointer.is(Kind.GROUP) || pointer.is(Kind.UNARY))
                        ? isPart(pointer.last())
                        : !pointer.is(Kind.NAME);
            }
            Recipe recipe = known.get(declaration);
            return recipe != null ? !recipe.path().isEmpty() : declaration.is(Kind.LET) && isPart(declaration.last());
        }

        private void redirect(Node call, Node function) {
            List<Node> parameters = function.parameters();
            if (parameters.size() != call.arguments().size()) {
                throw new SourceException(call, "`" + call.text + "` takes " + parameters.size() + " arguments");
            }
            Map<Node, Recipe> recipes = new LinkedHashMap<>();
            List<Object> arguments = new ArrayList<>();
            for (int i = 0; i < parameters.size(); i++) {
                Node argument = call.arguments().get(i);
                Type wanted = parameters.get(i).type();
                if (wanted instanceof Type.Pointer pointer) {
                    // Where a name is misspelt, wgpu has the better message.
                    boolean judged = pointer.target().isKnown()
                            && !(argument.type() instanceof Type.Pointer given
                                    && !given.target().isKnown());
                    if (judged && !wanted.toString().equals(argument.type().toString())) {
                        throw new SourceException(argument, "`" + call.text + "` needs a " + wanted + " here");
                    }
                    Recipe recipe = recipe(argument, null);
                    recipes.put(parameters.get(i), recipe);
                    arguments.addAll(recipe.arguments());
                } else {
                    arguments.add(argument);
                }
            }
            edits.replace(call, copies.of(function, recipes), "(", Edits.commas(arguments), ")");
        }

        /** Given room, it evaluates the arguments there, for a {@code let} that is passed later. */
        private Recipe recipe(Node node, @Nullable List<Object> room) {
            if (node.is(Kind.GROUP) || node.is(Kind.UNARY) || node.is(Kind.MEMBER) || node.is(Kind.INDEX)) {
                Recipe base = recipe(node.child(0), room);
                if (!node.is(Kind.INDEX)) {
                    return node.is(Kind.MEMBER) ? base.then("." + node.text) : base;
                }
                return base.then(
                        "[#]", List.of("u32(", room == null ? node.last() : hoisting.name(node.last(), room), ")"));
            }
            Node declaration = node.is(Kind.NAME) ? node.declaration() : null;
            if (declaration == null || !(declaration.is(Kind.VAR) || declaration.type() instanceof Type.Pointer)) {
                throw new SourceException(node, "a pointer can only point into a `var`");
            }
            if (declaration.is(Kind.LET) && !known.containsKey(declaration)) {
                known.put(declaration, recipe(declaration.last(), hoisting.before(declaration)));
            }
            Recipe recipe = known.get(declaration);
            if (recipe != null || declaration.parent().is(Kind.MODULE)) {
                return recipe != null ? recipe : new Recipe(node.text, Type.Unknown.TYPE, "", List.of());
            }
            boolean variable = declaration.is(Kind.VAR);
            Object whole = List.of(variable ? "&" : "", node);
            if (room != null) {
                String name = edits.fresh();
                room.add(List.of("let ", name, " = ", whole, "; "));
                whole = name;
            }
            return new Recipe(
                    "", variable ? new Type.Pointer("function", node.type()) : node.type(), "", List.of(whole));
        }
    }
}
