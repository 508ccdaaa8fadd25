package dev.swell.window.internal;

import dev.swell.SwellException;
import dev.swell.internal.Failures;
import dev.swell.webgpu.GpuException;
import java.time.Duration;

/** What the window tells its user, on the screen and on standard error. Any thread may use it. */
final class Messages {
    private static final Duration NOTICE_TIME = Duration.ofSeconds(5);

    private String notice = "";
    private long noticeEnds;
    private String error = "";

    static String describe(Throwable failure) {
        return failure instanceof SwellException || failure instanceof GpuException
                ? String.valueOf(failure.getMessage())
                : "internal error: " + failure;
    }

    /** Shows a text for a few seconds. */
    synchronized void hint(String text) {
        notice = text;
        noticeEnds = System.nanoTime() + NOTICE_TIME.toNanos();
    }

    /** Shows a text for a few seconds, and prints it. */
    void say(String text) {
        hint(text);
        System.err.println(Failures.forTerminal(text));
    }

    /** Shows an error until it is cleared, and prints it unless it is in sight already. */
    synchronized void fail(Throwable failure) {
        String text = describe(failure);
        if (!text.equals(error)) {
            error = text;
            System.err.println(Failures.forTerminal(text));
        }
    }

    synchronized void clearError() {
        error = "";
    }

    synchronized String notice() {
        return System.nanoTime() - noticeEnds < 0 ? notice : "";
    }

    synchronized String error() {
        return error;
    }
}
