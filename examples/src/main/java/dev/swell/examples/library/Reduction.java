package dev.swell.examples.library;

import dev.swell.webgpu.ComputePassDescriptor;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.QueryType;
import java.util.Locale;
import java.util.stream.IntStream;

/** Adds up a million numbers on the GPU, and times that with the GPU's own clock. */
public final class Reduction {
    private static final int COUNT = 1_000_000;
    private static final int WORKGROUPS = 64;

    private static final String SHADER = """
            @group(0) @binding(0) var<storage, read> numbers: array<u32>;
            @group(0) @binding(1) var<storage, read_write> total: atomic<u32>;

            const LANES = 256u;

            var<workgroup> sums: array<u32, LANES>;

            @compute @workgroup_size(LANES)
            fn add_up(
                @builtin(global_invocation_id) id: vec3u,
                @builtin(local_invocation_index) lane: u32,
                @builtin(num_workgroups) workgroups: vec3u,
            ) {
                var sum = 0u;
                for (var i = id.x; i < arrayLength(&numbers); i += workgroups.x * LANES) {
                    sum += numbers[i];
                }
                sums[lane] = sum;

                // Fold the upper half onto the lower, until one sum is left.
                for (var half = LANES / 2; half > 0; half /= 2) {
                    workgroupBarrier();
                    if lane < half {
                        sums[lane] += sums[lane + half];
                    }
                }
                if lane == 0 {
                    atomicAdd(&total, sums[0]);
                }
            }
            """;

    public static void main(String[] args) {
        try (Gpu gpu = Gpu.open(new GpuOptions().requiredFeatures(Feature.TIMESTAMP_QUERY))) {
            GpuBuffer numbers = gpu.createBuffer(
                    IntStream.range(0, COUNT).map(i -> i % 1000).toArray());
            GpuBuffer total = gpu.createBuffer(new int[1]);
            ComputePipeline addUp = gpu.createComputePipeline(SHADER);
            QuerySet clock = gpu.createQuerySet(QueryType.TIMESTAMP, 2);

            gpu.submit(commands -> commands.computePass(
                    new ComputePassDescriptor().timestampWrites(clock, 0, 1),
                    pass -> pass.setPipeline(addUp)
                            .bind("numbers", numbers)
                            .bind("total", total)
                            .dispatchWorkgroups(WORKGROUPS)));

            long[] ticks = clock.read();
            double millis = (ticks[1] - ticks[0]) * gpu.timestampPeriod() / 1e6;
            System.out.printf(
                    Locale.ROOT,
                    "The sum is %d, in %.3f ms on %s%n",
                    total.readInts()[0],
                    millis,
                    gpu.adapter().name());
        }
    }
}
