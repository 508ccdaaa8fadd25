package dev.swell.webgpu;

import java.lang.foreign.MemorySegment;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The one path from wgpu's error callbacks to exceptions.
 *
 * <p>wgpu reports an error during the failing call, on the calling thread. The callback only notes it for that thread,
 * and the caller then asks. Error scopes would need a lock around every call, since all threads share their stack.
 */
final class Errors {
    private static final ThreadLocal<@Nullable Report> NOTED = new ThreadLocal<>();

    /** How many threads have an error noted. At zero, which is nearly always, a check is one read. */
    private static final AtomicInteger WAITING = new AtomicInteger();

    private static final Pattern PREAMBLE = Pattern.compile("Validation Error|Caused by:|In wgpu\\w+(, label = .*)?");

    enum Kind {
        VALIDATION,
        OUT_OF_MEMORY,
        DEVICE_LOST
    }

    record Report(Kind kind, String text) {
        GpuException toException(Object subject) {
            String message = subject + ": " + CallWording.of(reason(text));
            return switch (kind) {
                case VALIDATION -> new ValidationException(message);
                case OUT_OF_MEMORY -> new GpuOutOfMemoryException(message);
                case DEVICE_LOST -> new DeviceLostException(message);
            };
        }
    }

    private Errors() {}

    /** Puts wgpu's tree of causes on one line, without the part that only names the C function. */
    static String reason(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !PREAMBLE.matcher(line).matches())
                .collect(Collectors.joining(": "));
    }

    /** Keeps this thread's first error: later ones are its consequences. */
    static void note(Kind kind, String text) {
        if (NOTED.get() == null) {
            // wgpu reports a call on a lost device as a broken rule.
            NOTED.set(new Report(text.strip().endsWith("Parent device is lost") ? Kind.DEVICE_LOST : kind, text));
            WAITING.incrementAndGet();
        }
    }

    /** Returns and forgets this thread's error. */
    static @Nullable Report take() {
        if (WAITING.get() == 0) {
            return null;
        }
        Report report = NOTED.get();
        if (report != null) {
            NOTED.remove();
            WAITING.decrementAndGet();
        }
        return report;
    }

    /** Throws this thread's error, if it has one. */
    static void check(Object subject) {
        Report report = take();
        if (report != null) {
            throw report.toException(subject);
        }
    }

    /** Returns a new handle, or releases it and throws: a failed create still returns one. */
    static MemorySegment checked(MemorySegment handle, ObjectKind kind, String label) {
        Report report = take();
        if (report != null) {
            kind.release(handle);
            throw report.toException(kind.describe(label));
        }
        return handle;
    }
}
