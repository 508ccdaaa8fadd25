package dev.swell.examples.canvas;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasOptions;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.PrimitiveTopology;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderSource;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector2d;

/** A shoal that steers by three rules, and flees the pointer. One buffer is moved by compute and drawn as instances. */
public final class Boids {
    static final int COUNT = 1200;

    record Boid(Vector2d at, Vector2d velocity) {}

    record Pond(Vector2d halfSize, Vector2d pointer, double seconds) {}

    public static void main(String[] args) {
        System.setProperty("joml.nounsafe", "true"); // JOML otherwise uses sun.misc.Unsafe, which Java warns about.
        try (Canvas canvas = Canvas.open(new CanvasOptions().title("Boids").size(960, 600))) {
            Gpu gpu = canvas.gpu();
            ShaderModule shader = gpu.createShaderModule(ShaderSource.load(Boids.class, "boids.wgsl"));
            DataLayout boids = shader.reflection().layoutOf("before");
            ComputePipeline swim = gpu.createComputePipeline(new ComputePipelineDescriptor(shader));
            RenderPipeline draw = gpu.createRenderPipeline(new RenderPipelineDescriptor(shader)
                    .instances(boids)
                    .topology(PrimitiveTopology.TRIANGLE_STRIP)
                    .target(canvas.format())
                    .sampleCount(4));
            GpuBuffer before = gpu.createBuffer(boids, scattered());
            GpuBuffer after = gpu.createBuffer(before.size(), BufferUsage.STORAGE, BufferUsage.VERTEX);

            canvas.run(frame -> {
                var half = new Vector2d(frame.width(), frame.height()).div(frame.height());
                var pointer = new Vector2d(canvas.pointerX(), -canvas.pointerY())
                        .mul(2.0 / frame.height())
                        .add(-half.x, 1);
                var pond = new Pond(half, pointer, Math.min(frame.delta(), 0.05));
                var water = new ColorAttachment(frame.attachment(canvas.format(), 4))
                        .clear(0.001, 0.008, 0.022, 1)
                        .resolveTarget(frame.texture().view());
                gpu.submit(commands -> commands.computePass(pass -> pass.setPipeline(swim)
                                .bind("pond", pond)
                                .bind("before", before)
                                .bind("after", after)
                                .dispatchThreads(COUNT))
                        .copyBufferToBuffer(after, before)
                        .renderPass(
                                new RenderPassDescriptor(water),
                                pass -> pass.setPipeline(draw)
                                        .bind("pond", pond)
                                        .setVertexBuffer(0, after)
                                        .draw(4, COUNT)));
            });
        }
    }

    static List<Boid> scattered() {
        var random = new SplittableRandom(3);
        Supplier<Vector2d> any = () -> new Vector2d(random.nextGaussian(), random.nextGaussian()).mul(0.4);
        return Stream.generate(() -> new Boid(any.get(), any.get()))
                .limit(COUNT)
                .toList();
    }
}
