package dev.swell.webgpu.fuzz;

import dev.swell.webgpu.BindGroup;
import dev.swell.webgpu.BufferRange;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.ComputePassDescriptor;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.Encoder;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.IndexFormat;
import dev.swell.webgpu.PassDescriptor;
import dev.swell.webgpu.PassEncoder;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.QueryType;
import dev.swell.webgpu.RenderBundle;
import dev.swell.webgpu.RenderBundleDescriptor;
import dev.swell.webgpu.RenderCommands;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPassEncoder;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.Submission;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureRegion;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Random submissions and bundles. Other steps cut in while they record, and old encoders are used again. */
final class CommandSteps {
    private final Step step;
    private final Dice dice;
    private final Runnable interruption;
    private Encoder<?> earlier;

    CommandSteps(Step step, Runnable interruption) {
        this.step = step;
        this.interruption = interruption;
        dice = step.dice;
    }

    void run() {
        if (dice.oneIn(8)) {
            step.call("createRenderBundle", this::createBundle);
            return;
        }
        step.call("submit", () -> {
            Submission work = step.gpu.submit(commands -> several(commands, 3, () -> command(commands)));
            if (dice.oneIn(4) && !work.isDone()) {
                work.await();
            }
        });
    }

    private void several(Encoder<?> encoder, int most, Runnable command) {
        for (int i = dice.below(most); i >= 0; i--) {
            if (dice.wild() && dice.oneIn(2)) {
                interruption.run();
            }
            if (dice.oneIn(20)) {
                step.call("debugGroup", () -> encoder.debugGroup(dice.label(), command));
            } else {
                command.run();
            }
            if (dice.oneIn(20)) {
                Encoder<?> target = dice.wild() && earlier != null ? earlier : encoder;
                step.call("insertDebugMarker", () -> target.insertDebugMarker(dice.label()));
            }
            earlier = encoder;
        }
    }

    private void command(CommandEncoder commands) {
        switch (dice.below(13)) {
            case 0, 1 -> step.call("computePass", () -> computePass(commands));
            case 2, 3, 4, 5 -> step.call("renderPass", () -> renderPass(commands));
            case 6 ->
                step.call(
                        "copyBufferToBuffer",
                        () -> commands.copyBufferToBuffer(
                                step.buffer(BufferUsage.COPY_SRC), offset(), destination(), offset(), dice.size(16)));
            case 7 -> step.call("clearBuffer", () -> commands.clearBuffer(destination(), offset(), dice.size(16)));
            case 8 ->
                step.call(
                        "copyBufferToTexture",
                        () -> commands.copyBufferToTexture(
                                step.buffer(BufferUsage.COPY_SRC), offset(), dice.size(256), dice.number(8), region()));
            case 9 ->
                step.call(
                        "copyTextureToBuffer",
                        () -> commands.copyTextureToBuffer(region(), destination(), offset(), dice.size(256)));
            case 10 -> step.call("copyTextureToTexture", () -> commands.copyTextureToTexture(region(), region()));
            case 11 -> step.call("writeTimestamp", () -> commands.writeTimestamp(timestamps(), query()));
            default -> step.call("resolveQuerySet", () -> resolve(commands));
        }
    }

    private long offset() {
        return dice.size(16L * dice.below(4));
    }

    private int query() {
        return dice.number(dice.below(2));
    }

    private GpuBuffer destination() {
        return step.writable(BufferUsage.COPY_DST);
    }

    private QuerySet timestamps() {
        return step.queries(QueryType.TIMESTAMP);
    }

    private TextureRegion region() {
        return step.region(step.pick(Texture.class, texture -> texture.sampleCount() == 1));
    }

    private void resolve(CommandEncoder commands) {
        QuerySet set = step.pick(QuerySet.class, any -> true);
        commands.resolveQuerySet(set, query(), dice.number(1), step.writable(BufferUsage.QUERY_RESOLVE), dice.size(0));
    }

    private <D extends PassDescriptor<D>> D timed(D descriptor) {
        return dice.oneIn(6) ? descriptor.timestampWrites(timestamps(), dice.number(0), dice.number(1)) : descriptor;
    }

    private void pushConstants(PassEncoder<?> pass) {
        step.call(
                "setPushConstants",
                () -> pass.setPushConstants(
                        dice.number(4 * dice.below(2)), new int[Math.clamp(dice.number(2), 0, 99)]));
    }

    private void computePass(CommandEncoder commands) {
        commands.computePass(
                timed(new ComputePassDescriptor()),
                pass -> several(pass, 3, () -> {
                    if (!dice.wild()) {
                        step.call("setPipeline", () -> pass.setPipeline(step.pick(ComputePipeline.class, any -> true)));
                    }
                    if (dice.oneIn(4)) {
                        step.call("bind", () -> pass.bind(dice.number(0), step.buffer(BufferUsage.STORAGE)));
                    } else if (!dice.wild()) {
                        step.call(
                                "setBindGroup",
                                () -> pass.setBindGroup(dice.number(0), step.labelled(BindGroup.class, "compute")));
                    }
                    dispatch(pass);
                }));
    }

    private void dispatch(ComputePassEncoder pass) {
        switch (dice.below(8)) {
            case 0 -> pushConstants(pass);
            case 1 -> step.call("writeTimestamp", () -> pass.writeTimestamp(timestamps(), query()));
            case 2 ->
                step.call(
                        "pipelineStatisticsQuery",
                        () -> pass.pipelineStatisticsQuery(
                                step.queries(QueryType.PIPELINE_STATISTICS), query(), () -> dispatch(pass)));
            case 3 ->
                step.call(
                        "dispatchWorkgroupsIndirect",
                        () -> pass.dispatchWorkgroupsIndirect(step.buffer(BufferUsage.INDIRECT), offset()));
            default -> step.call("dispatchWorkgroups", () -> pass.dispatchWorkgroups(dice.number(2), dice.work(1)));
        }
    }

    private void renderPass(CommandEncoder commands) {
        boolean depth = dice.oneIn(3);
        int samples = dice.oneOf(1, 1, 4);
        var colors = new ColorAttachment[Math.clamp(dice.number(1), 0, 10)];
        Arrays.setAll(colors, i -> dice.wild() ? null : color(samples));
        var descriptor = timed(new RenderPassDescriptor(colors).label(dice.label()));
        if (depth) {
            var attachment = new DepthStencilAttachment(step.view(Step.DEPTH, samples)).clearDepth(dice.real(1));
            attachment = dice.wild() ? attachment.depthReadOnly() : attachment;
            attachment = dice.oneIn(4) ? attachment.stencilReadOnly() : attachment;
            descriptor.depthStencil(dice.oneIn(4) ? attachment.discardDepth() : attachment);
        }
        if (dice.oneIn(3)) {
            descriptor.occlusionQuerySet(step.queries(QueryType.OCCLUSION));
        }
        String shape = depth + " " + samples;
        commands.renderPass(descriptor, pass -> several(pass, 4, () -> passCommand(pass, shape)));
    }

    private ColorAttachment color(int samples) {
        var color = new ColorAttachment(step.view(Step.COLOR, samples)).clear(dice.real(0), 0, 0, 1);
        if (samples > 1 || dice.wild()) {
            color.resolveTarget(step.view(Step.COLOR, 1));
        }
        if (dice.wild()) {
            color.depthSlice(dice.number(0));
        }
        return dice.oneIn(4) ? color.load().discard() : color;
    }

    private void passCommand(RenderPassEncoder pass, String shape) {
        Runnable inner = () -> passCommand(pass, shape);
        switch (dice.below(16)) {
            case 0 ->
                step.call(
                        "setViewport",
                        () -> pass.setViewport(dice.real(0), 0, dice.real(4), 4, dice.real(0), dice.real(1)));
            case 1 -> step.call("setScissorRect", () -> pass.setScissorRect(dice.number(0), 0, dice.number(4), 4));
            case 2 -> step.call("setBlendConstant", () -> pass.setBlendConstant(dice.real(0), 0, 0, 0));
            case 3 -> step.call("setStencilReference", () -> pass.setStencilReference(dice.number(1)));
            case 4, 5 ->
                step.call("executeBundles", () -> pass.executeBundles(step.labelled(RenderBundle.class, shape)));
            case 6 -> step.call("occlusionQuery", () -> pass.occlusionQuery(query(), inner));
            case 7 -> step.call("writeTimestamp", () -> pass.writeTimestamp(timestamps(), query()));
            case 8 ->
                step.call(
                        "pipelineStatisticsQuery",
                        () -> pass.pipelineStatisticsQuery(
                                step.queries(QueryType.PIPELINE_STATISTICS), query(), inner));
            case 9 -> {
                prepare(pass, shape);
                step.call("multiDraw", () -> multiDraw(pass, step.buffer(BufferUsage.INDIRECT)));
            }
            default -> draw(pass, shape);
        }
    }

    private void multiDraw(RenderPassEncoder pass, GpuBuffer arguments) {
        if (dice.oneIn(2)) {
            pass.multiDrawIndirect(arguments, offset(), dice.number(2));
        } else {
            pass.multiDrawIndexedIndirect(arguments, offset(), dice.number(2));
        }
    }

    private void createBundle() {
        boolean depth = dice.oneIn(3);
        int samples = dice.oneOf(1, 1, 4);
        String shape = depth + " " + samples;
        var formats = new TextureFormat[Math.clamp(dice.number(1), 0, 10)];
        Arrays.setAll(formats, i -> dice.wild() ? null : dice.constant(Step.COLOR));
        var descriptor = new RenderBundleDescriptor(formats)
                .sampleCount(dice.number(samples))
                .label(shape);
        if (depth) {
            descriptor.depthStencilFormat(dice.constant(Step.DEPTH));
        }
        descriptor = dice.wild() ? descriptor.depthReadOnly() : descriptor;
        descriptor = dice.wild() ? descriptor.stencilReadOnly() : descriptor;
        step.keep(step.gpu.createRenderBundle(descriptor, bundle -> several(bundle, 3, () -> draw(bundle, shape))));
    }

    private void prepare(RenderCommands<?> pass, String shape) {
        var offsets = new int[Math.clamp(dice.number(1), 0, 3)];
        Arrays.setAll(offsets, i -> dice.number(0));
        List<Map.Entry<String, Runnable>> settings = List.of(
                Map.entry("setPipeline", () -> pass.setPipeline(step.labelled(RenderPipeline.class, shape))),
                Map.entry(
                        "setBindGroup",
                        () -> pass.setBindGroup(dice.number(0), step.labelled(BindGroup.class, "render"), offsets)),
                Map.entry("setVertexBuffer", () -> pass.setVertexBuffer(dice.number(0), range(BufferUsage.VERTEX))),
                Map.entry(
                        "setIndexBuffer",
                        () -> pass.setIndexBuffer(range(BufferUsage.INDEX), dice.oneOf(IndexFormat.values()))));
        int first = dice.below(settings.size());
        for (int i = 0; i < settings.size(); i++) {
            Map.Entry<String, Runnable> setting = settings.get((first + i) % settings.size());
            if (!dice.wild()) {
                step.call(setting.getKey(), setting.getValue());
            }
        }
    }

    private BufferRange range(BufferUsage usage) {
        return step.buffer(usage).range(offset(), dice.size(128));
    }

    private void draw(RenderCommands<?> pass, String shape) {
        prepare(pass, shape);
        switch (dice.below(6)) {
            case 0 -> pushConstants(pass);
            case 1 -> step.call("drawIndirect", () -> pass.drawIndirect(step.buffer(BufferUsage.INDIRECT), offset()));
            case 2 ->
                step.call(
                        "drawIndexedIndirect",
                        () -> pass.drawIndexedIndirect(step.buffer(BufferUsage.INDIRECT), offset()));
            case 3 ->
                step.call(
                        "drawIndexed",
                        () -> pass.drawIndexed(
                                dice.work(3), dice.work(1), dice.number(0), dice.number(0), dice.number(0)));
            default -> step.call("draw", () -> pass.draw(dice.work(3), dice.work(1), dice.number(0), dice.number(0)));
        }
    }
}
