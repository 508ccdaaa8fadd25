package dev.swell.host.internal.files;

import java.io.Closeable;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;

/** Something to undo when it is closed, or when the JVM is stopped first, as by Ctrl-C. */
public final class OnExit implements AutoCloseable {
    /** Oldest first. Guards itself and {@link #exiting}. */
    private static final LinkedHashSet<OnExit> OPEN = new LinkedHashSet<>();

    private static boolean exiting;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(OnExit::closeAll, "swell export clean-up"));
    }

    public record Held<T>(T value, OnExit cleanup) {}

    private final Closeable undo;

    private OnExit(Closeable undo) {
        this.undo = undo;
    }

    /** Makes a thing, unless it is too late for it to be undone. */
    public static <T> Held<T> acquire(IOSupplier<T> maker, IOConsumer<T> undoer) throws IOException {
        synchronized (OPEN) {
            if (exiting) {
                throw new IOException("interrupted");
            }
            T made = maker.get();
            OnExit cleanup = new OnExit(() -> undoer.accept(made));
            OPEN.add(cleanup);
            return new Held<>(made, cleanup);
        }
    }

    /** Does all of a short job, for which a JVM that is being stopped waits, or else none of it. */
    public static void uninterrupted(Runnable job) throws IOException {
        synchronized (OPEN) {
            if (exiting) {
                throw new IOException("interrupted");
            }
            job.run();
        }
    }

    /** Tells whether the JVM is being stopped, so that a failure is likely to be the clean-up's doing. */
    public static boolean isExiting() {
        synchronized (OPEN) {
            return exiting;
        }
    }

    private static void closeAll() {
        synchronized (OPEN) {
            exiting = true;
            List.copyOf(OPEN).reversed().forEach(OnExit::close);
        }
    }

    @Override
    public void close() {
        synchronized (OPEN) {
            try {
                if (OPEN.remove(this)) {
                    undo.close();
                }
            } catch (IOException _) {
                // A hidden file stays behind, which matters less than the failure that led here.
            }
        }
    }
}
