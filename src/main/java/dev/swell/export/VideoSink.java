package dev.swell.export;

import dev.swell.SwellException;
import dev.swell.internal.Failures;
import dev.swell.internal.OnExit;
import dev.swell.internal.PendingFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;

/** Feeds frames, in order, to an ffmpeg process. */
final class VideoSink implements Sink {
    private static final int LOG_LINES = 3;

    private final Path name;
    private final PendingFile file;
    private final OnExit.Held<Process> encoder;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final CompletableFuture<String> complaints;
    private CompletableFuture<Void> written = CompletableFuture.completedFuture(null);

    VideoSink(Path name, Ffmpeg ffmpeg) {
        this.name = name;
        PendingFile pending = new PendingFile(name);
        file = pending;
        try {
            encoder = OnExit.acquire(
                    () -> ffmpeg.start(pending.partial()),
                    process -> process.destroyForcibly().onExit().join());
        } catch (IOException e) {
            throw Failures.of("write", name, e);
        }
        BufferedReader log = encoder.value().errorReader();
        complaints = CompletableFuture.supplyAsync(
                () -> log.lines().distinct().toList().stream()
                        .limit(LOG_LINES)
                        .collect(Collectors.joining("; "))
                        .replace("file:" + pending.partial(), name.toString()),
                threads);
    }

    @Override
    public int width() {
        return 1;
    }

    @Override
    public CompletableFuture<Void> add(int number, CompletableFuture<byte[]> pixels) {
        written = written.thenAcceptBothAsync(pixels, (_, rgba) -> write(rgba), threads);
        return written;
    }

    private void write(byte[] rgba) {
        try {
            encoder.value().getOutputStream().write(rgba);
        } catch (IOException _) {
            throw failure();
        }
    }

    @Override
    public void finish() {
        try {
            encoder.value().getOutputStream().close();
        } catch (IOException _) {
            throw failure();
        }
        // Some versions exit with 0 after failing to write the end of a file.
        if (status() != 0 || !complaints.join().isEmpty()) {
            throw failure();
        }
        file.commit();
    }

    private int status() {
        return encoder.value().onExit().join().exitValue();
    }

    private SwellException failure() {
        String said = complaints.exceptionally(_ -> "").join();
        return new SwellException("cannot write " + name + ": ffmpeg "
                + (said.isEmpty() ? "stopped with status " + status() : "says: " + said));
    }

    @Override
    public void close() {
        encoder.cleanup().close();
        threads.close();
        file.close();
    }
}
