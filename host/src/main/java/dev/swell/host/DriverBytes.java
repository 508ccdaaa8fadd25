package dev.swell.host;

import java.nio.ByteBuffer;

/** A buffer's bytes on Java's side, and the span of them that has been set since they were last uploaded. */
final class DriverBytes {
    final ByteBuffer all;
    private int start;
    private int end;

    DriverBytes(ByteBuffer all) {
        this.all = all;
        end = all.capacity();
    }

    void put(int offset, byte[] bytes) {
        all.put(offset, bytes);
        start = start == end ? offset : Math.min(start, offset);
        end = Math.max(end, offset + bytes.length);
    }

    /** Returns the bytes with the span as their position and limit, in whole words, and starts a new span. */
    ByteBuffer takeSpan() {
        ByteBuffer span = all.duplicate().order(all.order());
        span.limit(Math.min(Math.ceilDiv(end, Integer.BYTES) * Integer.BYTES, all.capacity()))
                .position(start & -Integer.BYTES);
        start = 0;
        end = 0;
        return span;
    }
}
