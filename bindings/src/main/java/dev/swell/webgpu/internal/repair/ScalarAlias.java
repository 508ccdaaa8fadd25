package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.List;

/** wgpu takes no alias as the scalar of an atomic or a texture. */
final class ScalarAlias implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        for (Node name : shader.all(Kind.ALIAS).isEmpty() ? List.<Node>of() : shader.all(Kind.NAME)) {
            Node outer = name.parent();
            boolean inside =
                    outer.is(Kind.NAME) && (outer.type() instanceof Type.Atomic || outer.type() instanceof Type.Handle);
            if (inside && name.declaration() != null && name.type() instanceof Scalar scalar) {
                edits.replace(name, scalar);
            }
        }
    }
}
