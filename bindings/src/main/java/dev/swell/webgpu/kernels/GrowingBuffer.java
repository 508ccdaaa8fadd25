package dev.swell.webgpu.kernels;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.Limit;

/** A kernel's working memory. Commands already recorded keep the buffer that a larger one replaces. */
final class GrowingBuffer implements AutoCloseable {
    private GpuBuffer buffer;

    GrowingBuffer(Gpu gpu, String label) {
        buffer = Buffers.create(gpu, label, Integer.BYTES);
    }

    /** It grows by half at least, so that a count that creeps up seldom costs a new buffer. */
    GpuBuffer atLeast(long bytes) {
        // Once closed it stays so, and the library refuses it.
        if (buffer.size() < bytes && !buffer.isClosed()) {
            Gpu gpu = buffer.gpu();
            long most = Math.min(Buffers.mostBound(gpu), gpu.limit(Limit.MAX_BUFFER_SIZE));
            GpuBuffer larger =
                    Buffers.create(gpu, buffer.label(), Math.max(bytes, Math.min(buffer.size() * 3 / 2, most)));
            buffer.close();
            buffer = larger;
        }
        return buffer;
    }

    @Override
    public void close() {
        buffer.close();
    }
}
