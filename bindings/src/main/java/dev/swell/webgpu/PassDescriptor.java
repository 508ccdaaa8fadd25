package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPU_QUERY_SET_INDEX_UNDEFINED;

import dev.swell.webgpu.ffi.WGPUComputePassTimestampWrites;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * What compute and render passes have in common.
 *
 * @param <T> the builder's own type
 */
public abstract sealed class PassDescriptor<T extends PassDescriptor<T>> extends Descriptor<T>
        permits ComputePassDescriptor, RenderPassDescriptor {
    /** As an index in {@link #timestampWrites}, leaves that timestamp out. */
    public static final int NO_QUERY = -1;

    private @Nullable QuerySet timestamps;
    private int beginIndex;
    private int endIndex;

    PassDescriptor() {}

    /** Notes the GPU's time as the pass begins and as it ends. One of the two indices may be {@link #NO_QUERY}. */
    public final T timestampWrites(QuerySet set, int beginIndex, int endIndex) {
        if (beginIndex == endIndex) {
            throw new ValidationException(set, "a pass's two timestamps both have the index " + beginIndex);
        }
        for (int index : new int[] {beginIndex, endIndex}) {
            if (index != NO_QUERY) {
                set.requireQuery(QueryType.TIMESTAMP, index);
            }
        }
        timestamps = set;
        this.beginIndex = beginIndex;
        this.endIndex = endIndex;
        return self();
    }

    /** Returns the struct, which is the same for both kinds of pass. Call it last: it counts the queries as written. */
    final MemorySegment timestampStruct(PendingSubmit pending, PassTimes.Kind kind) {
        if (timestamps != null) {
            return timestampStruct(pending, timestamps, beginIndex, endIndex);
        }
        TimedFrame frame = pending.timedFrame();
        return frame == null ? MemorySegment.NULL : frame.add(pending, kind, label);
    }

    static MemorySegment timestampStruct(PendingSubmit pending, QuerySet set, int beginIndex, int endIndex) {
        MemorySegment struct = WGPUComputePassTimestampWrites.allocate(pending.call);
        WGPUComputePassTimestampWrites.querySet(struct, pending.call.use(set));
        WGPUComputePassTimestampWrites.beginningOfPassWriteIndex(struct, noted(pending, set, beginIndex));
        WGPUComputePassTimestampWrites.endOfPassWriteIndex(struct, noted(pending, set, endIndex));
        return struct;
    }

    private static int noted(PendingSubmit pending, QuerySet set, int index) {
        if (index == NO_QUERY) {
            return WGPU_QUERY_SET_INDEX_UNDEFINED();
        }
        pending.writeQuery(set, QueryType.TIMESTAMP, index);
        return index;
    }
}
