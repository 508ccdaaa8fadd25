package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderCopyBufferToBuffer;

import dev.swell.webgpu.internal.interop.ParallelCopy;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * The mappable buffers through which a device's large writes go, a part at a time.
 *
 * <p>wgpu allocates fresh memory for each write, fills it on one thread, and starts the GPU's copy only at the next
 * submit. These buffers are kept, and the GPU copies one part while the next is being filled.
 */
final class UploadBuffers {
    /** Smaller writes are left to wgpu, and need no submit of their own. */
    static final long LEAST_BYTES = 4L << 20;

    /** Until this many parts are waiting for a busy GPU, a write does not block. */
    private static final int MOST_PARTS = 32;

    private record Part(GpuBuffer buffer, Submission copy) {}

    private final Gpu gpu;

    /** From the oldest to the newest. Guarded by the queue's lock. */
    private final Deque<Part> sent = new ArrayDeque<>();

    UploadBuffers(Gpu gpu) {
        this.gpu = gpu;
    }

    /** The caller holds the queue's lock, and has checked the range. */
    void write(GpuBuffer target, long offset, MemorySegment data) {
        long step = ReadbackBuffers.partBytes(gpu);
        for (long done = 0; done < data.byteSize(); done += step) {
            MemorySegment bytes = data.asSlice(done, Math.min(step, data.byteSize() - done));
            long at = offset + done;
            GpuObject.prepared(take(step), buffer -> send(bytes, buffer, target, at));
        }
    }

    private GpuBuffer take(long size) {
        if (!sent.isEmpty()
                && (sent.size() == MOST_PARTS || sent.getFirst().copy().isDone())) {
            return sent.removeFirst().buffer();
        }
        return GpuObject.keptByDevice(gpu.createBuffer(
                new BufferDescriptor(size).usage(BufferUsage.MAP_WRITE).label("for uploading")));
    }

    private void send(MemorySegment bytes, GpuBuffer through, GpuBuffer target, long offset) {
        try (Mapping mapping = through.map(MapMode.WRITE, 0, bytes.byteSize())) {
            ParallelCopy.copy(bytes, mapping.unguarded());
        }
        // A raw call, since a write that a submit has held back still takes effect if its buffer has closed meanwhile.
        Submission copy = gpu.submit(
                commands -> wgpuCommandEncoderCopyBufferToBuffer(
                        commands.handle, commands.call.use(through), 0, target.handle, offset, bytes.byteSize()),
                List.of());
        target.usedBy(copy);
        sent.add(new Part(through, copy));
    }
}
