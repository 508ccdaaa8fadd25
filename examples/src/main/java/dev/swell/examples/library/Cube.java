package dev.swell.examples.library;

import dev.swell.webgpu.BindGroup;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ColorAttachment;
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
import dev.swell.webgpu.VertexBufferLayout;
import dev.swell.webgpu.VertexFormat;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.joml.Matrix4f;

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

    public static void main(String[] args) throws IOException {
        System.setProperty("joml.nounsafe", "true"); // JOML otherwise uses sun.misc.Unsafe, which Java warns about.
        try (Gpu gpu = Gpu.open()) {
            GpuBuffer corners = gpu.createBuffer(new float[] {-1, -1, 1, -1, 1, 1, -1, 1}, BufferUsage.VERTEX);
            GpuBuffer triangles = gpu.createBuffer(new short[] {0, 1, 2, 0, 2, 3}, BufferUsage.INDEX);
            GpuBuffer camera = gpu.createBuffer(camera().get(new float[16]), BufferUsage.UNIFORM);
            GpuBuffer faces = gpu.createBuffer(faces(), BufferUsage.UNIFORM);
            Sampler smoothly = gpu.createSampler(new SamplerDescriptor().filter(FilterMode.LINEAR));

            RenderPipeline pipeline = gpu.createRenderPipeline(new RenderPipelineDescriptor(
                            gpu.createShaderModule(SHADER))
                    .vertexBuffer(new VertexBufferLayout(2 * Float.BYTES).attribute(0, VertexFormat.FLOAT32X2, 0))
                    .target(COLOR)
                    .depthStencil(new DepthStencilState(DEPTH))
                    .sampleCount(SAMPLES));
            BindGroup resources = pipeline.createBindGroup(0, camera, faces, tiles(gpu), smoothly);

            Texture picture = gpu.createTexture(SIZE, SIZE, COLOR);
            Texture samples = gpu.createTexture(new TextureDescriptor(SIZE, SIZE, COLOR).sampleCount(SAMPLES));
            Texture depth = gpu.createTexture(new TextureDescriptor(SIZE, SIZE, DEPTH).sampleCount(SAMPLES));
            var color =
                    new ColorAttachment(samples).clear(0.004, 0.008, 0.02, 1).resolveTarget(picture.view());
            var targets = new RenderPassDescriptor(color).depthStencil(new DepthStencilAttachment(depth));

            gpu.submit(commands -> commands.renderPass(
                    targets,
                    pass -> pass.setPipeline(pipeline)
                            .setBindGroup(0, resources)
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

    /** Four turns about the vertical, then the top and the bottom. */
    private static float[] faces() {
        float quarterTurn = (float) Math.PI / 2;
        var turns = new float[6 * 16];
        for (int side = 0; side < 4; side++) {
            new Matrix4f().rotationY(side * quarterTurn).get(turns, side * 16);
        }
        new Matrix4f().rotationX(-quarterTurn).get(turns, 4 * 16);
        new Matrix4f().rotationX(quarterTurn).get(turns, 5 * 16);
        return turns;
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
