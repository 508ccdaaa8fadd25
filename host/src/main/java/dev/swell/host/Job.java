package dev.swell.host;

import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPassEncoder;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.TextureView;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One draw, dispatch or copy, ready to record. Its group holds what it binds, in the order of the bindings. */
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
            List<BindingResource> group,
            TextureView target,
            @Nullable Cells cells) implements PerPixel {
        void draw(RenderPassEncoder pass) {
            pass.setPipeline(pipeline).bind(0, group.toArray(BindingResource[]::new));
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
            List<BindingResource> group,
            TextureView target,
            @Nullable Cells cells) implements PerPixel, Dispatch {
        @Override
        public void dispatch(ComputePassEncoder pass) {
            int side = Pass.WORKGROUP_SIDE;
            pass.setPipeline(pipeline).bind(0, group.toArray(BindingResource[]::new));
            if (cells == null) {
                pass.dispatchWorkgroups(Math.ceilDiv(target.width(), side), Math.ceilDiv(target.height(), side));
            } else {
                pass.dispatchWorkgroups(Cells.SIDE / side, Cells.SIDE / side, cells.count());
            }
        }
    }

    /** A shader's own compute entry point. If it is divisible, it counts its workgroups from the {@link PieceUniform}. */
    record Compute(ComputePipeline pipeline, List<BindingResource> group, Extent workgroups, boolean divisible)
            implements Dispatch {
        @Override
        public void dispatch(ComputePassEncoder pass) {
            pass.setPipeline(pipeline)
                    .bind(0, group.toArray(BindingResource[]::new))
                    .dispatchWorkgroups(workgroups.x(), workgroups.y(), workgroups.z());
        }
    }

    /** Commands that run none of the effect's code. */
    record Copy(Consumer<CommandEncoder> commands) implements Job {}

    /**
     * Records jobs in order.
     *
     * @param apart whether each dispatch has a pass of its own, to be timed; otherwise each run of them shares one
     */
    static void record(CommandEncoder commands, List<Job> jobs, boolean apart) {
        int start = 0;
        while (start < jobs.size()) {
            int end = start + 1;
            while (!apart
                    && jobs.get(start) instanceof Dispatch
                    && end < jobs.size()
                    && jobs.get(end) instanceof Dispatch) {
                end++;
            }
            List<Job> run = jobs.subList(start, end);
            switch (run.getFirst()) {
                case Render render -> commands.renderPass(new RenderPassDescriptor(render.attachment()), render::draw);
                case Dispatch _ -> commands.computePass(pass -> run.forEach(job -> ((Dispatch) job).dispatch(pass)));
                case Copy copy -> copy.commands().accept(commands);
            }
            start = end;
        }
    }
}
