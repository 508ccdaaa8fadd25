package dev.swell.water;

import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** What a scene's two matrices say of its camera. */
final class SceneCamera {
    final Vector3dc eye;

    /** From places relative to the eye. */
    private final Matrix4dc toClip;

    /** The same with no far plane. */
    private final Matrix4dc toEndlessClip;

    // As the struct Camera of camera.wgsl has them.
    final Matrix3dc toPixel;
    final Matrix3dc fromPixel;
    final Vector4dc toNearness;

    /** The clip w of the near plane. */
    final double near;

    final boolean reversed;

    /** Whether the picture is a mirror image of that of a right-handed camera. */
    final boolean mirrored;

    /** The angle of a pixel in the middle of the picture. */
    final double spread;

    SceneCamera(Scene scene) {
        Matrix4dc projection = scene.projection;
        if (!scene.view.isFinite() || !scene.view.isAffine() || scene.view.determinant() == 0) {
            throw new IllegalArgumentException("the view must be a finite, affine matrix that can be inverted");
        }
        if (!projection.isFinite() || projection.m23() == 0 || projection.determinant() == 0) {
            throw new IllegalArgumentException("the projection must be a finite perspective matrix");
        }
        if (projection.m33() != 0) {
            throw new IllegalArgumentException(
                    "the projection must have its eye at the origin; give the view apart from it");
        }
        eye = scene.view.invertAffine(new Matrix4d()).getTranslation(new Vector3d());
        toClip = projection.mul(new Matrix4d(scene.view).setTranslation(0, 0, 0), new Matrix4d());
        Matrix4dc fromClip = toClip.invert(new Matrix4d());
        // A point's w here is one over its clip w, so it is greater at the nearer plane.
        double atZero = fromClip.transform(new Vector4d(0, 0, 0, 1)).w;
        double atOne = fromClip.transform(new Vector4d(0, 0, 1, 1)).w;
        reversed = atOne > atZero;
        near = 1 / Math.max(atZero, atOne);
        mirrored = toClip.determinant() < 0 == reversed;
        spread = 2 / (Math.abs(projection.m11()) * scene.color.height());

        toEndlessClip = new Matrix4d(toClip).setRow(2, new Vector4d(0, 0, 0, near));
        double halfWidth = scene.color.width() / 2.0;
        double halfHeight = scene.color.height() / 2.0;
        var pixels = new Matrix3d(halfWidth, 0, 0, 0, -halfHeight, 0, halfWidth, halfHeight, 1);
        toPixel = pixels.mul(new Matrix3d(toClip).setRow(2, toClip.m03(), toClip.m13(), toClip.m23()));
        fromPixel = toPixel.invert(new Matrix3d());
        toNearness = new Vector4d(
                fromClip.m03() / halfWidth,
                -fromClip.m13() / halfHeight,
                (reversed ? atZero : atOne) - fromClip.m03() + fromClip.m13(),
                fromClip.m23());
    }

    /** Returns the metres from the eye to a corner of the near plane. */
    double lens() {
        return near * fromPixel.getColumn(2, new Vector3d()).length();
    }

    /** Tells whether a part of a box can be in the picture, at any distance. Its x and z are from under the eye. */
    boolean sees(double x, double z, double halfSide, double halfHeight) {
        return toEndlessClip.testAab(
                x - halfSide, -halfHeight - eye.y(), z - halfSide, x + halfSide, halfHeight - eye.y(), z + halfSide);
    }

    /** Returns the place on the water that the camera looks at, or the one so many metres toward it. */
    Vector3dc ahead(double most) {
        Vector3d forward = new Vector3d(toClip.m03(), toClip.m13(), toClip.m23()).normalize();
        double range = forward.y * eye.y() < 0 ? -eye.y() / forward.y : Double.POSITIVE_INFINITY;
        return forward.mul(Math.min(range, most + Math.abs(eye.y()))).add(eye);
    }
}
