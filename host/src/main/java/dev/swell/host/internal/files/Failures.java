package dev.swell.host.internal.files;

import dev.swell.SwellException;
import dev.swell.webgpu.GpuException;
import dev.swell.webgpu.internal.source.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Turns the JDK's exceptions into messages for people. */
public final class Failures {
    /** The ways to get ffmpeg, for a message that says it is missing. */
    public static final String INSTALL_FFMPEG =
            "'sudo apt install ffmpeg', 'brew install ffmpeg' or 'winget install ffmpeg'";

    private Failures() {}

    /** Describes a failure to {@code action} (such as "read") a file. */
    public static SwellException of(String action, Path file, IOException cause) {
        return new SwellException("cannot " + action + " " + file + ": " + TextFile.reason(cause), cause);
    }

    /** Returns a failure's message if it is one for people, and otherwise calls it an internal error. */
    public static String describe(Throwable failure) {
        return failure instanceof SwellException || failure instanceof GpuException
                ? String.valueOf(failure.getMessage())
                : "internal error: " + failure;
    }

    /** Says whose a message is, unless it opens with file:line:column, which editors look for at a line's start. */
    public static String forTerminal(String message) {
        return message.matches("(?s)[^\\n]*:\\d+:\\d+: .*") ? message : "swell: " + message;
    }

    /** Waits for background work, and throws what it threw. */
    public static <T> T join(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            switch (e.getCause()) {
                case RuntimeException cause -> throw cause;
                case Error cause -> throw cause;
                case null, default -> throw e;
            }
        }
    }
}
