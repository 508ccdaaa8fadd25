package dev.swell.export;

import dev.swell.host.Frame;
import dev.swell.internal.Failures;
import dev.swell.internal.Images;
import dev.swell.internal.PendingFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Writes each frame as a PNG or JPEG, several at once. A new file appears as soon as it is whole, so an interrupted
 * sequence can be resumed. Older files are replaced only at the end, so it does not leave two films mixed.
 */
final class PictureSink implements Sink {
    private static final float JPEG_QUALITY = 0.95f;

    /** A frame is on the heap as pixels, as an image and as a file; this leaves half the heap free of them. */
    private static final int HEAP_PER_PIXEL = 24;

    private static final int MAX_THREADS = 16;

    private final Destination destination;
    private final Frame size;
    private final int threads;
    private final ExecutorService encoders;
    private final Collection<PendingFile> waiting = ConcurrentHashMap.newKeySet();

    PictureSink(Destination destination, Frame size) {
        this.destination = destination;
        this.size = size;
        Runtime runtime = Runtime.getRuntime();
        long fit = runtime.maxMemory() / HEAP_PER_PIXEL / size.width() / size.height();
        threads = Math.clamp(fit, 1, Math.min(runtime.availableProcessors(), MAX_THREADS));
        encoders = Executors.newFixedThreadPool(threads);
    }

    @Override
    public int width() {
        return threads;
    }

    @Override
    public CompletableFuture<Void> add(int number, CompletableFuture<byte[]> pixels) {
        return pixels.thenAcceptAsync(rgba -> write(destination.file(number), rgba), encoders);
    }

    private void write(Path name, byte[] rgba) {
        PendingFile file = new PendingFile(name);
        waiting.add(file);
        try {
            Files.write(file.partial(), encode(rgba), StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw Failures.of("write", name, e);
        }
        if (!file.replaces()) {
            file.commit();
            file.close();
            waiting.remove(file);
        }
    }

    private byte[] encode(byte[] rgba) throws IOException {
        ImageWriter writer =
                ImageIO.getImageWritersByFormatName(destination.format().name()).next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        if (destination.format() == Format.JPEG) {
            options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            options.setCompressionQuality(JPEG_QUALITY);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(Images.fromRgba(rgba, size.width(), size.height()), null, null), options);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    @Override
    public void finish() {
        waiting.forEach(PendingFile::commit);
    }

    @Override
    public void close() {
        encoders.close();
        waiting.forEach(PendingFile::close);
    }
}
