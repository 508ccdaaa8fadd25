package dev.swell.examples.library;

import dev.swell.webgpu.BlendState;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.PrimitiveTopology;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.ShaderReflection;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureImages;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Vector2d;

/**
 * Winds a bar of stars into a spiral with a compute shader, then draws the same buffer to the PNG file that the
 * argument names, or to particles.png.
 */
public final class Particles {
    static final int COUNT = 32_768;
    static final int STEPS = 300;
    static final double STEP_SECONDS = 0.01;

    record Star(Vector2d position, Vector2d velocity) {}

    private static final String MOVE = """
            struct Star {
                position: vec2f,
                velocity: vec2f,
            }

            @group(0) @binding(0) var<storage, read_write> stars: array<Star>;
            @group(0) @binding(1) var<uniform> step_seconds: f32;

            // A pull of 1 / r, as in a galaxy, gives every circular orbit a speed of 1.
            // Moving half a step on each side of the pull (leapfrog) keeps orbits from drifting.
            @compute @workgroup_size(64)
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
            fn corner(@location(0) position: vec2f, @builtin(vertex_index) i: u32) -> Glow {
                let offset = vec2f(f32(i & 1), f32(i >> 1)) * 2 - 1;
                let color = mix(CORE_COLOR, RIM_COLOR, smoothstep(0.15, 0.7, length(position)));
                return Glow(vec4f(position + offset * GLOW_RADIUS, 0, 1), offset, color);
            }

            @fragment
            fn shade(glow: Glow) -> @location(0) vec4f {
                let falloff = saturate(1 - length(glow.offset));
                return vec4f(glow.color * falloff * falloff, 1);
            }
            """;

    static final DataLayout STARS = ShaderReflection.of(MOVE).layoutOf("stars");

    public static void main(String[] args) throws IOException {
        System.setProperty("joml.nounsafe", "true"); // JOML otherwise uses sun.misc.Unsafe, which Java warns about.
        try (Gpu gpu = Gpu.open()) {
            GpuBuffer stars = gpu.createBuffer(STARS, bar(), BufferUsage.STORAGE, BufferUsage.VERTEX);
            simulate(gpu, stars);
            ImageIO.write(
                    TextureImages.toImage(draw(gpu, stars)),
                    "png",
                    new File(args.length > 0 ? args[0] : "particles.png"));
        }
    }

    /** Stars scattered about the x axis, each on a circular orbit. */
    static List<Star> bar() {
        var random = new Random(1);
        return Stream.generate(() -> star(random)).limit(COUNT).toList();
    }

    private static Star star(Random random) {
        double radius = 0.1 + 0.85 * Math.pow(random.nextDouble(), 1.3);
        double angle = random.nextInt(2) * Math.PI + random.nextGaussian(0, 0.4);
        var outward = new Vector2d(Math.cos(angle), Math.sin(angle));
        return new Star(new Vector2d(outward).mul(radius), new Vector2d(-outward.y, outward.x));
    }

    static void simulate(Gpu gpu, GpuBuffer stars) {
        ComputePipeline advance = gpu.createComputePipeline(MOVE);
        gpu.submit(commands -> commands.computePass(pass -> {
            pass.setPipeline(advance).bind("stars", stars).bind("step_seconds", STEP_SECONDS);
            for (int step = 0; step < STEPS; step++) {
                pass.dispatchThreads(COUNT);
            }
        }));
    }

    private static Texture draw(Gpu gpu, GpuBuffer stars) {
        Texture picture = gpu.createTexture(640, 640, TextureFormat.BGRA8_UNORM_SRGB);
        RenderPipeline glows = gpu.createRenderPipeline(new RenderPipelineDescriptor(gpu.createShaderModule(DRAW))
                .instances(STARS)
                .topology(PrimitiveTopology.TRIANGLE_STRIP)
                .target(picture.format(), BlendState.ADDITIVE));
        gpu.submit(commands -> commands.renderPass(
                picture,
                pass -> pass.setPipeline(glows).setVertexBuffer(0, stars).draw(4, COUNT)));
        return picture;
    }
}
