package dev.swell.host;

import dev.swell.host.internal.Extent;
import dev.swell.webgpu.BindGroup;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.ComputePassDescriptor;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.PassDescriptor;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.TextureView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One draw or dispatch, ready to record. */
sealed interface Job {
    record Render(RenderPipeline pipeline, BindGroup group, TextureView target) implements Job {}

    record Compute(ComputePipeline pipeline, BindGroup group, Extent workgroups) implements Job {}

    /**
     * Records jobs in order, with each run of dispatches in one pass.
     *
     * @param timestamps gets query 0 at the start if {@code opens}, and query 1 at the end if {@code closes}
     */
    static void record(
            CommandEncoder commands, List<Job> jobs, @Nullable QuerySet timestamps, boolean opens, boolean closes) {
        int start = 0;
        while (start < jobs.size()) {
            int end = start + 1;
            while (jobs.get(start) instanceof Compute && end < jobs.size() && jobs.get(end) instanceof Compute) {
                end++;
            }
            int before = opens && start == 0 ? 0 : PassDescriptor.NO_QUERY;
            int after = closes && end == jobs.size() ? 1 : PassDescriptor.NO_QUERY;
            List<Job> run = jobs.subList(start, end);
            if (run.getFirst() instanceof Render(RenderPipeline pipeline, BindGroup group, TextureView target)) {
                commands.renderPass(
                        timed(new RenderPassDescriptor(new ColorAttachment(target)), timestamps, before, after),
                        pass -> pass.setPipeline(pipeline)
                                .setBindGroup(0, group)
                                .draw(3));
            } else {
                commands.computePass(timed(new ComputePassDescriptor(), timestamps, before, after), pass -> {
                    for (Job job : run) {
                        if (job instanceof Compute(ComputePipeline pipeline, BindGroup group, Extent count)) {
                            pass.setPipeline(pipeline)
                                    .setBindGroup(0, group)
                                    .dispatchWorkgroups(count.x(), count.y(), count.z());
                        }
                    }
                });
            }
            start = end;
        }
    }

    private static <T extends PassDescriptor<T>> T timed(T pass, @Nullable QuerySet timestamps, int before, int after) {
        return timestamps == null || before == after ? pass : pass.timestampWrites(timestamps, before, after);
    }
}
