package dev.swell.webgpu;

import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.texels.TexelLayout;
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
        buffer = gpu.createBuffer(new BufferDescriptor(layout.paddedSize())
                .usage(BufferUsage.MAP_READ)
                .label("readback"));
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
        buffer.gpu.openSubmits.requireReadable(buffer);
        return buffer.requestMap(MapMode.READ, 0, buffer.size())
                .readAsync(padded -> layout.removePadding(padded, destination), destination, () -> {});
    }

    /** Frees the buffer behind this. Closing again does nothing. */
    @Override
    public void close() {
        buffer.close();
    }
}
