package dev.swell.webgpu.internal.source;

import org.jspecify.annotations.Nullable;

/** A file cannot be found or read. The message is the reason alone, and names the file. */
public final class FileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable Line line;

    FileException(String reason, @Nullable Throwable cause) {
        this(null, reason, cause);
    }

    FileException(@Nullable Line line, String reason, @Nullable Throwable cause) {
        super(reason, cause);
        this.line = line;
    }

    /** Returns the line that asked for the file, if one did. */
    public @Nullable Line line() {
        return line;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
