package dev.swell.webgpu.internal.uniformity;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows the expressions, assignments and calls of one function. */
final class ValueFlow {
    /** Something that must be the same for all threads, for the sake of a barrier here or in a function called. */
    record Demand(Node barrier, Dependency uniform) {}

    /**
     * The memory that a reference or a pointer means.
     *
     * @param root the variable, or the parameter that points to it
     */
    private record Place(Node root, boolean isWhole) {}

    private static final Set<String> UNIFORM_BUILT_INS =
            Set.of("workgroup_id", "num_workgroups", "subgroup_size", "num_subgroups");

    final Variables variables = new Variables();
    final List<Demand> demands = new ArrayList<>();

    /** The reaching of the code that the analysis has come to. */
    Dependency control;

    private final Uniformity module;
    private final Summary summary;

    /** The values of parameters and lets. */
    private final Map<Node, Dependency> named = new HashMap<>();

    private final Set<Node> varyingParameters = new LinkedHashSet<>();
    private final Map<Node, Place> placesOfLets = new HashMap<>();

    ValueFlow(Uniformity module, Node function, Summary summary) {
        this.module = module;
        this.summary = summary;
        control = summary.call;
        for (Node parameter : function.parameters()) {
            summary.arguments.put(parameter, Dependency.fromCaller());
            if (parameter.type() instanceof Type.Pointer) {
                Dependency contents = Dependency.fromCaller();
                summary.contents.put(parameter, contents);
                if (isLocal(parameter)) {
                    variables.set(parameter, contents);
                }
            } else if (function.isEntryPoint() && !isUniformInput(parameter)) {
                varyingParameters.add(parameter);
            }
        }
        named.putAll(summary.arguments);
    }

    private static boolean isUniformInput(Node input) {
        return input.type() instanceof Type.Struct struct
                ? struct.members().stream()
                        .allMatch(member -> member.declaration() != null && isUniformInput(member.declaration()))
                : UNIFORM_BUILT_INS.contains(input.builtIn());
    }

    /** Follows a statement that neither branches nor jumps. */
    void perform(Node statement) {
        switch (statement.kind) {
            case VAR -> variables.set(statement, value(statement.last()));
            case LET -> named.put(statement, value(statement.last()));
            case CALL_STATEMENT -> value(statement.last());
            case ASSIGN, INCREMENT -> {
                Dependency value = Dependency.on(control);
                Place target = place(statement.child(0));
                address(statement.child(0), value);
                value.add(target == null || statement.text.equals("=") ? null : variables.get(target.root()));
                if (statement.is(Kind.ASSIGN)) {
                    gather(statement.last(), value);
                }
                store(target, value);
            }
            default -> {}
        }
    }

    Dependency value(Node expression) {
        Dependency value = Dependency.on(control);
        gather(expression, value);
        return value;
    }

    /** Returns the variables that some code may write. */
    Set<Node> writtenIn(Node code) {
        Set<Node> written = new LinkedHashSet<>();
        findWrites(code, written);
        return written;
    }

    private void findWrites(Node node, Set<Node> written) {
        Node parent = node.parent();
        boolean assigned = (parent.is(Kind.ASSIGN) || parent.is(Kind.INCREMENT)) && node.equals(parent.child(0));
        Place place = assigned || (parent.is(Kind.CALL) && node.type() instanceof Type.Pointer) ? place(node) : null;
        if (place != null && isLocal(place.root())) {
            written.add(place.root());
        }
        for (Node child : node.children) {
            findWrites(child, written);
        }
    }

    private void gather(Node node, Dependency into) {
        if (!node.loadedSpace().isEmpty()) {
            address(node, into);
            into.add(contents(node));
        } else if (node.is(Kind.NAME)) {
            Node declaration = node.declaration();
            into.add(varyingParameters.contains(declaration) ? Dependency.varying(node) : named.get(declaration));
        } else if (node.is(Kind.CALL)) {
            call(node, into);
        } else if (node.is(Kind.BINARY, "&&") || node.is(Kind.BINARY, "||")) {
            Dependency before = control;
            Dependency left = value(node.child(0));
            control = Dependency.branch(node, left);
            Variables.Join after = variables.fork();
            after.arrive();
            gather(node.last(), into.add(left));
            after.arrive();
            after.end();
            control = before;
        } else {
            for (Node child : node.children) {
                gather(child, into);
            }
        }
    }

    /** Gathers what decides which memory a reference means. */
    private void address(Node reference, Dependency into) {
        if (reference.is(Kind.NAME)) {
            into.add(named.get(reference.declaration()));
        } else if (!reference.children.isEmpty()) {
            address(reference.child(0), into);
            if (reference.is(Kind.INDEX)) {
                gather(reference.last(), into);
            }
        }
    }

    private @Nullable Place place(Node node) {
        if (!node.is(Kind.NAME)) {
            Place base = node.children.isEmpty() ? null : place(node.child(0));
            boolean narrows = node.is(Kind.INDEX) || (node.is(Kind.MEMBER) && !swizzlesAll(node));
            return base != null && narrows ? new Place(base.root(), false) : base;
        }
        Node declaration = node.declaration();
        if (declaration == null || !declaration.is(Kind.LET)) {
            return declaration == null ? null : new Place(declaration, true);
        }
        if (!placesOfLets.containsKey(declaration)) {
            Place place = place(declaration.last());
            placesOfLets.put(declaration, place != null ? place : new Place(declaration, true));
        }
        return placesOfLets.get(declaration);
    }

    private static boolean swizzlesAll(Node member) {
        Type whole = member.last().type() instanceof Type.Pointer pointer
                ? pointer.target()
                : member.last().type();
        return whole instanceof Type.Vector && whole.equals(member.type());
    }

    private static boolean isLocal(Node root) {
        return (root.type() instanceof Type.Pointer pointer ? pointer.space() : root.space()).equals("function");
    }

    /** Any thread may write a module's variable, unless it is read-only. */
    private @Nullable Dependency contents(Node reference) {
        Place place = place(reference);
        if (place == null || isLocal(place.root())) {
            return place == null ? null : variables.get(place.root());
        }
        Node root = place.root();
        boolean writable = switch (root.space()) {
            case "private", "workgroup" -> true;
            case "storage" -> root.is(Kind.VAR) && root.child(0).last().text.equals("read_write");
            default -> false;
        };
        Node name = reference;
        while (!name.is(Kind.NAME)) {
            name = name.child(0);
        }
        return writable ? Dependency.varying(name) : summary.contents.get(root);
    }

    private void store(@Nullable Place place, Dependency value) {
        if (place != null && isLocal(place.root())) {
            variables.set(place.root(), value.add(place.isWhole() ? null : variables.get(place.root())));
        }
    }

    private void call(Node call, Dependency into) {
        Node function = call.declaration();
        if (function != null && function.is(Kind.FUNCTION)) {
            if (function.parameters().size() == call.arguments().size()) {
                callDeclared(call, function, into);
            }
            return;
        }
        Dependency arguments = Uniformity.isBarrier(call) ? Dependency.on(control) : into;
        for (Node argument : call.arguments()) {
            gather(argument, arguments);
        }
        if (Uniformity.isBarrier(call)) {
            demands.add(new Demand(call, control));
            demands.add(new Demand(call, arguments));
        } else if (function == null && varies(call)) {
            into.add(Dependency.varying(call));
        }
    }

    /** Derivatives vary too, but no shader has both them and barriers. */
    private static boolean varies(Node call) {
        String name = call.text;
        return name.startsWith("atomic")
                || name.startsWith("subgroup")
                || name.startsWith("quad")
                || (name.equals("textureLoad")
                        && !call.arguments().isEmpty()
                        && call.child(1).type().toString().endsWith("read_write>"));
    }

    private void callDeclared(Node call, Node function, Dependency into) {
        Summary callee = module.summary(function);
        Map<Dependency, @Nullable Dependency> given = new HashMap<>();
        given.put(callee.call, control);
        List<Node> parameters = function.parameters();
        for (int i = 0; i < parameters.size(); i++) {
            Node argument = call.child(i + 1);
            Dependency value = value(argument);
            given.put(callee.arguments.get(parameters.get(i)), value);
            if (callee.contents.containsKey(parameters.get(i))) {
                given.put(
                        callee.contents.get(parameters.get(i)),
                        Dependency.on(value).add(contents(argument)));
            }
        }
        for (Summary.Need need : callee.needs) {
            demands.add(new Demand(need.barrier(), inCaller(List.of(need.end()), given)));
        }
        into.add(inCaller(callee.result, given));
        for (int i = 0; i < parameters.size(); i++) {
            List<Dependency.End> written = callee.written.get(parameters.get(i));
            if (written != null) {
                store(place(call.child(i + 1)), inCaller(written, given).add(control));
            }
        }
    }

    /** Returns what depends on these ends in a function called, with the caller's values for those that it gives. */
    private static Dependency inCaller(List<Dependency.End> ends, Map<Dependency, @Nullable Dependency> given) {
        Dependency all = Dependency.on();
        for (Dependency.End end : ends) {
            Dependency source = given.get(end.source());
            source = source != null ? source : end.source();
            all.add(end.branch() == null ? source : Dependency.branch(end.branch(), source));
        }
        return all;
    }
}
