package dev.swell.examples.canvas;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;

/** Draws the triangle into a texture and reads it back, for a toolkit that paints its own windows. */
final class OffscreenTriangle {
    /** A BGRA texel, read as an int, is the 0xAARRGGBB that Swing and JavaFX take. */
    private static final TextureFormat FORMAT = TextureFormat.BGRA8_UNORM_SRGB;

    private final Gpu gpu;
    private final RenderPipeline triangle;
    private Texture target;

    OffscreenTriangle(Gpu gpu) {
        this.gpu = gpu;
        triangle = gpu.createRenderPipeline(TriangleWindow.SHADER, FORMAT);
        target = gpu.createTexture(1, 1, FORMAT);
    }

    int[] draw(int width, int height) {
        if (target.width() != width || target.height() != height) {
            target.close();
            target = gpu.createTexture(width, height, FORMAT);
        }
        gpu.submit(commands ->
                commands.renderPass(target, pass -> pass.setPipeline(triangle).draw(3)));
        return target.readInts();
    }
}
