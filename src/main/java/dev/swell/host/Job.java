package dev.swell.host;

import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.webgpu.BindGroup;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.ComputePassDescriptor;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.PassDescriptor;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPassEncoder;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.TextureView;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One draw, dispatch or copy, ready to record. */
sealed interface Job {
    /** A function of each pixel of a target, which can therefore be done a few cells at a time. */
    sealed interface PerPixel extends Job {
        TextureView target();
    }

    /** A job of a compute pass. */
    sealed interface Dispatch extends Job {
        void dispatch(ComputePassEncoder pass);
    }

    /** A function of the pixel in a render pipeline: for these cells, or with none for the whole target. */
    record Render(
            RenderPipeline pipeline,
            BindGroup group,
            TextureView target,
            @Nullable Cells cells) implements PerPixel {
        void draw(RenderPassEncoder pass) {
            pass.setPipeline(pipeline).setBindGroup(0, group);
            if (cells == null) {
                pass.draw(3);
                return;
            }
            for (int i = 0; i < cells.count(); i++) {
                int width = Math.min(Cells.SIDE, target.width() - cells.x(i));
                int height = Math.min(Cells.SIDE, target.height() - cells.y(i));
                pass.setScissorRect(cells.x(i), cells.y(i), width, height).draw(3);
            }
        }

        ColorAttachment attachment() {
            return cells == null || cells.first() == 0
                    ? new ColorAttachment(target)
                    : new ColorAttachment(target).load();
        }
    }

    /** The same in a compute pipeline, which finds the cells' places in the {@link PieceUniform}. */
    record Paint(
            ComputePipeline pipeline,
            BindGroup group,
            TextureView target,
            @Nullable Cells cells) implements PerPixel, Dispatch {
        @Override
        public void dispatch(ComputePassEncoder pass) {
            int side = Pass.WORKGROUP_SIDE;
            pass.setPipeline(pipeline).setBindGroup(0, group);
            if (cells == null) {
                pass.dispatchWorkgroups(Math.ceilDiv(target.width(), side), Math.ceilDiv(target.height(), side));
            } else {
                pass.dispatchWorkgroups(Cells.SIDE / side, Cells.SIDE / side, cells.count());
            }
        }
    }

    /** A shader's own compute entry point. If it is divisible, it counts its workgroups from the {@link PieceUniform}. */
    record Compute(ComputePipeline pipeline, BindGroup group, Extent workgroups, boolean divisible)
            implements Dispatch {
        @Override
        public void dispatch(ComputePassEncoder pass) {
            pass.setPipeline(pipeline)
                    .setBindGroup(0, group)
                    .dispatchWorkgroups(workgroups.x(), workgroups.y(), workgroups.z());
        }
    }

    /** Commands that run none of the effect's code and carry no timestamp. */
    record Copy(Consumer<CommandEncoder> commands) implements Job {}

    /**
     * Records jobs in order, with each run of dispatches in one pass.
     *
     * @param timestamps gets query 1 at the end, and query 0 at the start if {@code opens}
     */
    static void record(CommandEncoder commands, List<Job> jobs, @Nullable QuerySet timestamps, boolean opens) {
        int start = 0;
        while (start < jobs.size()) {
            int end = start + 1;
            while (jobs.get(start) instanceof Dispatch && end < jobs.size() && jobs.get(end) instanceof Dispatch) {
                end++;
            }
            int before = opens && start == 0 ? 0 : PassDescriptor.NO_QUERY;
            int after = end == jobs.size() || jobs.get(end) instanceof Copy ? 1 : PassDescriptor.NO_QUERY;
            List<Job> run = jobs.subList(start, end);
            switch (run.getFirst()) {
                case Render render ->
                    commands.renderPass(
                            timed(new RenderPassDescriptor(render.attachment()), timestamps, before, after),
                            render::draw);
                case Dispatch _ ->
                    commands.computePass(
                            timed(new ComputePassDescriptor(), timestamps, before, after),
                            pass -> run.forEach(job -> ((Dispatch) job).dispatch(pass)));
                case Copy copy -> {
                    // Its commands carry no timestamps, so an empty pass takes the first.
                    if (timestamps != null && before == 0) {
                        commands.computePass(
                                timed(new ComputePassDescriptor(), timestamps, before, PassDescriptor.NO_QUERY),
                                _ -> {});
                    }
                    copy.commands().accept(commands);
                }
            }
            start = end;
        }
    }

    private static <T extends PassDescriptor<T>> T timed(T pass, @Nullable QuerySet timestamps, int before, int after) {
        return timestamps == null || before == after ? pass : pass.timestampWrites(timestamps, before, after);
    }
}
