package dev.swell.canvas;

import org.jspecify.annotations.Nullable;

/** A window or a picture file cannot be had. The message names the cause and is fit to show. */
public final class CanvasException extends RuntimeException {
    private static final long serialVersionUID = 1;

    CanvasException(String message) {
        super(message);
    }

    CanvasException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
