package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderBeginPipelineStatisticsQuery;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderDispatchWorkgroups;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderDispatchWorkgroupsIndirect;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderEnd;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderEndPipelineStatisticsQuery;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderInsertDebugMarker;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderPopDebugGroup;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderPushDebugGroup;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderSetBindGroup;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderSetPipeline;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderSetPushConstants;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderWriteTimestamp;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Records the dispatches of one compute pass. Each dispatch sees what the earlier ones wrote. */
public final class ComputePassEncoder extends PassEncoder<ComputePassEncoder> {
    private static final int ARGUMENT_BYTES = 3 * Integer.BYTES;

    ComputePassEncoder(Recording recording, MemorySegment handle, @Nullable String label) {
        super(recording, handle, "compute pass", label);
    }

    /** Sets the pipeline for what follows. */
    public ComputePassEncoder setPipeline(ComputePipeline pipeline) {
        requireActive();
        wgpuComputePassEncoderSetPipeline(handle, call.use(pipeline));
        this.pipeline = pipeline;
        return this;
    }

    /** Runs a row of workgroups. */
    public ComputePassEncoder dispatchWorkgroups(int x) {
        return dispatchWorkgroups(x, 1, 1);
    }

    /** Runs a rectangle of workgroups. */
    public ComputePassEncoder dispatchWorkgroups(int x, int y) {
        return dispatchWorkgroups(x, y, 1);
    }

    /** Runs a box of workgroups. */
    public ComputePassEncoder dispatchWorkgroups(int x, int y, int z) {
        requirePipeline("dispatchWorkgroups");
        Rules.withinLimit(this, "workgroup count x", x, call.gpu, Limit.MAX_COMPUTE_WORKGROUPS_PER_DIMENSION);
        Rules.withinLimit(this, "workgroup count y", y, call.gpu, Limit.MAX_COMPUTE_WORKGROUPS_PER_DIMENSION);
        Rules.withinLimit(this, "workgroup count z", z, call.gpu, Limit.MAX_COMPUTE_WORKGROUPS_PER_DIMENSION);
        wgpuComputePassEncoderDispatchWorkgroups(handle, x, y, z);
        recording.work++;
        return this;
    }

    /** Runs the box of workgroups that three {@code u32} at {@code offset} in an {@code INDIRECT} buffer give. */
    public ComputePassEncoder dispatchWorkgroupsIndirect(GpuBuffer buffer, long offset) {
        requirePipeline("dispatchWorkgroupsIndirect");
        wgpuComputePassEncoderDispatchWorkgroupsIndirect(handle, arguments(buffer, offset, ARGUMENT_BYTES), offset);
        return this;
    }

    /** Notes the GPU's time between dispatches. It needs {@link Feature#TIMESTAMP_QUERY_INSIDE_PASSES}. */
    public ComputePassEncoder writeTimestamp(QuerySet set, int index) {
        wgpuComputePassEncoderWriteTimestamp(handle, timestampQuery(set, index), index);
        return this;
    }

    /** Counts the work that {@code dispatches} records, into a query of pipeline statistics. */
    public ComputePassEncoder pipelineStatisticsQuery(QuerySet set, int index, Runnable dispatches) {
        wgpuComputePassEncoderBeginPipelineStatisticsQuery(handle, statisticsQuery(set, index, dispatches), index);
        try {
            dispatches.run();
        } finally {
            wgpuComputePassEncoderEndPipelineStatisticsQuery(handle);
        }
        return this;
    }

    @Override
    void bindGroup(int index, MemorySegment group, int offsetCount, MemorySegment offsets) {
        wgpuComputePassEncoderSetBindGroup(handle, index, group, offsetCount, offsets);
    }

    @Override
    void pushConstants(long stages, int offset, int size, MemorySegment data) {
        wgpuComputePassEncoderSetPushConstants(handle, offset, size, data);
    }

    @Override
    void pushDebugGroup(MemorySegment label) {
        wgpuComputePassEncoderPushDebugGroup(handle, label);
    }

    @Override
    void popDebugGroup() {
        wgpuComputePassEncoderPopDebugGroup(handle);
    }

    @Override
    void debugMarker(MemorySegment label) {
        wgpuComputePassEncoderInsertDebugMarker(handle, label);
    }

    @Override
    void end() {
        super.end();
        wgpuComputePassEncoderEnd(handle);
        wgpuComputePassEncoderRelease(handle);
    }
}
