package dev.swell.webgpu.internal.opengl;

import dev.swell.webgpu.TextureDimension;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import dev.swell.webgpu.TextureViewDimension;
import dev.swell.webgpu.ValidationException;
import dev.swell.webgpu.internal.errors.Failures;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.Set;

/**
 * What wgpu's OpenGL backend takes without a word and then gets wrong. OpenGL fixes how a texture is addressed when it
 * is made, so wgpu guesses that from its shape, and has no views of other layers or dimensions to give a shader.
 */
public final class OpenGlTextures {
    private static final String CURE = ", or use a Vulkan, Metal or Direct3D driver";

    private OpenGlTextures() {}

    /** Returns the dimension that a texture of this shape is taken to have. */
    public static TextureViewDimension guessedDimension(TextureDimension dimension, int width, int height, int layers) {
        if (dimension != TextureDimension.D2) {
            return dimension == TextureDimension.D1 ? TextureViewDimension.D1 : TextureViewDimension.D3;
        }
        if (width == height && layers % 6 == 0) {
            return layers == 6 ? TextureViewDimension.CUBE : TextureViewDimension.CUBE_ARRAY;
        }
        return layers == 1 ? TextureViewDimension.D2 : TextureViewDimension.D2_ARRAY;
    }

    public static void requireBindable(
            Object view, TextureViewDimension dimension, int baseLayer, TextureViewDimension guess) {
        if (dimension != guess || baseLayer > 0) {
            throw Failures.invalid(
                    view,
                    "on OpenGL a shader sees a texture of this shape only as " + guess
                            + ", from its first layer; bind such a view, change the count of layers" + CURE);
        }
    }

    /** With any other usage, wgpu makes a texture that nothing can be drawn on. */
    public static void requireMultisampleUsage(String subject, Set<TextureUsage> usage) {
        if (!usage.equals(Set.of(TextureUsage.RENDER_ATTACHMENT))) {
            throw Failures.invalid(
                    subject,
                    "on OpenGL a multisampled texture can have only the usage RENDER_ATTACHMENT, and was given " + usage
                            + "; read its resolveTarget" + CURE);
        }
    }

    /** wgpu binds only the first slice of a volume for storage. */
    public static void check(Wgsl shader) {
        for (Node name : shader.all(Node.Kind.NAME)) {
            if (name.text.equals("texture_storage_3d") && name.declaration() == null) {
                throw new SourceException(
                        name,
                        "on OpenGL a shader can store to only one slice of a 3D texture; store to a 2D one" + CURE);
            }
        }
    }

    /** Refuses a copy of a volume that wgpu would take from its first slice, or stop after one. */
    public static ValidationException unreachableSlices(Object texture) {
        return Failures.invalid(
                texture,
                "on OpenGL a copy from a 3D texture starts at its first slice, and one between textures takes a single slice;"
                        + " load it in a shader" + CURE);
    }

    public static void requireCopySource(Object texture, TextureFormat format, TextureViewDimension guess) {
        // A copy goes through a framebuffer, which clamps signed values and cannot hold a shared exponent.
        if (format.name().endsWith("SNORM") || format == TextureFormat.RGB9E5_UFLOAT) {
            throw Failures.invalid(
                    texture, "on OpenGL, " + format + " cannot be copied from; load it in a shader" + CURE);
        }
        if (guess == TextureViewDimension.CUBE || guess == TextureViewDimension.CUBE_ARRAY) {
            throw Failures.invalid(
                    texture,
                    "on OpenGL, square layers in sixes are a cube, which cannot be copied from; sample it in a shader"
                            + CURE);
        }
    }
}
