package dev.swell.webgpu.hazards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.BindGroup;
import dev.swell.webgpu.BindGroupLayout;
import dev.swell.webgpu.BindGroupLayoutDescriptor;
import dev.swell.webgpu.BufferDescriptor;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.Encoder;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.MapMode;
import dev.swell.webgpu.QueryType;
import dev.swell.webgpu.RenderBundle;
import dev.swell.webgpu.RenderBundleDescriptor;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureRegion;
import dev.swell.webgpu.TextureSampleType;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDescriptor;
import dev.swell.webgpu.TextureViewDimension;
import dev.swell.webgpu.support.Shaders;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** wgpu aborts on every failure in a submit, and on every invalid render bundle. */
final class CommandHazards extends Hazards {
    public void missingPipelineOrBindGroup() {
        ComputePipeline doubler = doubler();
        refuseDispatches(pass -> pass.dispatchWorkgroups(1), "needs setPipeline first");
        refuseDispatches(pass -> pass.setPipeline(doubler).dispatchWorkgroups(1), doubler.label(), "BindGroup");
    }

    public void bindGroupOfAnotherAutomaticLayout() {
        BindGroup group = doubler().createBindGroup(0, gpu.createBuffer(4));
        ComputePipeline other = doubler();
        refuseDispatches(
                pass -> pass.setPipeline(other).setBindGroup(0, group).dispatchWorkgroups(1),
                group.label(),
                "not compatible");
    }

    public void dispatchOverTheLimit() {
        ComputePipeline doubler = doubler();
        refuseDispatches(
                pass -> pass.setPipeline(doubler).dispatchWorkgroups(1, Integer.MAX_VALUE),
                "maxComputeWorkgroupsPerDimension");
    }

    public void badCopies() {
        GpuBuffer from = buffer("from", 2048);
        GpuBuffer to = buffer("to", 16);
        TextureRegion region = texture("picture").region();
        refuseCommands(c -> c.copyBufferToTexture(from, 0, 260, region), "bytesPerRow 260 is not a multiple of 256");
        refuseCommands(c -> c.copyBufferToBuffer(from, to), "'to'", "2048 bytes from 0 do not fit in 16");
        refuseCommands(c -> c.copyBufferToBuffer(from, 0, from, 8, 4), "'from'", "both the source and the destination");
        refuseCommands(c -> c.copyBufferToBuffer(from, 0, to, 0, 3), "'from'", "size 3 is not a multiple of 4");
    }

    public void badScissorTargetFormatOrPushConstants() {
        RenderPipeline pipeline = gpu.createRenderPipeline(Shaders.RED, TextureFormat.R8_UNORM);
        refuseDraws(pass -> pass.setScissorRect(2, 0, 3, 4), "3 scissor columns from 2 do not fit in 4");
        refuseDraws(pass -> pass.setPipeline(pipeline).draw(3), pipeline.label(), "R8_UNORM");
        refuseDraws(pass -> pass.setPipeline(pipeline).setPushConstants(0, new int[1]), "push constants");
    }

    public void debugGroupLeftByAnException() {
        GpuBuffer buffer = gpu.createBuffer(new int[] {1});
        gpu.submit(commands -> {
            assertRefused(() -> commands.debugGroup("group", () -> commands.clearBuffer(buffer, 0, 8)), "do not fit");
            commands.clearBuffer(buffer);
        });
        assertThat(buffer.readInts()).containsExactly(0);
    }

    public void passLeftByAnException() {
        GpuBuffer buffer = gpu.createBuffer(new int[] {1});
        gpu.submit(commands -> {
            assertRefused(() -> commands.computePass(pass -> pass.dispatchWorkgroups(1)), "setPipeline");
            commands.clearBuffer(buffer);
        });
        assertThat(buffer.readInts()).containsExactly(0);
    }

    public void twoPassesOpenAtOnce() {
        refuseCommands(c -> c.computePass(outer -> c.computePass(inner -> {})), "while one of its passes is open");
    }

    /** An escaped encoder is also the only way to try to finish, end or submit twice. */
    public void recordingAfterTheEnd() {
        List<Encoder<?>> escaped = new ArrayList<>();
        gpu.submit(commands -> {
            escaped.add(commands.computePass(escaped::add).renderPass(texture("target"), escaped::add));
            assertRefused(() -> escaped.getFirst().insertDebugMarker("late"), "used after its lambda returned");
        });
        gpu.createRenderBundle(new RenderBundleDescriptor(COLOR), escaped::add);
        assertThat(escaped).hasSize(4);
        escaped.forEach(late -> assertRefused(() -> late.insertDebugMarker("late"), "used after its lambda returned"));
    }

    public void commandsThatFailToFinishNeitherRunNorLeak() {
        GpuBuffer buffer = gpu.createBuffer(new int[] {1});
        ComputePipeline doubler = doubler();
        refuseCommands(
                c -> c.clearBuffer(buffer)
                        .computePass(pass -> pass.setPipeline(doubler).dispatchWorkgroups(1)),
                "submit");
        assertThat(Gpu.liveHandles()).containsEntry("commandBuffers", 0L);
        assertThat(buffer.readInts()).containsExactly(1);
    }

    public void bufferDestroyedBeforeOrDuringEncoding() {
        GpuBuffer before = buffer("before", 4);
        before.destroy();
        refuseCommands(c -> c.clearBuffer(before), "'before'", "used after it was destroyed");
        GpuBuffer during = buffer("during", 4);
        refuseCommands(
                commands -> {
                    commands.clearBuffer(during);
                    during.destroy();
                },
                "'during'",
                "used after it was destroyed");
    }

    public void bufferDestroyedBehindABindGroupThatIsMerelySet() {
        GpuBuffer buffer = buffer("behind", 4);
        BindGroup group = doubler().createBindGroup(0, buffer);
        refuseDispatches(
                pass -> {
                    pass.setBindGroup(0, group);
                    buffer.destroy();
                },
                "'behind'",
                "destroyed");
        refuseDispatches(pass -> pass.setBindGroup(0, group), "'behind'", "destroyed");
    }

    public void textureDestroyedBehindAViewOrABindGroup() {
        Texture texture = texture("behind");
        TextureView view = texture.createView(new TextureViewDescriptor());
        BindGroupLayout layout = gpu.createBindGroupLayout(
                new BindGroupLayoutDescriptor().texture(0, TextureSampleType.FLOAT, TextureViewDimension.D2));
        BindGroup group = gpu.createBindGroup(layout, view);
        refuseCommands(c -> c.renderPass(view, pass -> texture.destroy()), "'behind'", "destroyed");
        refuseDispatches(pass -> pass.setBindGroup(0, group), "'behind'", "destroyed");
    }

    public void bufferDestroyedBehindABundle() {
        GpuBuffer vertices = buffer("behind", 16, BufferUsage.VERTEX);
        RenderBundle bundle =
                gpu.createRenderBundle(new RenderBundleDescriptor(COLOR), draws -> draws.setVertexBuffer(0, vertices));
        vertices.destroy();
        refuseDraws(pass -> pass.executeBundles(bundle), "'behind'", "destroyed");
    }

    public void submitWithAMappedBuffer() {
        GpuBuffer mapped = buffer("mapped", 4, BufferUsage.MAP_READ);
        mapped.map(MapMode.READ);
        refuseCommands(c -> c.clearBuffer(mapped), "'mapped'", "unmap it first");
        GpuBuffer pending = buffer("pending", 4, BufferUsage.MAP_READ);
        refuseCommands(
                commands -> {
                    commands.clearBuffer(pending);
                    var _ = pending.mapAsync(MapMode.READ);
                },
                "'pending'",
                "unmap it first");
        GpuBuffer fresh =
                gpu.createBuffer(new BufferDescriptor(4).mappedAtCreation().label("fresh"));
        BindGroup group = doubler().createBindGroup(0, fresh);
        refuseDispatches(pass -> pass.setBindGroup(0, group), "'fresh'", "unmap it first");
        assertThat(Gpu.liveHandles()).containsEntry("commandBuffers", 0L);
    }

    public void resourceClosedBeforeOrDestroyedAfterSubmit() {
        GpuBuffer closed = gpu.createBuffer(new int[] {1});
        GpuBuffer destroyed = gpu.createBuffer(new int[] {2});
        GpuBuffer result = gpu.createBuffer(8);
        gpu.submit(commands -> {
            commands.copyBufferToBuffer(closed, result).copyBufferToBuffer(destroyed, 0, result, 4, 4);
            closed.close();
        });
        destroyed.destroy();
        assertThat(result.readInts()).containsExactly(1, 2);
    }

    public void offsetAndSizeThatWrap() {
        GpuBuffer buffer = buffer("small", 16);
        for (long offset : new long[] {-4, Long.MAX_VALUE - 3}) {
            assertRefused(() -> buffer.write(offset, new int[2]), "'small'", "do not fit");
            refuseCommands(c -> c.copyBufferToBuffer(gpu.createBuffer(8), 0, buffer, offset, 8), "'small'");
            refuseCommands(c -> c.copyBufferToBuffer(buffer, offset, gpu.createBuffer(8), 0, 8), "'small'");
        }
    }

    public void badBundleDescriptor() {
        var tooMany = new TextureFormat[9];
        Arrays.fill(tooMany, COLOR);
        Map.of(
                        new RenderBundleDescriptor(),
                        "needs a colour or a depth",
                        new RenderBundleDescriptor(tooMany),
                        "maxColorAttachments",
                        new RenderBundleDescriptor(COLOR).sampleCount(3),
                        "ample count 3",
                        new RenderBundleDescriptor(TextureFormat.DEPTH32_FLOAT),
                        "DEPTH32_FLOAT",
                        new RenderBundleDescriptor(COLOR).depthStencilFormat(COLOR),
                        "neither depth nor stencil")
                .forEach((descriptor, rule) -> assertRefused(() -> gpu.createRenderBundle(descriptor, _ -> {}), rule));
    }

    public void invalidBundleRecording() {
        RenderPipeline red = gpu.createRenderPipeline(red());
        GpuBuffer arguments = gpu.createBuffer(20, BufferUsage.INDIRECT);
        var otherFormat = new RenderBundleDescriptor(TextureFormat.R8_UNORM).label("scenery");
        assertRefused(
                () -> gpu.createRenderBundle(
                        otherFormat, draws -> draws.setPipeline(red).draw(3)),
                "'scenery'");
        assertRefused(
                () -> gpu.createRenderBundle(
                        new RenderBundleDescriptor(COLOR),
                        draws -> draws.setPipeline(red).drawIndexedIndirect(arguments, 0)),
                "needs setIndexBuffer");
    }

    public void resolvingAQueryThatWasNeverWritten() {
        assertThat(gpu.createQuerySet(QueryType.TIMESTAMP, 1).read()).containsExactly(0);
    }
}
