package dev.swell.window.internal;

import dev.swell.host.internal.files.Failures;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the window tells its user, on the screen and on standard error. Any thread may use it. */
final class Messages {
    private static final Duration NOTICE_TIME = Duration.ofSeconds(6);

    private record Notice(String text, long ends) {
        static Notice of(String text) {
            return new Notice(text, System.nanoTime() + NOTICE_TIME.toNanos());
        }
    }

    // Neither takes the other's place, so that a warning does not hide how to play.
    private Notice hint = Notice.of("");
    private Notice warning = Notice.of("");
    private String error = "";

    /** Shows a text for a few seconds. */
    synchronized void hint(String text) {
        hint = Notice.of(text);
    }

    /** Shows a text for a few seconds, and prints it. */
    synchronized void say(String text) {
        warning = Notice.of(text);
        System.err.println(Failures.forTerminal(text));
    }

    /** Shows an error until it is cleared, and prints it unless it is in sight already. */
    synchronized void fail(Throwable failure) {
        String text = Failures.describe(failure);
        if (!text.equals(error)) {
            error = text;
            System.err.println(Failures.forTerminal(text));
        }
    }

    synchronized void clearError() {
        error = "";
    }

    synchronized String notice() {
        return Stream.of(hint, warning)
                .filter(notice ->
                        System.nanoTime() - notice.ends() < 0 && !notice.text().isEmpty())
                .map(Notice::text)
                .collect(Collectors.joining("\n"));
    }

    synchronized String error() {
        return error;
    }
}
