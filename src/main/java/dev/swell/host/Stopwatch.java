package dev.swell.host;

import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.QueryType;
import java.util.OptionalDouble;

/** Two GPU timestamps. It keeps its buffers, since freeing temporary ones would be charged to the next frame. */
final class Stopwatch implements AutoCloseable {
    final QuerySet timestamps;
    private final Gpu gpu;
    private final GpuBuffer resolved;
    private final GpuBuffer readable;

    Stopwatch(Gpu gpu) {
        this.gpu = gpu;
        timestamps = gpu.createQuerySet(QueryType.TIMESTAMP, 2);
        resolved = gpu.createBuffer(2 * Long.BYTES, BufferUsage.QUERY_RESOLVE, BufferUsage.COPY_SRC);
        readable = gpu.createBuffer(2 * Long.BYTES, BufferUsage.MAP_READ, BufferUsage.COPY_DST);
    }

    /** Returns the time from the first timestamp to the second, if the driver has given sound ones. */
    OptionalDouble millis() {
        gpu.submit(commands ->
                commands.resolveQuerySet(timestamps, 0, 2, resolved, 0).copyBufferToBuffer(resolved, readable));
        long[] ticks = readable.readLongs();
        return millis(ticks[0], ticks[1], gpu.timestampPeriod());
    }

    /** Some drivers leave a timestamp at zero, or give the two in the wrong order (gfx-rs/wgpu 9414). */
    static OptionalDouble millis(long start, long end, double nanosPerTick) {
        return start != 0 && Long.compareUnsigned(end, start) > 0 && end - start > 0 && nanosPerTick > 0
                ? OptionalDouble.of((double) (end - start) * nanosPerTick / 1e6)
                : OptionalDouble.empty();
    }

    @Override
    public void close() {
        timestamps.close();
        resolved.close();
        readable.close();
    }
}
