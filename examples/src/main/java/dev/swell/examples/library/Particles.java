package dev.swell.examples.library;

import dev.swell.webgpu.BlendState;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.PrimitiveTopology;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureImages;
import dev.swell.webgpu.VertexBufferLayout;
import dev.swell.webgpu.VertexFormat;
import dev.swell.webgpu.VertexStepMode;
import java.io.File;
import java.io.IOException;
import java.util.Random;
import javax.imageio.ImageIO;

/**
 * Winds a bar of stars into a spiral with a compute shader, then draws the same buffer to the PNG file that the
 * argument names, or to particles.png.
 */
public final class Particles {
    static final int COUNT = 32_768;
    static final int STEPS = 300;
    static final double STEP_SECONDS = 0.01;
    /** A star is its position, then its velocity. */
    static final int FLOATS_EACH = 4;

    private static final int WORKGROUP_SIZE = 64;

    private static final String MOVE = """
            struct Star {
                position: vec2f,
                velocity: vec2f,
            }

            @group(0) @binding(0) var<storage, read_write> stars: array<Star>;

            override step_seconds: f32;
            override workgroup_size: u32;

            // A pull of 1 / r, as in a galaxy, gives every circular orbit a speed of 1.
            // Moving half a step on each side of the pull (leapfrog) keeps orbits from drifting.
            @compute @workgroup_size(workgroup_size)
            fn advance(@builtin(global_invocation_id) id: vec3u) {
                let star = stars[id.x];
                let midway = star.position + star.velocity * step_seconds / 2;
                let velocity = star.velocity - midway / dot(midway, midway) * step_seconds;
                stars[id.x] = Star(midway + velocity * step_seconds / 2, velocity);
            }
            """;

    private static final String DRAW = """
            const GLOW_RADIUS = 0.012; // in clip space
            const CORE_COLOR = vec3f(0.05, 0.028, 0.012);
            const RIM_COLOR = vec3f(0.012, 0.05, 0.16);

            struct Glow {
                @builtin(position) position: vec4f,
                @location(0) offset: vec2f,
                @location(1) color: vec3f,
            }

            @vertex
            fn corner(@location(0) star: vec2f, @builtin(vertex_index) i: u32) -> Glow {
                let offset = vec2f(f32(i & 1), f32(i >> 1)) * 2 - 1;
                let color = mix(CORE_COLOR, RIM_COLOR, smoothstep(0.15, 0.7, length(star)));
                return Glow(vec4f(star + offset * GLOW_RADIUS, 0, 1), offset, color);
            }

            @fragment
            fn shade(glow: Glow) -> @location(0) vec4f {
                let falloff = saturate(1 - length(glow.offset));
                return vec4f(glow.color * falloff * falloff, 1);
            }
            """;

    public static void main(String[] args) throws IOException {
        try (Gpu gpu = Gpu.open()) {
            GpuBuffer stars = gpu.createBuffer(bar(), BufferUsage.STORAGE, BufferUsage.VERTEX);
            simulate(gpu, stars);
            ImageIO.write(
                    TextureImages.toImage(draw(gpu, stars)),
                    "png",
                    new File(args.length > 0 ? args[0] : "particles.png"));
        }
    }

    /** Stars scattered about the x axis, each on a circular orbit. */
    static float[] bar() {
        var random = new Random(1);
        var stars = new float[COUNT * FLOATS_EACH];
        for (int i = 0; i < stars.length; i += FLOATS_EACH) {
            double radius = 0.1 + 0.85 * Math.pow(random.nextDouble(), 1.3);
            double angle = random.nextInt(2) * Math.PI + random.nextGaussian(0, 0.4);
            stars[i] = (float) (radius * Math.cos(angle));
            stars[i + 1] = (float) (radius * Math.sin(angle));
            stars[i + 2] = (float) -Math.sin(angle);
            stars[i + 3] = (float) Math.cos(angle);
        }
        return stars;
    }

    static void simulate(Gpu gpu, GpuBuffer stars) {
        ComputePipeline advance = gpu.createComputePipeline(new ComputePipelineDescriptor(gpu.createShaderModule(MOVE))
                .constant("step_seconds", STEP_SECONDS)
                .constant("workgroup_size", WORKGROUP_SIZE));
        gpu.submit(commands -> commands.computePass(pass -> {
            pass.setPipeline(advance).bind(0, stars);
            for (int step = 0; step < STEPS; step++) {
                pass.dispatchWorkgroups(COUNT / WORKGROUP_SIZE);
            }
        }));
    }

    private static Texture draw(Gpu gpu, GpuBuffer stars) {
        Texture picture = gpu.createTexture(640, 640, TextureFormat.BGRA8_UNORM_SRGB);
        RenderPipeline glows = gpu.createRenderPipeline(new RenderPipelineDescriptor(gpu.createShaderModule(DRAW))
                .vertexBuffer(new VertexBufferLayout(FLOATS_EACH * Float.BYTES)
                        .stepMode(VertexStepMode.INSTANCE)
                        .attribute(0, VertexFormat.FLOAT32X2, 0))
                .topology(PrimitiveTopology.TRIANGLE_STRIP)
                .target(picture.format(), BlendState.ADDITIVE));
        gpu.submit(commands -> commands.renderPass(
                picture,
                pass -> pass.setPipeline(glows).setVertexBuffer(0, stars).draw(4, COUNT)));
        return picture;
    }
}
