package dev.swell.examples.canvas;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasOptions;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.CompareFunction;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.DepthStencilState;
import dev.swell.webgpu.FilterMode;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.PrimitiveTopology;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Shadow mapping: one vertex shader draws the same blocks twice in a submit, from the sun and then from the eye. */
public final class Shadows {
    private static final TextureFormat DEPTH = TextureFormat.DEPTH32_FLOAT;

    private static final String SHADER = """
            struct Block { place: mat4x4f, color: vec3f }
            struct Sun { view: mat4x4f, direction: vec3f }

            @group(0) @binding(0) var<uniform> view: mat4x4f;
            @group(0) @binding(1) var<storage> blocks: array<Block>;
            @group(1) @binding(0) var<uniform> sun: Sun;
            @group(1) @binding(1) var shadow_map: texture_depth_2d;
            @group(1) @binding(2) var nearer: sampler_comparison;

            const SUNLIGHT = vec3f(2.6, 1.9, 1.25);
            const SKYLIGHT = vec3f(0.16, 0.27, 0.46);

            struct Corner {
                @builtin(position) position: vec4f,
                @location(0) world: vec3f,
                @location(1) color: vec3f,
            }

            // The bits of three numbers spell out a cube as one strip of 14 vertices.
            @vertex
            fn corner(@builtin(vertex_index) i: u32, @builtin(instance_index) block: u32) -> Corner {
                let unit = vec3f((vec3(0x287au, 0x02afu, 0x31e3u) >> vec3(i)) & vec3(1)) - vec3(0.5, 0, 0.5);
                let world = blocks[block].place * vec4(unit, 1);
                return Corner(view * world, world.xyz, blocks[block].color);
            }

            @fragment
            fn shade(here: Corner) -> @location(0) vec4f {
                let normal = normalize(cross(dpdy(here.world), dpdx(here.world)));
                let seen = sun.view * vec4(here.world + 0.04 * normal, 1);
                var lit = 0.0;
                for (var i = 0u; i < 9; i++) {
                    let nudge = (vec2f(vec2(i % 3, i / 3)) - 1) / vec2f(textureDimensions(shadow_map));
                    lit += textureSampleCompareLevel(shadow_map, nearer, seen.xy * vec2(0.5, -0.5) + 0.5 + nudge, seen.z) / 9;
                }
                let light = SUNLIGHT * lit * saturate(dot(normal, sun.direction)) + SKYLIGHT * (0.7 + 0.3 * normal.y);
                return vec4(1 - exp(-1.3 * here.color * light), 1);
            }
            """;

    record Block(Matrix4f place, Vector3f color) {}

    private record Sun(Matrix4f view, Vector3f direction) {}

    public static void main(String[] args) {
        System.setProperty("joml.nounsafe", "true"); // JOML otherwise uses sun.misc.Unsafe, which Java warns about.
        try (Canvas canvas = Canvas.open(new CanvasOptions().title("Shadows").size(960, 600))) {
            Gpu gpu = canvas.gpu();
            ShaderModule shader = gpu.createShaderModule(SHADER);
            RenderPipeline depthOnly = gpu.createRenderPipeline(strips(shader));
            RenderPipeline shaded = gpu.createRenderPipeline(
                    strips(shader).target(canvas.format()).sampleCount(4));
            Texture map = gpu.createTexture(2048, 2048, DEPTH);
            Sampler nearer = gpu.createSampler(
                    new SamplerDescriptor().filter(FilterMode.LINEAR).compare(CompareFunction.LESS));
            List<Block> blocks = blocks();

            canvas.run(frame -> {
                Vector3f to = towardsSun(frame.time());
                var sun = new Sun(
                        new Matrix4f().orthoSymmetric(22, 22, -30, 30, true).lookAlong(-to.x, -to.y, -to.z, 0, 1, 0),
                        to);
                Matrix4f eye = eye((float) frame.width() / frame.height());
                var color = new ColorAttachment(frame.attachment(canvas.format(), 4))
                        .resolveTarget(frame.texture().view());
                gpu.submit(commands -> commands.renderPass(
                                new RenderPassDescriptor().depthStencil(new DepthStencilAttachment(map)),
                                pass -> pass.setPipeline(depthOnly)
                                        .bind("view", sun.view())
                                        .bind("blocks", blocks)
                                        .draw(14, blocks.size()))
                        .renderPass(
                                new RenderPassDescriptor(color)
                                        .depthStencil(new DepthStencilAttachment(frame.attachment(DEPTH, 4))),
                                pass -> pass.setPipeline(shaded)
                                        .bind("view", eye)
                                        .bind("blocks", blocks)
                                        .bind("sun", sun)
                                        .bind("shadow_map", map)
                                        .bind("nearer", nearer)
                                        .draw(14, blocks.size())));
            });
        }
    }

    private static RenderPipelineDescriptor strips(ShaderModule shader) {
        return new RenderPipelineDescriptor(shader)
                .topology(PrimitiveTopology.TRIANGLE_STRIP)
                .depthStencil(new DepthStencilState(DEPTH));
    }

    static Matrix4f eye(float aspect) {
        return new Matrix4f().perspective(0.55f, aspect, 1, 100, true).lookAt(9, 12, 13, 0, 0.4f, 0, 0, 1, 0);
    }

    static Vector3f towardsSun(double seconds) {
        return new Vector3f(-1, 0.62f, 0.35f).normalize().rotateY((float) (0.2 * seconds));
    }

    /** The ground, then a spiral of pillars that rise towards its middle. */
    static List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block(new Matrix4f().translate(0, -1, 0).scale(44, 1, 44), new Vector3f(0.72f, 0.66f, 0.58f)));
        for (float along = 0; along < 1; along += 1 / 26f) {
            Matrix4f place = new Matrix4f()
                    .rotateY(10 * (float) Math.sqrt(along + 0.05))
                    .translate(0.3f + 5.2f * (float) Math.sqrt(along), 0, 0);
            var color = new Vector3f(0.95f, 0.22f, 0.1f).lerp(new Vector3f(0.05f, 0.5f, 0.62f), along);
            blocks.add(new Block(place.scale(0.55f, 3.6f - 3.1f * along, 0.55f), color));
        }
        return blocks;
    }
}
