package dev.swell.webgpu;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.LimitsStruct;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    /** A bit for each group that was last set by its index, which names then leave alone. */
    long groupsSetByIndex;

    @Nullable
    NamedBindings names;

    PassState state = new PassState();

    /** A bit for the group in whose place the last draw or dispatch had the debug log, if it had. */
    private long displaced;

    /** Holds small arguments, such as dynamic offsets, which wgpu copies at once. */
    private MemorySegment scratch = MemorySegment.NULL;

    PassEncoder(PendingSubmit pending, MemorySegment handle, String kind, @Nullable String label) {
        super(pending, handle);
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
        call.use(group);
        noteSetByIndex(index);
        setUsedGroup(index, group, offsetCount, offsets);
        return self();
    }

    private void noteSetByIndex(int index) {
        groupsSetByIndex |= 1L << index;
        if (names != null) {
            names.setByIndex(index);
        }
    }

    private void setUsedGroup(int index, BindGroup group, int offsetCount, MemorySegment offsets) {
        setNotedGroup(index, group.handle, offsetCount, offsets);
        if (call.writes != null) {
            call.writes.used(group, offsetCount, offsets);
        }
        if (pending.timedPass != null) {
            pending.timedPass.binds(group);
        }
    }

    final void setNotedGroup(int index, MemorySegment group, int offsetCount, MemorySegment offsets) {
        bindGroup(index, group, offsetCount, offsets);
        state.noteGroup(index, group, offsetCount, offsets);
    }

    /** wgpu zeroes push constants when the layout changes, as it also does to and from one that has the debug log. */
    @SuppressWarnings("ReferenceEquality") // Each layout has its own.
    final void notePipeline(@Nullable Pipeline next) {
        Pipeline last = pipeline;
        pipeline = next;
        if (last == null || next == null || last.pushConstants != next.pushConstants) {
            state.forgetPushConstants();
            if (names != null) {
                names.pipelineChanged();
            }
        } else if (last.probe != null || next.probe != null) {
            state.restorePushConstants(this);
        }
    }

    /** Any dynamic offsets are 0. */
    final void setCachedGroup(int index, BindGroupLayout layout, List<Integer> numbers, BindingResource[] resources) {
        int dynamic = layout.numbers.dynamic().size();
        BindGroup group = call.gpu.bindGroups.use(call, layout, numbers, resources);
        setUsedGroup(
                index,
                group,
                dynamic,
                dynamic == 0
                        ? MemorySegment.NULL
                        : scratch((long) dynamic * Integer.BYTES).fill((byte) 0));
    }

    /**
     * Binds the variable that the current pipeline's WGSL calls {@code name}, in whatever group, for the rest of the pass.
     * Later pipelines that have the name get it too. A variable that the entry points do not use may be bound or not.
     * The device keeps the bind groups that this needs, so a steady frame creates none.
     *
     * @param value a buffer, a range, a texture, a view or a sampler; or, for a uniform, read-only storage or push
     *     constants, any value that {@link DataLayout} takes. That is copied now, so each draw can have its own
     */
    public final T bind(String name, Object value) {
        Pipeline current = requirePipeline("bind");
        names().bind(current, requireNonNull(name), requireNonNull(value, name));
        return self();
    }

    final NamedBindings names() {
        if (names == null) {
            names = new NamedBindings(this);
        }
        return names;
    }

    /** Returns where the GPU will find these bytes. */
    BufferRange hold(byte[] bytes) {
        return pending.values().add(bytes);
    }

    /** Sets the groups that names have changed, just before a draw or a dispatch. */
    final void prepare(String action) {
        Pipeline current = requirePipeline(action);
        restoreDisplaced();
        if (names != null) {
            names.apply(current);
        }
        Probe probe = current.probe;
        if (probe != null) {
            BindGroupLayout layout = current.getBindGroupLayout(probe.group);
            BindGroup log = call.gpu.bindGroups.use(call, layout, Probe.BINDINGS, probe.resources(this));
            bindGroup(probe.group, log.handle, 0, MemorySegment.NULL);
            displaced = 1L << probe.group;
            pending.logs = true;
        }
        if (pending.timedPass != null) {
            pending.timedPass.runs(current);
        }
    }

    /** Sets again what the user has set where the debug log now is, since the next pipeline may use it. */
    final void restoreDisplaced() {
        if (displaced != 0) {
            state.restoreGroups(this, displaced);
            displaced = 0;
        }
    }

    /**
     * Sets {@code @group(index)} of the current pipeline to {@code resources}, in the order of their bindings. See {@link
     * Gpu#createBindGroup(BindGroupLayout, BindingResource...)}. The device keeps the group for the next time.
     */
    public final T bind(int index, BindingResource... resources) {
        BindGroupLayout layout = requirePipeline("bind").getBindGroupLayout(index);
        Map<Integer, BindingResource> placed = layout.numbers.place(layout, resources);
        placed.values().forEach(Objects::requireNonNull);
        setCachedGroup(
                index, layout, List.copyOf(placed.keySet()), placed.values().toArray(BindingResource[]::new));
        noteSetByIndex(index);
        return self();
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
            MemorySegment copy = scratch(size).copyFrom(data);
            pushConstants(current.pushConstants.stages(), offset, (int) size, copy);
            state.notePushConstants(offset, (int) size, copy);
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
                    field + " " + index + " is not from 0 to below " + LimitsStruct.name(count) + ", "
                            + call.gpu.limit(count));
        }
    }

    /** Returns the handle of a buffer that holds {@code size} bytes of arguments at {@code offset}. */
    final MemorySegment arguments(GpuBuffer buffer, long offset, long size) {
        buffer.requireCopyable(BufferUsage.INDIRECT, offset, size);
        pending.work++;
        return call.use(buffer, offset, size);
    }

    final MemorySegment timestampQuery(QuerySet set, int index) {
        requireActive();
        call.gpu.capabilities.requireFeature(this, "writeTimestamp", Feature.TIMESTAMP_QUERY_INSIDE_PASSES);
        return pending.writeQuery(set, QueryType.TIMESTAMP, index);
    }

    final MemorySegment statisticsQuery(QuerySet set, int index, Runnable commands) {
        requireActive();
        requireNonNull(commands);
        return pending.writeQuery(set, QueryType.PIPELINE_STATISTICS, index);
    }

    final MemorySegment scratch(long size) {
        if (scratch.byteSize() < size) {
            scratch = call.allocate(Math.max(size, 256), Long.BYTES);
        }
        return scratch;
    }
}
