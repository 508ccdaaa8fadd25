package dev.swell.examples.water;

import dev.swell.canvas.Canvas;
import dev.swell.water.*;
import dev.swell.webgpu.*;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** An island and some crates, drawn as any scene is, and then the sea around them. */
public final class Island {
    private static final String SHADER = """
            @group(0) @binding(0) var<uniform> camera: mat4x4f;
            @group(0) @binding(1) var<uniform> model: mat4x4f;
            struct Point { @builtin(position) clip: vec4f, @location(0) at: vec3f, @location(1) local: vec4f }

            // Instance 0 is the island, a grid of 160 by 160 squares. Instance 1 is a crate, of 6.
            @vertex fn point(@builtin(vertex_index) i: u32, @builtin(instance_index) kind: u32) -> Point {
                let corner = array(vec2f(0), vec2f(1, 0), vec2f(0, 1), vec2f(0, 1), vec2f(1, 0), vec2f(1))[i % 6];
                let xz = 0.8 * (vec2f(vec2(i / 6 % 160, i / 960)) + corner - 80);
                let r = length(xz) + 2.5 * sin(0.21 * xz.x) + 2 * sin(0.27 * xz.y + 1);
                let crags = 1 + 0.2 * sin(0.5 * xz.x + 2 * sin(0.4 * xz.y)) + 0.07 * sin(1.7 * xz.x) * sin(1.3 * xz.y);
                let land = vec3f(xz.x, 7 * exp(-r * r / 70) * crags + 2.2 - 0.125 * r - pow(abs(r) / 36, 7.0), xz.y);
                let face = vec3f(corner, f32(i / 6 % 2)) - 0.5;
                let local = select(land, array(face, face.yzx, face.zxy)[i / 12 % 3], kind == 1);
                let at = model * vec4f(local, 1);
                return Point(camera * at, at.xyz, vec4f(local, f32(kind)));
            }

            @fragment fn shade(point: Point) -> @location(0) vec4f {
                let normal = normalize(cross(dpdy(point.at), dpdx(point.at)));
                let green = mix(vec3f(0.2, 0.16, 0.12), vec3f(0.07, 0.2, 0.03), smoothstep(0.6, 0.8, normal.y));
                let land = mix(vec3f(0.72, 0.6, 0.4), green, smoothstep(1.3, 1.8, point.at.y));
                let wood = vec3f(0.5, 0.24, 0.08) * (1.4 - 0.4 * dot(step(vec3f(0.4), abs(point.local.xyz)), vec3f(1)));
                let light = vec3f(0.2, 0.27, 0.38) + vec3f(1, 0.88, 0.7) * max(dot(normal, vec3f(0.8, 0.52, 0.3)), 0);
                return vec4f(mix(land, wood, point.local.w) * light, 1);
            }""";

    private record Crate(Vector3d position, Quaterniond turn, Vector3d velocity, Vector3d spin) {
        static final Hull HULL = Hull.box(1.3, 0.8, 1.3);
        static final double MASS = 0.35 * Hull.WATER_DENSITY * HULL.volume();

        static Crate dropped(int i) {
            var position = new Vector3d(2.4 * i - 5, 1 + i, 35 + 2 * Math.sin(2 * i));
            return new Crate(position, new Quaterniond().rotateXYZ(i, i, 0), new Vector3d(), new Vector3d());
        }

        void move(Water water, double time, double step) {
            Hull.Load load = HULL.load(water.waves(), time, position, turn, velocity, spin);
            if (load.submerged() > 0 && velocity.y < -2) {
                water.wakes().drop(position.x, position.z, 0.7, -velocity.y * step, time);
            }
            position.fma(step, velocity.fma(step / MASS, load.force()).sub(0, 9.81 * step, 0));
            spin.fma(step * 5 / MASS, load.torque());
            turn.integrate(step, spin.x, spin.y, spin.z);
        }
    }

    public static void main(String[] args) {
        try (Canvas canvas = Canvas.open("Island")) {
            Gpu gpu = canvas.gpu();
            var water = new Water(gpu, new Waves(SeaState.wind(6).fetch(12_000).swell(0.4, 6, 2.5)));
            water.setSky(Sky.daylight(0.55, 1.2, 0.42));
            var crates = IntStream.range(0, 5).mapToObj(Crate::dropped).toList();
            var pipeline = gpu.createRenderPipeline(new RenderPipelineDescriptor(gpu.createShaderModule(SHADER))
                    .target(canvas.format())
                    .depthStencil(new DepthStencilState(TextureFormat.DEPTH32_FLOAT))
                    .sampleCount(4));
            var steps = new AtomicLong();
            canvas.run(frame -> {
                while (steps.get() < 60 * frame.time()) {
                    double time = steps.getAndIncrement() / 60.0;
                    crates.forEach(crate -> crate.move(water, time, 1 / 60.0));
                }
                var view = new Matrix4d().lookAt(9 * Math.sin(0.1 * frame.time()), 4.5, 45, 0, -2, 10, 0, 1, 0);
                var lens = new Matrix4d().perspective(0.85, (double) frame.width() / frame.height(), 0.1, 500, true);
                Texture color = frame.attachment(canvas.format(), 4);
                Texture depth = frame.attachment(TextureFormat.DEPTH32_FLOAT, 4);
                var targets = new RenderPassDescriptor(new ColorAttachment(color));
                gpu.submit(commands -> {
                    commands.renderPass(targets.depthStencil(new DepthStencilAttachment(depth)), pass -> {
                        pass.setPipeline(pipeline).bind("camera", new Matrix4d(lens).mul(view));
                        pass.bind("model", new Matrix4d()).draw(6 * 160 * 160);
                        for (Crate crate : crates) {
                            var model = new Matrix4d().translate(crate.position).rotate(crate.turn);
                            pass.bind("model", model.scale(1.3, 0.8, 1.3)).draw(36, 1, 0, 1);
                        }
                    });
                    var scene = new Scene(view, lens, color, depth).resolveTarget(frame.texture());
                    water.draw(commands, scene, frame.time());
                });
            });
        }
    }
}
