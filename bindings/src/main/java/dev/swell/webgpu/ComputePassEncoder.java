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

import dev.swell.webgpu.internal.guards.Rules;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records the dispatches of one compute pass. Each dispatch sees what the earlier ones wrote. */
public final class ComputePassEncoder extends PassEncoder<ComputePassEncoder> {
    private static final int ARGUMENT_BYTES = 3 * Integer.BYTES;

    ComputePassEncoder(PendingSubmit pending, MemorySegment handle, @Nullable String label) {
        super(pending, handle, "compute pass", label);
    }

    /** Sets the pipeline for what follows. */
    public ComputePassEncoder setPipeline(ComputePipeline pipeline) {
        requireActive();
        wgpuComputePassEncoderSetPipeline(handle, call.use(pipeline));
        notePipeline(pipeline);
        return this;
    }

    /**
     * Runs {@code dispatches}, then sets the pipeline, the push constants and the groups that were set by index back to
     * what they were. It is for a routine that records into its caller's pass. Names that it binds stay bound.
     */
    public ComputePassEncoder preservingState(Runnable dispatches) {
        requireActive();
        Pipeline outerPipeline = pipeline;
        long outerGroups = groupsSetByIndex;
        restoreDisplaced();
        PassState outer = state;
        state = new PassState();
        try {
            dispatches.run();
        } finally {
            if (outerPipeline != null) {
                wgpuComputePassEncoderSetPipeline(handle, outerPipeline.handle);
            }
            notePipeline(outerPipeline);
            state = new PassState();
            outer.restore(this, outerGroups);
            groupsSetByIndex = outerGroups;
            if (names != null) {
                names.forgetGroups();
            }
        }
        return this;
    }

    /**
     * Runs enough workgroups for a row of threads. The last may have some to spare, so the shader should do its work
     * only where {@code id.x < arrayLength(&values)}. Every thread must still reach each barrier.
     */
    public ComputePassEncoder dispatchThreads(int x) {
        return dispatchThreads(x, 1, 1);
    }

    /** Runs enough workgroups for a rectangle of threads. */
    public ComputePassEncoder dispatchThreads(int x, int y) {
        return dispatchThreads(x, y, 1);
    }

    /** Runs enough workgroups for a box of threads. */
    public ComputePassEncoder dispatchThreads(int x, int y, int z) {
        List<Long> size = workgroupSize("dispatchThreads");
        return dispatchWorkgroups(workgroups(x, size.get(0)), workgroups(y, size.get(1)), workgroups(z, size.get(2)));
    }

    private int workgroups(int threads, long side) {
        long count = Math.ceilDiv(Rules.atLeast(this, "the count of threads", threads, 0), side);
        long most = call.gpu.limit(Limit.MAX_COMPUTE_WORKGROUPS_PER_DIMENSION);
        if (count > most) {
            throw new ValidationException(
                    this,
                    threads + " threads need " + count + " workgroups, over the limit of " + most
                            + " along one axis; use dispatchInSlices");
        }
        return (int) count;
    }

    private List<Long> workgroupSize(String action) {
        List<Long> size = ((ComputePipeline) requirePipeline(action)).workgroupSize;
        if (size.isEmpty()) {
            throw new ValidationException(
                    this, action + " needs WGSL, to know the workgroup's size; use dispatchWorkgroups");
        }
        return size;
    }

    /**
     * Runs a thread for each of {@code count} elements, however many workgroups that takes and however large the buffers
     * are. It dispatches slice by slice, with the named arrays bound to that slice alone, so in the shader {@code id.x}
     * and {@code arrayLength} count within the slice.
     *
     * @param arrays runtime-sized arrays, already bound by name, that have an element for each thread
     */
    public ComputePassEncoder dispatchInSlices(long count, String... arrays) {
        return dispatchInSlices(count, _ -> {}, arrays);
    }

    /**
     * Runs as {@link #dispatchInSlices(long, String...)} does, and tells {@code beforeSlice} the index of each slice's
     * first element, as in {@code first -> pass.bind("first", first)}.
     */
    public ComputePassEncoder dispatchInSlices(long count, LongConsumer beforeSlice, String... arrays) {
        long side = workgroupSize("dispatchInSlices").getFirst();
        Pipeline current = requirePipeline("dispatchInSlices");
        Rules.atLeast(this, "the count of elements", count, 0);
        List<BufferRange> wholes =
                Stream.of(arrays).map(name -> names().array(current, name)).toList();
        long[] strides = Stream.of(arrays)
                .mapToLong(name -> current.layoutOf(name).stride())
                .toArray();
        long most = Math.min(Integer.MAX_VALUE, side * call.gpu.limit(Limit.MAX_COMPUTE_WORKGROUPS_PER_DIMENSION));
        for (int i = 0; i < arrays.length; i++) {
            Rules.range(this, "elements of '" + arrays[i] + "'", 0, count, wholes.get(i).size / strides[i]);
            requireNoSpareElement(arrays[i], wholes.get(i), count, strides[i]);
            most = Math.min(most, call.gpu.limit(Limit.MAX_STORAGE_BUFFER_BINDING_SIZE) / strides[i]);
        }
        // Slices start on whole workgroups, and at offsets that can be bound whatever the stride.
        long unit = side * call.gpu.limit(Limit.MIN_STORAGE_BUFFER_OFFSET_ALIGNMENT);
        long step = count <= most ? count : Math.max(unit, most / unit * unit);
        try {
            for (long first = 0; first < count; first += step) {
                long length = Math.min(step, count - first);
                for (int i = 0; i < arrays.length; i++) {
                    BufferRange whole = wholes.get(i);
                    bind(
                            arrays[i],
                            whole.buffer.range(
                                    whole.offset + first * strides[i], Rules.roundUp(length * strides[i], 4)));
                }
                beforeSlice.accept(first);
                dispatchThreads((int) length);
            }
        } finally {
            for (int i = 0; i < arrays.length; i++) {
                names().bind(current, arrays[i], wholes.get(i));
            }
        }
        return this;
    }

    /** A binding ends at a multiple of 4 bytes, and the shader would take an f16 there for one of the elements. */
    private void requireNoSpareElement(String name, BufferRange whole, long count, long stride) {
        long spare = whole.offset + count * stride;
        if (stride == Short.BYTES && count % 2 == 1 && spare < whole.buffer.contentSize) {
            throw new ValidationException(
                    this,
                    "f16 values are bound in pairs, so a dispatch over " + count + " elements of '" + name
                            + "' would reach the next one too; give an even count, or all of the array");
        }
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
        prepare("dispatchWorkgroups");
        call.gpu.capabilities.requireWithin(this, "workgroup count x", x, Limit.MAX_COMPUTE_WORKGROUPS_PER_DIMENSION);
        call.gpu.capabilities.requireWithin(this, "workgroup count y", y, Limit.MAX_COMPUTE_WORKGROUPS_PER_DIMENSION);
        call.gpu.capabilities.requireWithin(this, "workgroup count z", z, Limit.MAX_COMPUTE_WORKGROUPS_PER_DIMENSION);
        wgpuComputePassEncoderDispatchWorkgroups(handle, x, y, z);
        pending.work++;
        return this;
    }

    /** Runs the box of workgroups that three {@code u32} at {@code offset} in an {@code INDIRECT} buffer give. */
    public ComputePassEncoder dispatchWorkgroupsIndirect(GpuBuffer buffer, long offset) {
        prepare("dispatchWorkgroupsIndirect");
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
        return runThen(dispatches, () -> wgpuComputePassEncoderEndPipelineStatisticsQuery(handle));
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
