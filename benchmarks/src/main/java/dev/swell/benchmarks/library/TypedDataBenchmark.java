package dev.swell.benchmarks.library;

import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.IndexFormat;
import dev.swell.webgpu.ShaderReflection;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** The cost of not counting bytes. Here "safe" is by record and by name, and "raw" is by hand and with kept groups. */
@SuppressWarnings("NullAway.Init")
public class TypedDataBenchmark extends LibraryBenchmark {
    private static final int RECORDS = 100_000;
    private static final int FLOATS_EACH = 8;

    private record Particle(Vector3f position, float mass, Vector3f velocity, int id) {}

    private record Shift(float x, float y) {}

    Scene scene;
    GpuBuffer buffer;
    private DataLayout layout;
    private List<Particle> particles;
    private Frames kept;

    @Setup
    public void open() {
        scene = new Scene(openGpu());
        kept = new SafeFrames(scene);

        layout = ShaderReflection.of("struct Particle { position: vec3f, mass: f32, velocity: vec3f, id: u32 }")
                .layoutOf("array<Particle>");
        particles = IntStream.range(0, RECORDS)
                .mapToObj(i -> new Particle(new Vector3f(i, 1, 2), 3, new Vector3f(4, 5, -i), i))
                .toList();
        buffer = scene.gpu.createBuffer(layout.size(RECORDS));
    }

    @Benchmark
    public void writeRecords() {
        timeBoth(this::write);
    }

    @Benchmark
    public void frameByName() {
        timeBoth(this::frame);
    }

    void write(Api api) {
        if (api == Api.SAFE) {
            buffer.write(layout, particles);
            return;
        }
        var floats = new float[RECORDS * FLOATS_EACH];
        int at = 0;
        for (Particle particle : particles) {
            floats[at++] = particle.position().x;
            floats[at++] = particle.position().y;
            floats[at++] = particle.position().z;
            floats[at++] = particle.mass();
            floats[at++] = particle.velocity().x;
            floats[at++] = particle.velocity().y;
            floats[at++] = particle.velocity().z;
            floats[at++] = Float.intBitsToFloat(particle.id());
        }
        buffer.write(0, floats);
    }

    /** {@link Frames#typicalFrame}, with each mesh's uniform a fresh record. */
    void frame(Api api) {
        if (api == Api.RAW) {
            kept.typicalFrame();
            return;
        }
        scene.gpu.submit(commands -> {
            commands.computePass(pass -> pass.setPipeline(scene.counter)
                    .bind("frames", scene.frameCount)
                    .dispatchThreads(1));
            commands.renderPass(scene.targets, pass -> {
                pass.setPipeline(scene.pipeline);
                for (int i = 0; i < Scene.MESHES; i++) {
                    Scene.Mesh mesh = scene.meshes.get(i);
                    pass.bind("shift", new Shift(2f * i / Scene.MESHES, 0))
                            .setVertexBuffer(0, mesh.vertices())
                            .setIndexBuffer(mesh.indices(), IndexFormat.UINT32)
                            .drawIndexed(3);
                }
            });
        });
    }
}
