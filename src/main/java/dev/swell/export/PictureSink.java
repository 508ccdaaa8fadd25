package dev.swell.export;

import dev.swell.SwellException;
import dev.swell.host.Frame;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.files.OnExit;
import dev.swell.host.internal.files.PendingFile;
import dev.swell.host.internal.media.Images;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Writes each frame as a PNG or JPEG, several at once. A file appears as soon as it is whole, so an interrupted
 * sequence can be resumed. But if any frame would replace an older file, all wait for the end, so that an interruption
 * does not leave two films mixed.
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
    private final boolean overOlderFilm;
    private final Map<Integer, PendingFile> waiting = new ConcurrentSkipListMap<>();

    PictureSink(Destination destination, Frame size, Clip clip) {
        overOlderFilm = destination.existingFrames().stream().anyMatch(clip::has);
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
        return pixels.thenAcceptAsync(rgba -> write(number, rgba), encoders);
    }

    private void write(int number, byte[] rgba) {
        Path name = destination.file(number);
        PendingFile file = new PendingFile(name);
        waiting.put(number, file);
        try {
            // A full disk must show now, and not half way through replacing the older film.
            Files.write(file.partial(), encode(rgba), StandardOpenOption.WRITE, StandardOpenOption.DSYNC);
        } catch (IOException e) {
            throw Failures.of("write", name, e);
        }
        if (!overOlderFilm && !file.replaces()) {
            file.commit();
            file.close();
            waiting.remove(number);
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
        try {
            OnExit.uninterrupted(this::commitAll);
        } catch (IOException e) {
            throw Failures.of("write", destination.path(), e);
        }
    }

    private void commitAll() {
        boolean begun = false;
        for (PendingFile file : waiting.values()) {
            try {
                file.commit();
            } catch (SwellException e) {
                throw begun
                        ? new SwellException(
                                e.getMessage()
                                        + "; the frames before it are new, and the rest are still the older film's",
                                e)
                        : e;
            }
            begun = true;
        }
    }

    @Override
    public void close() {
        encoders.close();
        waiting.values().forEach(PendingFile::close);
    }
}
