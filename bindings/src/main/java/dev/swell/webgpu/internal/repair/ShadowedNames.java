package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.TypeNames;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * wgpu does not let a declaration hide a predeclared type, nor one in a continuing block hide one in its loop's body.
 * It also still reserves the word {@code signed}.
 * Those get new names, and so does a local that hides a struct. That leaves types safe for the other repairs to write.
 *
 * @param alsoCalled more built-in functions that no declaration of the module may hide
 */
record ShadowedNames(Set<String> alsoCalled) implements Repair {
    private static final List<Kind> DECLARATIONS =
            List.of(Kind.VAR, Kind.LET, Kind.CONST, Kind.PARAMETER, Kind.FUNCTION, Kind.STRUCT, Kind.ALIAS);

    /** The built-in functions that other repairs call from the functions that they add. */
    private static final Set<String> CALLED = Set.of(
            "atomicLoad",
            "atomicStore",
            "bitcast",
            "clamp",
            "frexp",
            "min",
            "pack2x16float",
            "select",
            "subgroupExclusiveAdd",
            "textureDimensions",
            "textureSampleLevel",
            "unpack2x16float",
            "workgroupBarrier");

    @Override
    public void apply(Wgsl shader, Edits edits) {
        Map<Node, String> renamed = new HashMap<>();
        for (Kind kind : DECLARATIONS) {
            for (Node declaration : shader.all(kind)) {
                if ((TypeNames.isType(declaration.text)
                                || declaration.text.equals("signed")
                                || (declaration.parent().is(Kind.MODULE)
                                        ? CALLED.contains(declaration.text) || alsoCalled.contains(declaration.text)
                                        : hidesStruct(shader, declaration)))
                        && !declaration.isEntryPoint()) {
                    renamed.put(declaration, edits.fresh(declaration.text));
                }
            }
        }
        for (Node continuing : shader.all(Kind.CONTINUING)) {
            Set<String> outer = new HashSet<>();
            continuing.parent().children.forEach(statement -> outer.add(declared(statement)));
            for (Node statement : continuing.last().children) {
                if (!declared(statement).isEmpty() && outer.contains(statement.text)) {
                    renamed.put(statement, edits.fresh(statement.text));
                }
            }
        }
        renamed.forEach(edits::rename);
        for (Node use : renamed.isEmpty() ? List.<Node>of() : shader.all(Kind.NAME)) {
            String name = renamed.get(use.declaration());
            if (name != null) {
                edits.rename(use, name);
            }
        }
    }

    private static boolean hidesStruct(Wgsl shader, Node local) {
        Node global = shader.global(local.text);
        return global != null && global.is(Kind.STRUCT);
    }

    private static String declared(Node statement) {
        return DECLARATIONS.contains(statement.kind) ? statement.text : "";
    }
}
