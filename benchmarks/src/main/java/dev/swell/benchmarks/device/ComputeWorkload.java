package dev.swell.benchmarks.device;

import dev.swell.webgpu.BindGroup;
import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.ComputePassDescriptor;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.QuerySet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A job that is one compute pass.
 *
 * @param out where it leaves its result
 * @param refill what a job that overwrites its input needs before each pass, outside the timestamps
 */
record ComputeWorkload(
        Work work,
        int mostRepeats,
        GpuBuffer out,
        Consumer<CommandEncoder> refill,
        Consumer<ComputePassEncoder> dispatches,
        Runnable checker)
        implements Workload {
    static final int THREADS = 256;

    /** Returns a job that may be repeated as it is. */
    static ComputeWorkload of(Work work, GpuBuffer out, Consumer<ComputePassEncoder> dispatches, Runnable checker) {
        return new ComputeWorkload(work, 1000, out, _ -> {}, dispatches, checker);
    }

    /** Returns a dispatch with {@code out} at binding 0 and the inputs after it. */
    static Consumer<ComputePassEncoder> dispatch(
            ComputePipeline pipeline, int workgroups, GpuBuffer out, BindingResource... inputs) {
        BindGroup group = pipeline.createBindGroup(
                0, Stream.concat(Stream.of(out), Stream.of(inputs)).toArray(BindingResource[]::new));
        return pass -> pass.setPipeline(pipeline).setBindGroup(0, group).dispatchWorkgroups(workgroups);
    }

    @Override
    public void reset() {
        out.gpu().submit(commands -> commands.clearBuffer(out));
    }

    @Override
    public void run(int repeats, @Nullable QuerySet timer) {
        var descriptor = new ComputePassDescriptor();
        if (timer != null) {
            descriptor.timestampWrites(timer, 0, 1);
        }
        Gpu gpu = out.gpu();
        gpu.submit(commands -> {
                    refill.accept(commands);
                    commands.computePass(descriptor, pass -> {
                        for (int i = 0; i < repeats; i++) {
                            dispatches.accept(pass);
                        }
                    });
                })
                .await();
    }

    @Override
    public void check() {
        checker.run();
    }
}
