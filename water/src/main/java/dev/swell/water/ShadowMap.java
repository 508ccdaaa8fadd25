package dev.swell.water;

import dev.swell.webgpu.Texture;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** A scene's shadow map, and for each of its layers the matrix from the world to the light's clip space. */
record ShadowMap(Texture texture, List<Matrix4dc> toClip) {
    /** The struct {@code Shadow} of {@code shadow.wgsl}. */
    record Uniform(int layers, List<Matrix4x3d> toMap) {}

    static final int MOST_LAYERS = 4;

    private static final Matrix4dc CLIP_TO_MAP =
            new Matrix4d().translation(0.5, 0.5, 0).scale(0.5, -0.5, 1);

    ShadowMap {
        Numbers.within("the count of a shadow's matrices", toClip.size(), 1, MOST_LAYERS, "");
        if (texture.sampleCount() != 1) {
            throw new IllegalArgumentException(
                    "the shadow texture must have one sample, and has " + texture.sampleCount());
        }
        if (texture.depthOrArrayLayers() != toClip.size()) {
            throw new IllegalArgumentException("a shadow needs a matrix for each of its texture's %s layers, and has %s"
                    .formatted(texture.depthOrArrayLayers(), toClip.size()));
        }
        for (Matrix4dc matrix : toClip) {
            if (!matrix.isFinite() || !matrix.isAffine() || matrix.determinant() == 0) {
                throw new IllegalArgumentException(
                        "a shadow's matrix must be a finite orthographic projection times a view, as the sun's rays are"
                                + " parallel");
            }
        }
    }

    /** Tells whether depth grows toward the light. */
    boolean isReversed(Vector3fc towardSun) {
        return toClip.getFirst().transformDirection(new Vector3d(towardSun)).z > 0;
    }

    Uniform uniform(Vector3dc eye) {
        return new Uniform(
                toClip.size(),
                toClip.stream()
                        .map(matrix -> new Matrix4x3d()
                                .set(CLIP_TO_MAP.mul(matrix, new Matrix4d()).translate(eye.x(), 0, eye.z())))
                        .toList());
    }
}
