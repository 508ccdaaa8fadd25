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
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Shadow mapping: one vertex shader draws the same blocks twice in a submit, from the sun and then from the eye. */
public final class Shadows {
    private static final TextureFormat DEPTH = TextureFormat.DEPTH32_FLOAT;

    record Block(Matrix4f place, Vector3f color) {}

    private record Sun(Matrix4f view, Vector3f direction) {}

    public static void main(String[] args) {
        System.setProperty("joml.nounsafe", "true"); // JOML otherwise uses sun.misc.Unsafe, which Java warns about.
        try (Canvas canvas = Canvas.open(new CanvasOptions().title("Shadows").size(960, 600))) {
            Gpu gpu = canvas.gpu();
            ShaderModule shader = gpu.createShaderModule(ShaderSource.load(Shadows.class, "shadows.wgsl"));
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
