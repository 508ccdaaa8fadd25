package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Outside buffers, wgpu takes an index out of range for the last. It leaves that out for OpenGL, where a write then
 * lands in another variable or ends the process. It also refuses such an index if it is a {@code let} of a constant.
 *
 * @param unchecked whether to clamp every index outside buffers, or else those that wgpu works out
 */
record IndexClamp(boolean unchecked) implements Repair {
    private static final Set<String> GUARDED_BY_DRIVER = Set.of("storage", "uniform", "handle");

    @Override
    public void apply(Wgsl shader, Edits edits) {
        Map<Node, Boolean> folded = new HashMap<>();
        for (Node access : shader.all(Kind.INDEX)) {
            Node index = access.last();
            Type base = access.child(0).type();
            Type whole = base instanceof Type.Pointer pointer ? pointer.target() : base;
            Node overridden = whole instanceof Type.Array array ? array.lengthExpression() : null;
            if (index.phase() == Phase.RUNTIME
                    && (index.type() == Scalar.I32 || index.type() == Scalar.U32)
                    && (whole.length() > 0 || overridden != null)
                    && (unchecked
                            ? !GUARDED_BY_DRIVER.contains(access.space())
                            : FixedOverrides.isFolded(index, folded))) {
                Object length = overridden != null ? shader.source(overridden) : whole.length();
                edits.through(index, index.type(), index.type() + "(min(u32(x), u32(" + length + ") - 1))");
            }
        }
    }
}
