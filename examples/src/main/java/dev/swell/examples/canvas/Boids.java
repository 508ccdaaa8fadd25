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
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector2d;

/** A shoal that steers by three rules, and flees the pointer. One buffer is moved by compute and drawn as instances. */
public final class Boids {
    static final int COUNT = 1200;

    static final String SHADER = """
            struct Boid { at: vec2f, velocity: vec2f }
            struct Pond { half_size: vec2f, pointer: vec2f, seconds: f32 }

            @group(0) @binding(0) var<uniform> pond: Pond;
            @group(0) @binding(1) var<storage> before: array<Boid>;
            @group(0) @binding(2) var<storage, read_write> after: array<Boid>;

            // The picture is two units high.
            const SIGHT = 0.16;
            const ELBOW_ROOM = 0.05;
            const SPEED = 0.45;
            const BODY = array(vec2f(0.016, 0), vec2f(0.004, 0.006), vec2f(0.004, -0.006), vec2f(-0.034, 0));

            @compute @workgroup_size(64)
            fn swim(@builtin(global_invocation_id) id: vec3u) {
                if id.x >= arrayLength(&before) { return; }
                let me = before[id.x];
                var towards = vec2f();
                var along = vec2f();
                var apart = vec2f();
                var seen = 0.0;
                for (var i = 0u; i < arrayLength(&before); i++) {
                    let offset = before[i].at - me.at;
                    if i != id.x && length(offset) < SIGHT {
                        towards += offset;
                        along += before[i].velocity - me.velocity;
                        apart -= offset * max(0, ELBOW_ROOM / max(length(offset), 1e-4) - 1);
                        seen += 1;
                    }
                }
                let fright = (me.at - pond.pointer) * 40 * (1 - smoothstep(0, 0.4, distance(me.at, pond.pointer)));
                let shore = -me.at * 3 * smoothstep(0.6, 1, length(me.at / pond.half_size));
                let steering = (3 * towards + 4 * along) / max(seen, 1) + 30 * apart + fright + shore;
                let velocity = normalize(me.velocity + steering * pond.seconds) * SPEED;
                after[id.x] = Boid(me.at + velocity * pond.seconds, velocity);
            }

            struct Fin { @builtin(position) position: vec4f, @location(0) color: vec3f }

            @vertex
            fn outline(@builtin(vertex_index) i: u32, @location(0) at: vec2f, @location(1) velocity: vec2f) -> Fin {
                let ahead = normalize(velocity);
                let corner = at + mat2x2(ahead, vec2(-ahead.y, ahead.x)) * BODY[i];
                let flank = mix(vec3(0.02, 0.45, 0.75), vec3(1.0, 0.5, 0.12), smoothstep(-0.6, 0.9, dot(ahead, vec2(0.6, 0.8))));
                return Fin(vec4(corner / pond.half_size, 0, 1), flank * select(1, 0.08, i == 3));
            }

            @fragment
            fn shade(fin: Fin) -> @location(0) vec4f { return vec4(fin.color, 1); }
            """;

    record Boid(Vector2d at, Vector2d velocity) {}

    record Pond(Vector2d halfSize, Vector2d pointer, double seconds) {}

    public static void main(String[] args) {
        System.setProperty("joml.nounsafe", "true"); // JOML otherwise uses sun.misc.Unsafe, which Java warns about.
        try (Canvas canvas = Canvas.open(new CanvasOptions().title("Boids").size(960, 600))) {
            Gpu gpu = canvas.gpu();
            ShaderModule shader = gpu.createShaderModule(SHADER);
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
