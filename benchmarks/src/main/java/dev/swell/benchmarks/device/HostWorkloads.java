package dev.swell.benchmarks.device;

import static dev.swell.benchmarks.device.Workload.dispatch;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.swell.benchmarks.device.Workload.Work;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Jobs whose cost lies between Java and the GPU. */
final class HostWorkloads {
    private HostWorkloads() {}

    /** From ordinary memory, until the last byte has arrived. */
    static Workload upload(Gpu gpu, int bytes) {
        MemorySegment data = Arena.ofAuto().allocate(bytes, Integer.BYTES);
        for (int i = 0; i < bytes / Integer.BYTES; i++) {
            data.setAtIndex(JAVA_INT, i, Words.scrambled(i));
        }
        GpuBuffer buffer = gpu.createBuffer(bytes);
        return Workload.waited(
                new Work(bytes, "B"),
                () -> Workload.clear(buffer),
                () -> {
                    buffer.write(0, data);
                    gpu.waitIdle();
                },
                () -> Words.checkAll(buffer, Words::scrambled));
    }

    static Workload readback(Gpu gpu, int bytes) {
        MemorySegment data = Arena.ofAuto().allocate(bytes, Integer.BYTES);
        GpuBuffer buffer = Words.buffer(gpu, bytes / Integer.BYTES, Words::scrambled);
        return Workload.waited(new Work(bytes, "B"), () -> data.fill((byte) 0), () -> buffer.read(0, data), () -> {
            for (int i = 0; i < bytes / Integer.BYTES; i++) {
                Words.checkValue(i, data.getAtIndex(JAVA_INT, i), Words.scrambled(i), 0);
            }
        });
    }

    /** Dispatches of one thread in one pass, each of which needs what the last one wrote. */
    static Workload dispatchesInTurn(Gpu gpu) {
        GpuBuffer out = gpu.createBuffer(Integer.BYTES);
        return Workload.compute(
                new Work(1, "dispatches"),
                out,
                dispatch(Shaders.pipeline(gpu, "tally.wgsl", "main"), 1, out),
                () -> Words.checkAll(out, _ -> 1));
    }

    /** Recording one such dispatch, submitting it and waiting for it. */
    static Workload roundTrip(Gpu gpu) {
        Workload one = dispatchesInTurn(gpu);
        return Workload.waited(one.work(), one.reset(), () -> one.job().accept(1, null), one.check());
    }
}
