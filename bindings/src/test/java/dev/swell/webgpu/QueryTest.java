package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class QueryTest extends GpuTest {
    private Texture target;
    private RenderPipeline red;

    @BeforeEach
    void createScene() {
        target = gpu.createTexture(4, 4, TextureFormat.RGBA8_UNORM);
        red = gpu.createRenderPipeline(Shaders.RED, target.format());
    }

    @Test
    void timestampsRiseThroughPassesAndEncoders() {
        QuerySet times = gpu.createQuerySet(QueryType.TIMESTAMP, 8);
        GpuBuffer resolved = gpu.createBuffer(64, BufferUsage.QUERY_RESOLVE);
        gpu.submit(commands -> commands.writeTimestamp(times, 0)
                .computePass(
                        new ComputePassDescriptor().timestampWrites(times, 1, 3), pass -> pass.writeTimestamp(times, 2))
                .renderPass(
                        new RenderPassDescriptor(new ColorAttachment(target)).timestampWrites(times, 4, 6),
                        pass -> pass.writeTimestamp(times, 5).setPipeline(red).draw(3))
                .computePass(new ComputePassDescriptor().timestampWrites(times, PassDescriptor.NO_QUERY, 7), pass -> {})
                .resolveQuerySet(times, 0, 8, resolved, 0));
        long[] ticks = resolved.readLongs();
        assertThat(ticks[0]).isPositive().isLessThan(ticks[7]);
        assertThat(new long[] {ticks[0], ticks[1], ticks[2], ticks[3], ticks[4], ticks[6]})
                .isSorted();
        assertThat(ticks[5]).isBetween(ticks[3], ticks[7]);
        assertThat(times.read()).isEqualTo(ticks);
        assertThat(gpu.timestampPeriod()).isPositive();
    }

    @Test
    void anOcclusionQueryTellsWhetherAnythingWasDrawn() {
        QuerySet seen = gpu.createQuerySet(QueryType.OCCLUSION, 2);
        gpu.submit(commands -> commands.renderPass(
                new RenderPassDescriptor(new ColorAttachment(target)).occlusionQuerySet(seen),
                pass -> pass.setPipeline(red)
                        .occlusionQuery(0, () -> pass.draw(3))
                        .occlusionQuery(1, () -> pass.setScissorRect(0, 0, 0, 0).draw(3))));
        long[] samples = seen.read();
        assertThat(samples[0]).isPositive();
        assertThat(samples[1]).isZero();
    }

    @Test
    void pipelineStatisticsCountInvocations() {
        QuerySet counts = gpu.createQuerySet(new QuerySetDescriptor(QueryType.PIPELINE_STATISTICS, 2)
                .statistics(PipelineStatistic.COMPUTE_SHADER_INVOCATIONS, PipelineStatistic.VERTEX_SHADER_INVOCATIONS));
        ComputePipeline doubler = gpu.createComputePipeline(Shaders.DOUBLE);
        gpu.submit(commands -> commands.renderPass(
                        target, pass -> pass.setPipeline(red).pipelineStatisticsQuery(counts, 0, () -> pass.draw(3)))
                .computePass(pass -> pass.setPipeline(doubler)
                        .bind(0, gpu.createBuffer(20))
                        .pipelineStatisticsQuery(counts, 1, () -> pass.dispatchWorkgroups(5))));
        assertThat(counts.read()).containsExactly(3, 0, 0, 5);
    }

    @Test
    void aFailedPassLeavesNoTimestampForALaterOne() {
        QuerySet times = gpu.createQuerySet(QueryType.TIMESTAMP, 2);
        var timed = new ComputePassDescriptor().timestampWrites(times, 0, 1);
        gpu.submit(commands -> commands.computePass(timed, pass -> {}));
        long[] before = times.read();
        ComputePipeline doubler = gpu.createComputePipeline(Shaders.DOUBLE);
        assertRefused(
                () -> gpu.submit(commands -> commands.computePass(
                        timed, pass -> pass.setPipeline(doubler).dispatchWorkgroups(1))),
                "BindGroup");
        gpu.submit(commands -> commands.computePass(pass -> {}));
        assertThat(times.read()).isEqualTo(before);
    }
}
