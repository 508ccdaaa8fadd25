package dev.swell.webgpu;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * What compute passes, render passes and render bundles have in common.
 *
 * @param <T> the encoder's own type
 */
public abstract sealed class PassEncoder<T extends PassEncoder<T>> extends Encoder<T>
        permits ComputePassEncoder, RenderCommands {
    private final String kind;
    final @Nullable String label;

    @Nullable
    Pipeline pipeline;

    /** Holds small arguments, such as dynamic offsets, which wgpu copies at once. */
    private MemorySegment scratch = MemorySegment.NULL;

    PassEncoder(Recording recording, MemorySegment handle, String kind, @Nullable String label) {
        super(recording, handle);
        this.kind = kind;
        this.label = label;
    }

    /** Sets {@code @group(index)} for what follows. */
    public final T setBindGroup(int index, BindGroup group) {
        requireActive();
        return setGroup(index, group, 0, MemorySegment.NULL);
    }

    /** Sets {@code @group(index)}, with a byte offset for its one dynamic buffer. It allocates no array. */
    public final T setBindGroup(int index, BindGroup group, int dynamicOffset) {
        requireActive();
        MemorySegment offsets = scratch(Integer.BYTES);
        putOffset(offsets, 0, group, dynamicOffset);
        return setGroup(index, group, 1, offsets);
    }

    /** Sets {@code @group(index)}, with a byte offset for each of its dynamic buffers in the order of their bindings. */
    public final T setBindGroup(int index, BindGroup group, int... dynamicOffsets) {
        requireActive();
        MemorySegment offsets = scratch((long) dynamicOffsets.length * Integer.BYTES);
        for (int i = 0; i < dynamicOffsets.length; i++) {
            putOffset(offsets, i, group, dynamicOffsets[i]);
        }
        return setGroup(index, group, dynamicOffsets.length, offsets);
    }

    private static void putOffset(MemorySegment offsets, int place, BindGroup group, int offset) {
        offsets.setAtIndex(JAVA_INT, place, Rules.atLeast(group, "dynamic offset", offset, 0));
    }

    private T setGroup(int index, BindGroup group, int offsetCount, MemorySegment offsets) {
        requireIndex("group index", index, Limit.MAX_BIND_GROUPS);
        bindGroup(index, call.use(group), offsetCount, offsets);
        if (call.writes != null) {
            call.writes.used(group, offsetCount, offsets);
        }
        return self();
    }

    /**
     * Sets {@code @group(index)} of the current pipeline to {@code resources}, at bindings 0, 1, 2 and so on. This
     * creates a bind group each time. In a frame loop, keep one from {@link Pipeline#createBindGroup}.
     */
    public final T bind(int index, BindingResource... resources) {
        try (BindGroup group = requirePipeline("bind").createBindGroup(index, resources)) {
            return setBindGroup(index, group);
        }
    }

    /**
     * Sets push constants of the current pipeline from {@code offset}. The offset and the data's size in bytes are
     * multiples of 4. See {@link PipelineLayoutDescriptor#pushConstants}.
     */
    public final T setPushConstants(int offset, MemorySegment data) {
        Pipeline current = requirePipeline("setPushConstants");
        long size = data.byteSize();
        Rules.range(current, "bytes of push constants", offset, size, current.pushConstants.size());
        Rules.multiple(current, "push constant offset", offset, 4);
        Rules.multiple(current, "push constant size", size, 4);
        if (size > 0) {
            pushConstants(
                    current.pushConstants.stages(),
                    offset,
                    (int) size,
                    scratch(size).copyFrom(data));
        }
        return self();
    }

    /** Sets push constants of the current pipeline from a byte offset. */
    public final T setPushConstants(int offset, float[] data) {
        return setPushConstants(offset, MemorySegment.ofArray(data));
    }

    /** Sets push constants of the current pipeline from a byte offset. */
    public final T setPushConstants(int offset, int[] data) {
        return setPushConstants(offset, MemorySegment.ofArray(data));
    }

    /** {@return the kind and the label, as error messages give them} */
    @Override
    public final String toString() {
        return label == null ? kind : kind + " '" + label + "'";
    }

    abstract void bindGroup(int index, MemorySegment group, int offsetCount, MemorySegment offsets);

    abstract void pushConstants(long stages, int offset, int size, MemorySegment data);

    final Pipeline requirePipeline(String action) {
        requireActive();
        if (pipeline == null) {
            throw new ValidationException(this, action + " needs setPipeline first");
        }
        return pipeline;
    }

    final void requireIndex(String field, int index, Limit count) {
        if (index < 0 || index >= call.gpu.limit(count)) {
            throw new ValidationException(
                    this,
                    field + " " + index + " is not from 0 to below " + count.field + ", " + call.gpu.limit(count));
        }
    }

    /** Returns the handle of a buffer that holds {@code size} bytes of arguments at {@code offset}. */
    final MemorySegment arguments(GpuBuffer buffer, long offset, long size) {
        buffer.requireCopyable(BufferUsage.INDIRECT, offset, size);
        recording.work++;
        return call.use(buffer, offset, size);
    }

    final MemorySegment timestampQuery(QuerySet set, int index) {
        requireActive();
        Rules.feature(this, "writeTimestamp", call.gpu, Feature.TIMESTAMP_QUERY_INSIDE_PASSES);
        return recording.writeQuery(set, QueryType.TIMESTAMP, index);
    }

    final MemorySegment statisticsQuery(QuerySet set, int index, Runnable commands) {
        requireActive();
        requireNonNull(commands);
        return recording.writeQuery(set, QueryType.PIPELINE_STATISTICS, index);
    }

    final MemorySegment scratch(long size) {
        if (scratch.byteSize() < size) {
            scratch = call.allocate(Math.max(size, 256), Long.BYTES);
        }
        return scratch;
    }
}
