package dev.swell.host;

import dev.swell.webgpu.BackendType;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import dev.swell.webgpu.ValidationException;

/** Some OpenGL drivers render to no texture of 32-bit floats, though a compute shader can store to one. */
record FloatTargets(boolean renderable) {
    /** wgpu tells only by refusing to make one. */
    static FloatTargets of(Gpu gpu) {
        try {
            if (gpu.adapter().backend() == BackendType.OPENGL) {
                gpu.createTexture(1, 1, TextureFormat.RGBA32_FLOAT, TextureUsage.RENDER_ATTACHMENT)
                        .close();
            }
            return new FloatTargets(true);
        } catch (ValidationException _) {
            return new FloatTargets(false);
        }
    }

    boolean canRenderTo(TextureFormat format) {
        return renderable || !format.name().endsWith("32_FLOAT");
    }

    /** Returns the most exact format that any pass can draw in. */
    TextureFormat finest() {
        return renderable ? TextureFormat.RGBA32_FLOAT : TextureFormat.RGBA16_FLOAT;
    }
}
