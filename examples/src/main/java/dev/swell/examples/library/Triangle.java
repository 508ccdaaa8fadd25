package dev.swell.examples.library;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureImages;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Draws a triangle to the PNG file that the argument names, or to triangle.png. */
public final class Triangle {
    private static final String SHADER = """
            struct Corner {
                @builtin(position) position: vec4f,
                @location(0) color: vec3f,
            }

            const POSITIONS = array(vec2f(0, 0.75), vec2f(-0.75, -0.75), vec2f(0.75, -0.75));
            const COLORS = array(vec3f(1, 0, 0), vec3f(0, 1, 0), vec3f(0, 0, 1));

            @vertex
            fn corner(@builtin(vertex_index) i: u32) -> Corner {
                return Corner(vec4f(POSITIONS[i], 0, 1), COLORS[i]);
            }

            @fragment
            fn shade(blended: Corner) -> @location(0) vec4f {
                return vec4f(blended.color, 1);
            }
            """;

    public static void main(String[] args) throws IOException {
        int size = 512;
        try (Gpu gpu = Gpu.open()) {
            Texture target = gpu.createTexture(size, size, TextureFormat.BGRA8_UNORM_SRGB);
            RenderPipeline pipeline = gpu.createRenderPipeline(SHADER, target.format());
            gpu.submit(commands -> commands.renderPass(
                    target, pass -> pass.setPipeline(pipeline).draw(3)));
            ImageIO.write(TextureImages.toImage(target), "png", new File(args.length > 0 ? args[0] : "triangle.png"));
        }
    }
}
