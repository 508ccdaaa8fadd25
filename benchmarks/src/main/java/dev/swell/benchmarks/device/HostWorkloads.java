package dev.swell.benchmarks.device;

import static dev.swell.benchmarks.device.ComputeWorkload.dispatch;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.swell.benchmarks.device.Workload.Work;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.QuerySet;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Jobs whose cost lies between Java and the GPU. */
final class HostWorkloads {
    private HostWorkloads() {}

    /** A job that is timed by the wall clock, one run at a time. */
    private record Waited(Work work, Runnable wipe, Runnable job, Runnable checker) implements Workload {
        @Override
        public int mostRepeats() {
            return 1;
        }

        @Override
        public boolean isOnGpu() {
            return false;
        }

        @Override
        public void reset() {
            wipe.run();
        }

        @Override
        public void run(int repeats, @Nullable QuerySet timer) {
            job.run();
        }

        @Override
        public void check() {
            checker.run();
        }
    }

    /** From ordinary memory, until the last byte has arrived. */
    static Workload upload(Gpu gpu, int bytes) {
        MemorySegment data = Arena.ofAuto().allocate(bytes, Integer.BYTES);
        for (int i = 0; i < bytes / Integer.BYTES; i++) {
            data.setAtIndex(JAVA_INT, i, Words.scrambled(i));
        }
        GpuBuffer buffer = gpu.createBuffer(bytes);
        return new Waited(
                new Work(bytes, "B"),
                () -> gpu.submit(commands -> commands.clearBuffer(buffer)),
                () -> {
                    buffer.write(0, data);
                    gpu.waitIdle();
                },
                () -> Words.checkAll(buffer, Words::scrambled));
    }

    static Workload readback(Gpu gpu, int bytes) {
        MemorySegment data = Arena.ofAuto().allocate(bytes, Integer.BYTES);
        GpuBuffer buffer = Words.buffer(gpu, bytes / Integer.BYTES, Words::scrambled);
        return new Waited(new Work(bytes, "B"), () -> data.fill((byte) 0), () -> buffer.read(0, data), () -> {
            for (int i = 0; i < bytes / Integer.BYTES; i++) {
                Words.checkValue(i, data.getAtIndex(JAVA_INT, i), Words.scrambled(i), 0);
            }
        });
    }

    /** Dispatches of one thread in one pass, each of which needs what the last one wrote. */
    static Workload dispatchesInTurn(Gpu gpu) {
        GpuBuffer out = gpu.createBuffer(Integer.BYTES);
        return ComputeWorkload.of(
                new Work(1, "dispatches"),
                out,
                dispatch(Shaders.pipeline(gpu, "tally.wgsl", "main"), 1, out),
                () -> Words.checkAll(out, _ -> 1));
    }

    /** Recording one such dispatch, submitting it and waiting for it. */
    static Workload roundTrip(Gpu gpu) {
        Workload one = dispatchesInTurn(gpu);
        return new Waited(one.work(), one::reset, () -> one.run(1, null), one::check);
    }
}
