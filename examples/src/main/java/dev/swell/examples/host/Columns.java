package dev.swell.examples.host;

import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.DepthStencilState;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import org.joml.Matrix4f;

/** A game's own renderer, which knows nothing of effects: a field of six-sided columns that rise and sink. */
final class Columns {
    private static final int ROWS = 56;
    private static final int CORNERS = 6 * 9;
    private static final int SAMPLES = 4;
    private static final TextureFormat DEPTH = TextureFormat.DEPTH24_PLUS;

    record Scene(Matrix4f camera, float time, int rows) {}

    private final Gpu gpu;
    private final RenderPipeline pipeline;
    private Texture samples;
    private Texture depth;

    Columns(Gpu gpu, TextureFormat format) {
        this.gpu = gpu;
        pipeline = gpu.createRenderPipeline(
                new RenderPipelineDescriptor(gpu.createShaderModule(ShaderSource.load(Columns.class, "columns.wgsl")))
                        .target(format)
                        .depthStencil(new DepthStencilState(DEPTH))
                        .sampleCount(SAMPLES));
        samples = multisampled(1, 1, format);
        depth = multisampled(1, 1, DEPTH);
    }

    void record(CommandEncoder commands, Texture target, double time) {
        int width = target.width();
        int height = target.height();
        if (samples.width() != width || samples.height() != height) {
            samples.close();
            depth.close();
            samples = multisampled(width, height, target.format());
            depth = multisampled(width, height, DEPTH);
        }
        Matrix4f camera = new Matrix4f()
                .perspective((float) Math.toRadians(36), (float) width / height, 5, 150, true)
                .lookAt(0, 35, 34, 0, -1, 0, 0, 1, 0)
                .rotateY((float) (0.5 + 0.04 * time));
        var color = new ColorAttachment(samples).clear(0.002, 0.02, 0.05, 1).resolveTarget(target.view());
        commands.renderPass(
                new RenderPassDescriptor(color).depthStencil(new DepthStencilAttachment(depth)),
                pass -> pass.setPipeline(pipeline)
                        .bind("scene", new Scene(camera, (float) time, ROWS))
                        .draw(CORNERS, ROWS * ROWS));
    }

    private Texture multisampled(int width, int height, TextureFormat format) {
        return gpu.createTexture(new TextureDescriptor(width, height, format).sampleCount(SAMPLES));
    }
}
