package dev.swell.export;

import dev.swell.SwellException;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.files.OnExit;
import dev.swell.host.internal.files.PendingFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOConsumer;

/** An ffmpeg process that is fed on its standard input, and the hidden file that it writes. */
final class FfmpegRun implements AutoCloseable {
    private static final int LOG_LINES = 3;

    private final Path name;
    private final PendingFile file;
    private final OnExit.Held<Process> process;
    private final CompletableFuture<String> complaints;

    /** @param starter starts ffmpeg, given the file to write */
    FfmpegRun(Path name, Function<Path, Process> starter) {
        this.name = name;
        PendingFile pending = new PendingFile(name);
        file = pending;
        try {
            process = OnExit.acquire(
                    () -> starter.apply(pending.partial()),
                    ffmpeg -> ffmpeg.destroyForcibly().onExit().join());
        } catch (IOException e) {
            throw Failures.of("write", name, e);
        }
        BufferedReader log = process.value().errorReader();
        complaints = CompletableFuture.supplyAsync(
                () -> log.lines().distinct().toList().stream()
                        .limit(LOG_LINES)
                        .collect(Collectors.joining("; "))
                        .replace("file:" + pending.partial(), name.toString()),
                Thread.ofPlatform().daemon()::start);
    }

    void feed(IOConsumer<OutputStream> feed) {
        try {
            feed.accept(process.value().getOutputStream());
        } catch (IOException _) {
            throw failure();
        }
    }

    /** Ends the input, and returns the file once it is whole. */
    PendingFile finish() {
        feed(OutputStream::close);
        // Some versions exit with 0 after failing to write the end of a file.
        if (status() != 0 || !complaints.join().isEmpty()) {
            throw failure();
        }
        return file;
    }

    private int status() {
        return process.value().onExit().join().exitValue();
    }

    private SwellException failure() {
        String said = complaints.exceptionally(_ -> "").join();
        return new SwellException("cannot write " + name + ": ffmpeg "
                + (said.isEmpty() ? "stopped with status " + status() : "says: " + said));
    }

    @Override
    public void close() {
        process.cleanup().close();
        file.close();
    }
}
