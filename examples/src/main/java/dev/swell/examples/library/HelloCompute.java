package dev.swell.examples.library;

import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.util.Arrays;

/** Doubles an array on the GPU. */
public final class HelloCompute {
    private static final String SHADER = """
            @group(0) @binding(0) var<storage, read_write> values: array<f32>;

            @compute @workgroup_size(64)
            fn main(@builtin(global_invocation_id) id: vec3u) {
                if id.x < arrayLength(&values) {
                    values[id.x] *= 2;
                }
            }
            """;

    public static void main(String[] args) {
        try (Gpu gpu = Gpu.open()) {
            GpuBuffer values = gpu.createBuffer(new float[] {1, 2, 3, 4});
            ComputePipeline doubler = gpu.createComputePipeline(SHADER);
            gpu.submit(commands -> commands.computePass(
                    pass -> pass.setPipeline(doubler).bind("values", values).dispatchThreads(4)));
            System.out.println(Arrays.toString(values.readFloats()));
        }
    }
}
