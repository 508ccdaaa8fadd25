package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.HashMap;
import java.util.Map;

/**
 * A member's {@code @align} raises its struct's alignment too, but wgpu forgets that when the struct is inside another,
 * and puts it at the wrong offset (gfx-rs/wgpu 4377). The outer member gets an {@code @align} of its own.
 */
final class NestedAlignment implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        Map<Type.Struct, Long> known = new HashMap<>();
        for (Node field : shader.all(Kind.FIELD)) {
            if (!field.has("align") && field.type().alignment() > forgetful(field.type(), known)) {
                edits.wrap(field, "@align(" + field.type().alignment() + ") ", "");
            }
        }
    }

    /** Returns the alignment as wgpu works it out. */
    private static long forgetful(Type type, Map<Type.Struct, Long> known) {
        if (!(type instanceof Type.Struct struct)) {
            return type instanceof Type.Array ? forgetful(type.element(), known) : type.alignment();
        }
        Long alignment = known.get(struct);
        if (alignment == null) {
            alignment = 1L;
            for (Type.Member member : struct.members()) {
                alignment = Math.max(alignment, forgetful(member.type(), known));
            }
            known.put(struct, alignment);
        }
        return alignment;
    }
}
