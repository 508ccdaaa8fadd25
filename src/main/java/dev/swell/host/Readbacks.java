package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Readback;
import dev.swell.webgpu.Texture;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;

/** Brings frames back from the GPU, several at a time, through buffers that are used again. */
final class Readbacks implements AutoCloseable {
    private final Gpu gpu;
    private final Deque<Pending> used = new ArrayDeque<>();

    private record Pending(Readback readback, int width, int height, CompletableFuture<byte[]> pixels) {}

    Readbacks(Gpu gpu) {
        this.gpu = gpu;
    }

    CompletableFuture<byte[]> read(Texture picture) {
        Readback readback = take(picture);
        gpu.submit(commands -> commands.copyTextureToReadback(picture, readback));
        byte[] rgba = new byte[(int) readback.byteSize()];
        CompletableFuture<byte[]> pixels =
                readback.readAsync(MemorySegment.ofArray(rgba)).thenApply(_ -> rgba);
        used.add(new Pending(readback, picture.width(), picture.height(), pixels));
        // A copy, so that a caller who cancels it does not free a buffer that is still being read.
        return pixels.copy();
    }

    private Readback take(Texture picture) {
        while (!used.isEmpty() && used.getFirst().pixels().isDone()) {
            Pending oldest = used.removeFirst();
            if (oldest.width() == picture.width() && oldest.height() == picture.height()) {
                return oldest.readback();
            }
            oldest.readback().close();
        }
        if (4L * picture.width() * picture.height() > Integer.MAX_VALUE - 8) {
            throw new SwellException("%sx%s is past the limit of 2 GiB for a frame in memory; use a smaller size"
                    .formatted(picture.width(), picture.height()));
        }
        return gpu.createReadback(picture.width(), picture.height(), picture.format());
    }

    /** Lets reads in flight finish. */
    @Override
    public void close() {
        for (Pending pending : used) {
            pending.pixels().handle((_, _) -> pending).join().readback().close();
        }
    }
}
