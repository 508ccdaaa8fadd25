package dev.swell.webgpu.internal.opengl;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.HashSet;
import java.util.Set;

/**
 * Refuses the buffers that wgpu's OpenGL backend would read from the wrong bytes. It leaves their layout to GLSL, which
 * knows no {@code @align} or {@code @size}, and gives each column of a uniform's matrix 16 bytes.
 */
public final class OpenGlLayouts {
    private static final long UNIFORM_COLUMN_BYTES = 16;

    private final Node variable;
    private final Set<Type.Struct> seen = new HashSet<>();

    private OpenGlLayouts(Node variable) {
        this.variable = variable;
    }

    public static void check(Wgsl shader) {
        shader.root.children.stream()
                .filter(node -> node.is(Node.Kind.VAR) && node.has("binding"))
                .forEach(variable -> new OpenGlLayouts(variable).check(variable.type()));
    }

    private void check(Type type) {
        switch (type) {
            case Type.Array array -> check(array.element());
            case Type.Struct struct when seen.add(struct) -> checkMembers(struct);
            case Type.Matrix matrix
            when variable.space().equals("uniform") && matrix.alignment() < UNIFORM_COLUMN_BYTES ->
                throw refusal("a " + matrix + " in a uniform", "Pass its columns as vectors, or use a storage buffer");
            default -> {}
        }
    }

    private void checkMembers(Type.Struct struct) {
        var plain = new Type.Struct(struct.toString());
        boolean moved = false;
        for (Type.Member member : struct.members()) {
            check(member.type());
            plain.add(
                    member.name(),
                    member.type(),
                    member.type().size(),
                    member.type().alignment(),
                    null);
            moved |= plain.members().getLast().offset() != member.offset();
        }
        if (moved || (plain.size() != struct.size() && !struct.equals(variable.type()))) {
            throw refusal("the @align or @size in " + struct, "Fill the gaps with members of their own");
        }
    }

    private SourceException refusal(String what, String cure) {
        return new SourceException(
                variable,
                "'" + variable.text + "' would be read wrongly: the OpenGL backend cannot lay out " + what + ". "
                        + cure);
    }
}
