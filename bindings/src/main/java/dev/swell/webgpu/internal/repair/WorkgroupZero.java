package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * wgpu-native turns off wgpu's zeroing of workgroup memory, and has no switch for it. So each compute entry point
 * begins by zeroing what it uses. All invocations share the work in loops, since Direct3D 12's compiler takes minutes
 * over a large array that is zeroed in one statement (gfx-rs/wgpu 4592).
 */
final class WorkgroupZero implements Repair {
    private static final String RULE = "zero_workgroup";

    @Override
    public void apply(Wgsl shader, Edits edits) {
        List<Node> variables = new ArrayList<>();
        for (Node declaration : shader.root.children) {
            if (declaration.is(Kind.VAR) && declaration.space().equals("workgroup")) {
                variables.add(declaration);
            }
        }
        if (variables.isEmpty() || declines(shader.all(Kind.DIRECTIVE), RULE)) {
            return;
        }
        for (Node function : shader.all(Kind.FUNCTION)) {
            Node size = function.attribute("workgroup_size");
            if (size != null && !size.children.isEmpty() && !declines(function.attributes, RULE)) {
                Set<String> reached = shader.reach(function);
                var loops = new Loops(edits, edits.fresh(), edits.fresh(), product(size.children), new ArrayList<>());
                for (Node variable : variables) {
                    if (reached.contains(variable.text)) {
                        loops.zero(variable, List.of(variable.text), variable.type(), List.of());
                    }
                }
                if (!loops.code().isEmpty()) {
                    begin(function, loops, edits);
                }
            }
        }
    }

    /** Looks for {@code diagnostic(off, swell.RULE)}, which other compilers pass over. */
    static boolean declines(List<Node> directivesOrAttributes, String rule) {
        return directivesOrAttributes.stream()
                .anyMatch(node -> node.text.equals("diagnostic")
                        && node.children.size() == 2
                        && node.child(0).is(Kind.NAME, "off")
                        && node.last().is(Kind.MEMBER, rule)
                        && node.last().child(0).is(Kind.NAME, "swell"));
    }

    /** The loops are a function of their own, where no parameter can hide a name that they use. */
    private static void begin(Node function, Loops loops, Edits edits) {
        String name = edits.fresh();
        edits.append(
                function, "fn ", name, "(", loops.invocation(), ": u32) {", loops.code(), " workgroupBarrier(); }");
        String index = input(function, "local_invocation_index");
        Object parameter = "";
        if (index == null) {
            index = edits.fresh();
            parameter = List.of("@builtin(local_invocation_index) ", index, ": u32, ");
        }
        Node body = function.last();
        int afterName = function.textStart + function.text.length();
        edits.replace(
                function,
                edits.stretch(function, function.start, afterName),
                List.of("(", parameter, Edits.commas(function.parameters()), ")"),
                function.result().last().is(Kind.NONE) ? "" : List.of(" -> ", function.result()),
                List.of(" { ", name, "(", index, "); ", body, " }"));
    }

    /** Returns the parameter, or the member of one, that holds a built-in value. */
    static @Nullable String input(Node function, String builtIn) {
        for (Node parameter : function.parameters()) {
            if (parameter.builtIn().equals(builtIn)) {
                return parameter.text;
            }
            for (Type.Member member :
                    parameter.type() instanceof Type.Struct struct ? struct.members() : List.<Type.Member>of()) {
                if (member.declaration() != null
                        && member.declaration().builtIn().equals(builtIn)) {
                    return parameter.text + "." + member.name();
                }
            }
        }
        return null;
    }

    private static Object product(List<?> factors) {
        List<Object> product = new ArrayList<>(List.of("(1u"));
        factors.forEach(factor -> product.add(List.of(" * u32(", factor, ")")));
        return List.of(product, ")");
    }

    /** Writes one loop for each part that is no array, which counts through all the arrays around that part. */
    private record Loops(Edits edits, String invocation, String counter, Object invocations, List<Object> code) {
        /** About the characters in one loop. */
        private static final int LENGTH = 200;

        /** The lengths are those of the arrays that the path goes through */
        void zero(Node variable, Object path, Type type, List<Object> lengths) {
            if (type instanceof Type.Array array) {
                Object length = array.lengthExpression() != null ? array.lengthExpression() : array.length();
                List<Object> inner = new ArrayList<>(lengths);
                inner.add(length);
                Object index = List.of("[", counter, " / ", product(lengths), " % u32(", length, ")]");
                if (array.length() > 0 || array.lengthExpression() != null) {
                    zero(variable, List.of(path, index), array.element(), inner);
                }
            } else if (type instanceof Type.Struct struct) {
                struct.members()
                        .forEach(member -> zero(variable, List.of(path, ".", member.name()), member.type(), lengths));
            } else if (type.isKnown()) {
                Object store = type instanceof Type.Atomic atomic
                        ? List.of("atomicStore(&", path, ", ", atomic.value(), "());")
                        : List.of(path, " = ", type, "();");
                code.add(List.of(
                        " for (var ", counter, " = ", invocation, "; ", counter, " < ", product(lengths), "; "));
                code.add(List.of(counter, " += ", invocations, ") { ", store, " }"));
            }
            edits.requireRoom((long) code.size() * LENGTH, variable);
        }
    }
}
