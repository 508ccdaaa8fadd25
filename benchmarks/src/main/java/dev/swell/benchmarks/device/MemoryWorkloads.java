package dev.swell.benchmarks.device;

import static dev.swell.benchmarks.device.Workload.THREADS;
import static dev.swell.benchmarks.device.Workload.dispatch;

import dev.swell.benchmarks.device.Workload.Work;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.util.stream.IntStream;

/** Jobs that read, write or count in storage and workgroup memory. */
final class MemoryWorkloads {
    private static final int VECTOR_BYTES = 16;
    private static final int STORAGE_READS = 64;
    private static final int WORKGROUP_VECTORS = 512;
    private static final int ATOMIC_ADDS = 64;

    private MemoryWorkloads() {}

    /** Reads {@code total} bytes from a buffer of {@code workingSet}. Both are powers of two. */
    static Workload read(Gpu gpu, int workingSet, int total) {
        int threads = total / VECTOR_BYTES / STORAGE_READS;
        int words = workingSet / Integer.BYTES;
        GpuBuffer data = Words.buffer(gpu, words, Words::scrambled);
        GpuBuffer out = gpu.createBuffer(4L * threads);
        return Workload.compute(
                new Work(total, "B"),
                out,
                dispatch(Shaders.pipeline(gpu, "read.wgsl", "main"), threads / THREADS, out, data),
                () -> Words.checkSome(
                        out,
                        0,
                        thread -> IntStream.range(0, 4 * STORAGE_READS)
                                .map(i -> 4 * ((thread / THREADS * STORAGE_READS + i / 4) * THREADS + thread % THREADS)
                                        + i % 4)
                                .map(word -> Words.scrambled(word % words))
                                .sum()));
    }

    /** Counts the bytes read and the bytes written. */
    static Workload copy(Gpu gpu, int bytes) {
        GpuBuffer data = Words.buffer(gpu, bytes / Integer.BYTES, Words::scrambled);
        GpuBuffer out = gpu.createBuffer(bytes);
        return Workload.compute(
                new Work(2.0 * bytes, "B"),
                out,
                dispatch(Shaders.pipeline(gpu, "copy.wgsl", "main"), bytes / VECTOR_BYTES / 2 / THREADS, out, data),
                () -> Words.checkAll(out, Words::scrambled));
    }

    static Workload readWorkgroupMemory(Gpu gpu, int threads) {
        int step = 24;
        GpuBuffer out = gpu.createBuffer(4L * threads);
        GpuBuffer steps = gpu.createBuffer(new int[] {step, 0, 0, 0}, BufferUsage.UNIFORM);
        return Workload.compute(
                new Work((double) VECTOR_BYTES * WORKGROUP_VECTORS * threads, "B"),
                out,
                dispatch(Shaders.pipeline(gpu, "workgroup_read.wgsl", "main"), threads / THREADS, out, steps),
                // Vector v holds 4v, 4v + 1, 4v + 2 and 4v + 3.
                () -> Words.checkSome(
                        out,
                        0,
                        thread -> IntStream.range(0, WORKGROUP_VECTORS)
                                .map(i -> 16 * ((thread + i * step) % WORKGROUP_VECTORS) + 6)
                                .sum()));
    }

    /** Each word gets each of the numbers from 0 to 63 once. In workgroup memory it starts at its own index. */
    static Workload atomicAdds(Gpu gpu, boolean inWorkgroup, int threads) {
        GpuBuffer out = gpu.createBuffer(4L * threads);
        String entryPoint = inWorkgroup ? "in_workgroup" : "in_storage";
        int added = IntStream.range(0, ATOMIC_ADDS).sum();
        return Workload.compute(
                new Work((double) ATOMIC_ADDS * threads, "adds"),
                out,
                dispatch(Shaders.pipeline(gpu, "atomics.wgsl", entryPoint), threads / THREADS, out),
                () -> Words.checkAll(out, word -> added + (inWorkgroup ? word : 0)));
    }
}
