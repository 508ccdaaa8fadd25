package dev.swell.webgpu.kernels;

import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.BufferDescriptor;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.Limit;

/** What the kernels check of their buffers, and how they bind one that is larger than a binding. */
final class Buffers {
    private Buffers() {}

    static GpuBuffer create(Gpu gpu, String label, long bytes) {
        return gpu.createBuffer(new BufferDescriptor(bytes).label(label));
    }

    /** Refuses a count of elements that the buffer does not hold. */
    static void requireHolds(GpuBuffer buffer, long count, long elementBytes, String elements) {
        long held = buffer.size() / elementBytes;
        if (count < 0 || count > held) {
            throw new IllegalArgumentException(
                    buffer + " holds " + held + " " + elements + ", so their count cannot be " + count);
        }
    }

    /** Returns the most bytes that a kernel binds at once. The cap keeps a shader's indices far from overflow. */
    static long mostBound(Gpu gpu) {
        return Math.min(gpu.limit(Limit.MAX_STORAGE_BUFFER_BINDING_SIZE), 1L << 32) & -Integer.BYTES;
    }

    static void requireBindable(Gpu gpu, String what, long bytes) {
        if (bytes > mostBound(gpu)) {
            throw new IllegalArgumentException(what + " takes " + bytes + " bytes, and must fit in one binding, but "
                    + gpu + " has a maxStorageBufferBindingSize of " + mostBound(gpu));
        }
    }

    /** Returns the buffer from {@code offset}, up to its end or for {@code most} bytes. */
    static BindingResource part(GpuBuffer buffer, long offset, long most) {
        return offset == 0 && buffer.size() <= most
                ? buffer
                : buffer.range(offset, Math.min(most, buffer.size() - offset));
    }
}
