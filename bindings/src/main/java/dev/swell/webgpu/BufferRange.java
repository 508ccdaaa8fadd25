package dev.swell.webgpu;

/** Part of a buffer, from {@link GpuBuffer#range}. It holds nothing native. */
public final class BufferRange implements BindingResource {
    final GpuBuffer buffer;
    final long offset;
    final long size;

    BufferRange(GpuBuffer buffer, long offset, long size) {
        buffer.requireRange(offset, size);
        this.buffer = buffer;
        this.offset = offset;
        this.size = size;
    }

    /** {@return the buffer that this is part of} */
    public GpuBuffer buffer() {
        return buffer;
    }

    /** {@return where this range starts} */
    public long offset() {
        return offset;
    }

    /** {@return this range's length in bytes} */
    public long size() {
        return size;
    }
}
