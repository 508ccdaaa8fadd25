package dev.swell.webgpu;

import java.util.Set;

/**
 * What wgpu's OpenGL backend takes without a word and then gets wrong. OpenGL fixes how a texture is addressed when it
 * is made, so wgpu guesses that from its shape, and has no views of other layers or dimensions to give a shader.
 */
final class GlLimits {
    private static final String CURE = ", or use a Vulkan, Metal or Direct3D driver";

    private GlLimits() {}

    /** Returns the dimension that a texture of this shape is taken to have. */
    static TextureViewDimension guessedDimension(Texture texture) {
        int layers = texture.depthOrArrayLayers();
        if (texture.dimension() != TextureDimension.D2) {
            return texture.dimension() == TextureDimension.D1 ? TextureViewDimension.D1 : TextureViewDimension.D3;
        }
        if (texture.width() == texture.height() && layers % 6 == 0) {
            return layers == 6 ? TextureViewDimension.CUBE : TextureViewDimension.CUBE_ARRAY;
        }
        return layers == 1 ? TextureViewDimension.D2 : TextureViewDimension.D2_ARRAY;
    }

    private static boolean apply(Gpu gpu) {
        return OpenGlContext.isUsedBy(gpu.adapter());
    }

    static void requireBindable(TextureView view) {
        if (apply(view.gpu) && (view.dimension() != guessedDimension(view.texture()) || view.baseLayer > 0)) {
            throw new ValidationException(
                    view,
                    "on OpenGL a shader sees a texture of this shape only as " + guessedDimension(view.texture())
                            + ", from its first layer; bind such a view, change the count of layers" + CURE);
        }
    }

    /** With any other usage, wgpu makes a texture that nothing can be drawn on. */
    static void requireMultisampleUsage(String subject, Gpu gpu, Set<TextureUsage> usage) {
        if (apply(gpu) && !usage.equals(Set.of(TextureUsage.RENDER_ATTACHMENT))) {
            throw new ValidationException(
                    subject,
                    "on OpenGL a multisampled texture can have only the usage RENDER_ATTACHMENT, and was given " + usage
                            + "; read its resolveTarget" + CURE);
        }
    }

    static void requireCopySource(Texture texture) {
        if (!apply(texture.gpu)) {
            return;
        }
        // A copy goes through a framebuffer, which clamps signed values and cannot hold a shared exponent.
        if (texture.format().name().endsWith("SNORM") || texture.format() == TextureFormat.RGB9E5_UFLOAT) {
            throw new ValidationException(
                    texture, "on OpenGL, " + texture.format() + " cannot be copied from; load it in a shader" + CURE);
        }
        TextureViewDimension guess = guessedDimension(texture);
        if (guess == TextureViewDimension.CUBE || guess == TextureViewDimension.CUBE_ARRAY) {
            throw new ValidationException(
                    texture,
                    "on OpenGL, square layers in sixes are a cube, which cannot be copied from; sample it in a shader"
                            + CURE);
        }
    }
}
