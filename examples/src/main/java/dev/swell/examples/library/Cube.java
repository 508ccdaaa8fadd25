package dev.swell.examples.library;

import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.DepthStencilState;
import dev.swell.webgpu.FilterMode;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.IndexFormat;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureImages;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Matrix4f;
import org.joml.Vector2f;

/** Draws a textured cube, with a depth test and multisampling, to the PNG file that the argument names, or cube.png. */
public final class Cube {
    static final int SIZE = 512;
    static final int TILES = 4;
    static final int LIGHT_TILE = 0xfff2e8d5;
    static final int DARK_TILE = 0xff1f8fb0;

    private static final int SAMPLES = 4;
    private static final TextureFormat COLOR = TextureFormat.BGRA8_UNORM_SRGB;
    private static final TextureFormat DEPTH = TextureFormat.DEPTH24_PLUS;

    private static final String SHADER = """
            @group(0) @binding(0) var<uniform> camera: mat4x4f;
            @group(0) @binding(1) var<uniform> faces: array<mat4x4f, 6>;
            @group(0) @binding(2) var tiles: texture_2d<f32>;
            @group(0) @binding(3) var smoothly: sampler;

            const TO_LIGHT = vec3f(0.2, 1, 0.55);
            const AMBIENT = 0.05;

            struct Corner {
                @builtin(position) position: vec4f,
                @location(0) uv: vec2f,
                @location(1) light: f32,
            }

            // Each instance is one face: the square at z = 1, turned into place.
            @vertex
            fn corner(@location(0) xy: vec2f, @builtin(instance_index) face: u32) -> Corner {
                let normal = faces[face][2].xyz;
                let light = max(dot(normal, TO_LIGHT), AMBIENT);
                return Corner(camera * faces[face] * vec4f(xy, 1, 1), xy * 0.5 + 0.5, light);
            }

            @fragment
            fn shade(here: Corner) -> @location(0) vec4f {
                return vec4f(textureSample(tiles, smoothly, here.uv).rgb * here.light, 1);
            }
            """;

    private record Vertex(Vector2f xy) {}

    public static void main(String[] args) throws IOException {
        System.setProperty("joml.nounsafe", "true"); // JOML otherwise uses sun.misc.Unsafe, which Java warns about.
        try (Gpu gpu = Gpu.open()) {
            DataLayout vertices = DataLayout.vertices(Vertex.class);
            GpuBuffer corners = gpu.createBuffer(vertices, square(), BufferUsage.VERTEX);
            GpuBuffer triangles = gpu.createBuffer(new short[] {0, 1, 2, 0, 2, 3}, BufferUsage.INDEX);
            Sampler smoothly = gpu.createSampler(new SamplerDescriptor().filter(FilterMode.LINEAR));

            RenderPipeline pipeline =
                    gpu.createRenderPipeline(new RenderPipelineDescriptor(gpu.createShaderModule(SHADER))
                            .vertices(vertices)
                            .target(COLOR)
                            .depthStencil(new DepthStencilState(DEPTH))
                            .sampleCount(SAMPLES));

            Texture picture = gpu.createTexture(SIZE, SIZE, COLOR);
            Texture samples = gpu.createTexture(new TextureDescriptor(SIZE, SIZE, COLOR).sampleCount(SAMPLES));
            Texture depth = gpu.createTexture(new TextureDescriptor(SIZE, SIZE, DEPTH).sampleCount(SAMPLES));
            var color =
                    new ColorAttachment(samples).clear(0.004, 0.008, 0.02, 1).resolveTarget(picture.view());
            var targets = new RenderPassDescriptor(color).depthStencil(new DepthStencilAttachment(depth));

            gpu.submit(commands -> commands.renderPass(
                    targets,
                    pass -> pass.setPipeline(pipeline)
                            .bind("camera", camera())
                            .bind("faces", faces())
                            .bind("tiles", tiles(gpu))
                            .bind("smoothly", smoothly)
                            .setVertexBuffer(0, corners)
                            .setIndexBuffer(triangles, IndexFormat.UINT16)
                            .drawIndexed(6, 6)));
            ImageIO.write(TextureImages.toImage(picture), "png", new File(args.length > 0 ? args[0] : "cube.png"));
        }
    }

    static Matrix4f camera() {
        boolean depthFromZeroToOne = true; // As WebGPU has it; JOML's default is OpenGL's -1 to 1.
        return new Matrix4f()
                .perspective((float) Math.toRadians(35), 1, 1, 20, depthFromZeroToOne)
                .lookAt(3.4f, 3.1f, 4.6f, 0, -0.1f, 0, 0, 1, 0);
    }

    private static List<Vertex> square() {
        return Stream.of(new Vector2f(-1, -1), new Vector2f(1, -1), new Vector2f(1, 1), new Vector2f(-1, 1))
                .map(Vertex::new)
                .toList();
    }

    /** Four turns about the vertical, then the top and the bottom. */
    private static List<Matrix4f> faces() {
        float quarter = (float) Math.PI / 2;
        return Stream.concat(
                        Stream.of(0, 1, 2, 3).map(side -> new Matrix4f().rotationY(side * quarter)),
                        Stream.of(-1, 1).map(side -> new Matrix4f().rotationX(side * quarter)))
                .toList();
    }

    private static Texture tiles(Gpu gpu) {
        int tile = 32;
        int side = TILES * tile;
        var texels = new int[side * side];
        for (int i = 0; i < texels.length; i++) {
            texels[i] = (i % side / tile + i / side / tile) % 2 == 0 ? LIGHT_TILE : DARK_TILE;
        }
        Texture texture = gpu.createTexture(side, side, COLOR);
        texture.write(texels);
        return texture;
    }
}
