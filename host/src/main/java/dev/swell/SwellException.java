package dev.swell;

/** A mistake in what Swell was given, or a lack in the machine. The message names the cause and is fit to show. */
public final class SwellException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Reports a fault that has no underlying exception. */
    public SwellException(String message) {
        super(message);
    }

    /** Reports a fault along with the exception that revealed it. */
    public SwellException(String message, Throwable cause) {
        super(message, cause);
    }
}
