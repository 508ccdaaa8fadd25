package dev.swell.webgpu.internal.opengl;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.List;

/**
 * A flat value is that of a triangle's first vertex, but OpenGL takes the last, and wgpu has no switch for that. So
 * there a shader must say that either will do, as in WebGPU's compatibility mode.
 */
public final class OpenGlInterpolation {
    private OpenGlInterpolation() {}

    public static void check(Wgsl shader) {
        for (Node function : shader.all(Node.Kind.FUNCTION)) {
            for (Node output : function.has("vertex") ? Wgsl.located(List.of(function.result())) : List.<Node>of()) {
                if (isFromFirstVertex(output)) {
                    throw new SourceException(
                            output,
                            "OpenGL takes a flat value from a triangle's last vertex, not its first. If all three give"
                                    + " the same, write @interpolate(flat, either) in both stages");
                }
            }
        }
    }

    /** wgpu takes an integer for flat, unasked. */
    private static boolean isFromFirstVertex(Node output) {
        Node interpolate = output.attribute("interpolate");
        if (interpolate == null || interpolate.children.isEmpty()) {
            return output.type().scalar() == Scalar.I32 || output.type().scalar() == Scalar.U32;
        }
        return interpolate.child(0).text.equals("flat")
                && !interpolate.last().text.equals("either");
    }
}
