package dev.swell.webgpu.internal.interop;

import dev.swell.webgpu.DeviceLostException;
import dev.swell.webgpu.GpuException;
import dev.swell.webgpu.internal.errors.CallWording;
import dev.swell.webgpu.internal.errors.Failures;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The one path from wgpu's error callbacks to exceptions.
 *
 * <p>wgpu reports an error during the failing call, on the calling thread. The callback only notes it for that thread,
 * and the caller then asks. Error scopes would need a lock around every call, since all threads share their stack.
 */
public final class NativeErrors {
    private static final ThreadLocal<@Nullable Report> NOTED = new ThreadLocal<>();

    /** How many threads have an error noted. At zero, which is nearly always, a check is one read. */
    private static final AtomicInteger WAITING = new AtomicInteger();

    public record Report(Class<? extends GpuException> type, String text) {
        public GpuException toException(Object subject) {
            return Failures.of(type, subject + ": " + CallWording.of(text));
        }
    }

    private NativeErrors() {}

    /** Keeps this thread's first error: later ones are its consequences. */
    static void note(Class<? extends GpuException> type, String text) {
        if (NOTED.get() == null) {
            // wgpu reports a call on a lost device as a broken rule.
            NOTED.set(new Report(
                    text.strip().endsWith("Parent device is lost") ? DeviceLostException.class : type, text));
            WAITING.incrementAndGet();
        }
    }

    /** Returns and forgets this thread's error. */
    public static @Nullable Report take() {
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
    public static void check(Object subject) {
        Report report = take();
        if (report != null) {
            throw report.toException(subject);
        }
    }

    /** Returns a new handle, or releases it and throws: a failed create still returns one. */
    public static MemorySegment checked(MemorySegment handle, ObjectKind kind, String label) {
        Report report = take();
        if (report != null) {
            kind.release(handle);
            throw report.toException(kind.describe(label));
        }
        return handle;
    }
}
