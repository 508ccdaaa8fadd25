package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;

/**
 * wgpu takes an array of an alias for another type than an array of what the alias names (gfx-rs/wgpu 9501), and takes
 * no alias as the scalar of an atomic or a texture. In a shader that it has refused, each use is spelt out.
 */
final class Aliases implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        for (Node name : shader.all(Kind.NAME)) {
            Node alias = name.declaration();
            if (alias != null && alias.is(Kind.ALIAS) && name.children.isEmpty() && isSpelt(name.type())) {
                edits.replace(name, name.type(), " ");
            }
        }
    }

    /** Tells whether a type's text says all of it. The other kinds are never elements, so their aliases work. */
    private static boolean isSpelt(Type type) {
        return type instanceof Type.Array array
                ? array.lengthExpression() == null && isSpelt(array.element())
                : type.size() > 0 && !type.isAbstract();
    }
}
