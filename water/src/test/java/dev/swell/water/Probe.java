package dev.swell.water;

import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** One device and one water for all the tests, and a way to run the library's WGSL at some places. */
final class Probe {
    static final Gpu GPU = Gpu.open();
    static final Waves STILL = new Waves(SeaState.wind(0));

    private static final Water WATER = new Water(GPU, STILL, Water.Quality.LOW);
    private static final Map<String, ComputePipeline> KERNELS = new HashMap<>();

    private Probe() {}

    /** Returns the water, with these waves and nothing left of another test. */
    static Water water(Waves waves) {
        WATER.setWaves(waves);
        WATER.setSky(Sky.daylight(1, 2, 0));
        WATER.setLamps(List.of());
        WATER.wakes().reset();
        return WATER;
    }

    static void update(Water water, double seconds) {
        GPU.submit(commands -> water.update(commands, seconds, 0, 0));
    }

    static DoubleBinaryOperator wakeHeights(Water water, double seconds) {
        update(water, seconds);
        return water.wakes().readHeights().join();
    }

    /** Runs statements that return a number for the WGSL value 'place', and may use the number 'given'. */
    static double[] run(Water water, String statements, double given, double[] places) {
        ComputePipeline kernel = KERNELS.computeIfAbsent(
                statements, _ -> GPU.createComputePipeline(Water.wgsl(1) + """
                @group(0) @binding(0) var<storage> places: array<vec2f>;
                @group(0) @binding(1) var<storage, read_write> answers: array<f32>;
                @group(0) @binding(2) var<uniform> given: f32;
                fn answer(place: vec2f) -> f32 { %s }
                @compute @workgroup_size(64)
                fn main(@builtin(global_invocation_id) id: vec3u) {
                    if id.x < arrayLength(&answers) { answers[id.x] = answer(places[id.x]); }
                }""".formatted(statements)));
        try (GpuBuffer answers = GPU.createBuffer(2L * places.length)) {
            GPU.submit(commands -> commands.computePass(pass -> {
                pass.setPipeline(kernel);
                water.bindings().forEach(pass::bind);
                pass.bind("places", places)
                        .bind("answers", answers)
                        .bind("given", given)
                        .dispatchThreads(places.length / 2);
            }));
            float[] read = answers.readFloats();
            return IntStream.range(0, read.length).mapToDouble(i -> read[i]).toArray();
        }
    }

    static double[] heights(Water water, double[] places) {
        return run(water, "return water_height(place);", 0, places);
    }
}
