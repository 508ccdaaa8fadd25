package dev.swell.webgpu;

import java.lang.foreign.MemorySegment;
import java.util.concurrent.CompletableFuture;

/**
 * A reusable way to bring texels back, with the row padding of GPU copies removed.
 *
 * <p>Record {@link CommandEncoder#copyTextureToReadback}, submit, then read. A read waits only for the submission that
 * filled this readback, so two or three used in turn keep the GPU busy. Its device owns it.
 */
public final class Readback implements AutoCloseable {
    final GpuBuffer buffer;
    final TexelLayout layout;

    Readback(Gpu gpu, TexelLayout layout) {
        this.layout = layout;
        // In floating point, a product too large for a long saturates, and the buffer's limit refuses it.
        long size = (long) ((double) layout.paddedRowBytes() * layout.rows() * layout.images());
        buffer = gpu.createBuffer(
                new BufferDescriptor(size).usage(BufferUsage.MAP_READ).label("readback"));
    }

    /** {@return the size of the texels as tightly packed rows} */
    public long byteSize() {
        return layout.tightSize();
    }

    /** Fills {@code destination}, of exactly {@link #byteSize()} bytes, with the last copy. It blocks. */
    public void read(MemorySegment destination) {
        layout.requireTightSize(buffer, destination);
        buffer.readMapped(0, buffer.size(), padded -> layout.removePadding(padded, destination));
    }

    /** {@return the last copy as tightly packed rows, top first} It blocks. */
    public byte[] readBytes() {
        var texels = new byte[Rules.arrayLength(buffer, byteSize())];
        read(MemorySegment.ofArray(texels));
        return texels;
    }

    /**
     * Fills {@code destination} from another thread, so it must not be of a confined arena. This readback may be copied
     * to again once the future has completed.
     */
    public CompletableFuture<MemorySegment> readAsync(MemorySegment destination) {
        layout.requireTightSize(buffer, destination);
        Mapping mapping = buffer.requestMap(MapMode.READ, 0, buffer.size());
        return mapping.whenReady(() -> {
            try (var _ = buffer.gpu.queue.lock();
                    mapping) {
                layout.removePadding(mapping.unguarded(), destination);
                return destination;
            }
        });
    }

    /** Frees the buffer behind this. Closing again does nothing. */
    @Override
    public void close() {
        buffer.close();
    }
}
