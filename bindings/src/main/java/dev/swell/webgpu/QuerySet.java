package dev.swell.webgpu;

import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.BitSet;
import java.util.List;

/** Slots that the GPU fills with timestamps or counts, each value 8 bytes. */
public final class QuerySet extends GpuObject {
    private final QueryType type;
    private final int count;
    final int valuesPerQuery;

    /** The queries that submitted work has written. A driver waits for ever to resolve any other. */
    private final BitSet written = new BitSet();

    private final ChildObjects<GpuBuffer> buffers = new ChildObjects<>();

    QuerySet(Gpu gpu, String label, MemorySegment handle, QueryType type, int count, int valuesPerQuery) {
        super(gpu, ObjectKind.QUERY_SET, label, handle);
        this.type = type;
        this.count = count;
        this.valuesPerQuery = valuesPerQuery;
    }

    /** {@return what the queries measure} */
    public QueryType type() {
        return type;
    }

    /** {@return the number of queries} */
    public int count() {
        return count;
    }

    /** {@return the values of all queries} See {@link #read(int, int)}. */
    public long[] read() {
        return read(0, count);
    }

    /**
     * {@return the values of {@code count} queries from {@code first}} One that has never been written gives 0. It
     * blocks. Multiply ticks by {@link Gpu#timestampPeriod()}.
     */
    public long[] read(int first, int count) {
        requireOpen();
        Rules.range(this, "queries", first, count, this.count);
        for (PendingSubmit open : gpu.openSubmits.onThisThread()) {
            if (!open.written(this).get(first, first + count).isEmpty()) {
                throw OpenSubmits.readTooSoon(this);
            }
        }
        var values = new long[count * valuesPerQuery];
        try (var _ = gpu.queue.lock()) {
            GpuBuffer all = buffer(1);
            gpu.submit(commands -> commands.resolveQuerySet(this, first, count, all, 0), List.of());
            all.read(0, MemorySegment.ofArray(values));
        }
        return values;
    }

    /** Closes this set and the buffers that it was read through. */
    @Override
    public void close() {
        super.close();
        buffers.close();
    }

    /** Returns a buffer that any run of these queries fits, for use within one command. */
    GpuBuffer resolved() {
        return buffer(0);
    }

    private GpuBuffer buffer(int number) {
        return buffers.get(number, () -> gpu.createBuffer(byteSize(count), BufferUsage.QUERY_RESOLVE));
    }

    long byteSize(int queries) {
        return (long) queries * valuesPerQuery * Long.BYTES;
    }

    void requireQuery(QueryType needed, int index) {
        if (type != needed) {
            throw new ValidationException(this, "has queries of type " + type + ", not " + needed);
        }
        Rules.range(this, "queries", index, 1, count);
    }

    void markWritten(BitSet queries) {
        synchronized (written) {
            written.or(queries);
        }
    }

    BitSet written() {
        synchronized (written) {
            return (BitSet) written.clone();
        }
    }
}
