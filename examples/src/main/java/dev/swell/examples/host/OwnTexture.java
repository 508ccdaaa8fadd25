package dev.swell.examples.host;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.lang.foreign.MemorySegment;

/** Draws a shader from the class path into a texture of the program's own, with no copy through the CPU. */
public final class OwnTexture {
    public static void main(String[] args) {
        Effect rings = Effect.load(OwnTexture.class, "rings.wgsl").with("tint", "#ff8000");
        try (Gpu gpu = Renderer.openGpu();
                Renderer renderer = new Renderer(gpu, rings)) {
            Texture mine = gpu.createTexture(255, 255, TextureFormat.BGRA8_UNORM_SRGB);
            renderer.draw(Frame.of(mine.width(), mine.height()), mine);

            // A real program would go on to sample the texture. This one looks at its centre.
            int[] texels = new int[mine.width() * mine.height()];
            mine.read(MemorySegment.ofArray(texels));
            System.out.println(Integer.toHexString(texels[texels.length / 2]));
        }
    }
}
