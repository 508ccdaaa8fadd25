package dev.swell.webgpu;

import java.lang.foreign.MemorySegment;
import java.util.BitSet;

/** Slots that the GPU fills with timestamps or counts, each value 8 bytes. */
public final class QuerySet extends GpuObject {
    private final QueryType type;
    private final int count;
    final int valuesPerQuery;

    /** The queries that submitted work has written. A driver waits for ever to resolve any other. */
    private final BitSet written = new BitSet();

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

    /** {@return the values of all queries, each of which must have been written} See {@link #read(int, int)}. */
    public long[] read() {
        return read(0, count);
    }

    /**
     * {@return the values of {@code count} queries from {@code first}} It blocks, and goes through temporary buffers;
     * in a frame loop, use {@link CommandEncoder#resolveQuerySet}. Multiply ticks by {@link Gpu#timestampPeriod()}.
     */
    public long[] read(int first, int count) {
        requireOpen();
        Rules.range(this, "queries", first, count, this.count);
        try (GpuBuffer values = gpu.createBuffer(byteSize(count), BufferUsage.QUERY_RESOLVE)) {
            gpu.submit(commands -> commands.resolveQuerySet(this, first, count, values, 0));
            return values.readLongs();
        }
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
