package dev.swell.benchmarks.device;

import dev.swell.webgpu.BindGroup;
import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.ComputePassDescriptor;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.PassDescriptor;
import dev.swell.webgpu.QuerySet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A job for a device, whose result shows whether it was done.
 *
 * @param mostRepeats how many runs may be timed together, which spares each the cost of a submit
 * @param isOnGpu whether the GPU's timestamps cover the job. Otherwise only wall time does
 * @param reset wipes out the result
 * @param job does the job so many times, between two timestamps if there is a timer, and waits for it
 * @param check throws a {@code SwellException} unless the result is that of one run since the reset
 */
record Workload(
        Work work,
        int mostRepeats,
        boolean isOnGpu,
        Runnable reset,
        BiConsumer<Integer, @Nullable QuerySet> job,
        Runnable check) {
    static final int THREADS = 256;

    /** What one run of a job comes to, in a unit that result files store, such as "FLOP" or "B". */
    record Work(double amount, String unit) {}

    /** A job that is timed by the wall clock, one run at a time. */
    static Workload waited(Work work, Runnable reset, Runnable job, Runnable check) {
        return new Workload(work, 1, false, reset, (_, _) -> job.run(), check);
    }

    /** Returns a job that is one compute pass, leaves its result in {@code out}, and may be repeated as it is. */
    static Workload compute(Work work, GpuBuffer out, Consumer<ComputePassEncoder> dispatches, Runnable check) {
        return compute(work, 1000, out, _ -> {}, dispatches, check);
    }

    /** A job that overwrites its input needs {@code refill} before each pass, outside the timestamps. */
    static Workload compute(
            Work work,
            int mostRepeats,
            GpuBuffer out,
            Consumer<CommandEncoder> refill,
            Consumer<ComputePassEncoder> dispatches,
            Runnable check) {
        BiConsumer<Integer, @Nullable QuerySet> job = (repeats, timer) -> out.gpu()
                .submit(commands -> {
                    refill.accept(commands);
                    commands.computePass(timed(new ComputePassDescriptor(), timer), pass -> {
                        for (int i = 0; i < repeats; i++) {
                            dispatches.accept(pass);
                        }
                    });
                })
                .await();
        return new Workload(work, mostRepeats, true, () -> clear(out), job, check);
    }

    /** Returns a dispatch with {@code out} at binding 0 and the inputs after it. */
    static Consumer<ComputePassEncoder> dispatch(
            ComputePipeline pipeline, int workgroups, GpuBuffer out, BindingResource... inputs) {
        BindGroup group = pipeline.createBindGroup(
                0, Stream.concat(Stream.of(out), Stream.of(inputs)).toArray(BindingResource[]::new));
        return pass -> pass.setPipeline(pipeline).setBindGroup(0, group).dispatchWorkgroups(workgroups);
    }

    static <T extends PassDescriptor<T>> T timed(T pass, @Nullable QuerySet timer) {
        return timer == null ? pass : pass.timestampWrites(timer, 0, 1);
    }

    static void clear(GpuBuffer buffer) {
        buffer.gpu().submit(commands -> commands.clearBuffer(buffer));
    }
}
