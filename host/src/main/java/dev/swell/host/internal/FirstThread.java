package dev.swell.host.internal;

import dev.swell.SwellException;
import java.awt.GraphicsEnvironment;

/**
 * Keeps AWT out of the way in a JVM that macOS started with {@code -XstartOnFirstThread}. There, drawing into an image
 * starts AWT's own event loop, which stops a window's. Swing cannot run in such a JVM, so it loses nothing.
 */
public final class FirstThread {
    private static final String HEADLESS = "java.awt.headless";

    /** The Java launcher sets this variable for that option. */
    private static final boolean TAKEN = System.getenv(
                    "JAVA_STARTED_ON_FIRST_THREAD_" + ProcessHandle.current().pid())
            != null;

    private FirstThread() {}

    /** Makes AWT headless, unless the user has chosen. The JDK reads that choice once, at its first image. */
    public static void keepAwtHeadless() {
        if (TAKEN) {
            System.getProperties().putIfAbsent(HEADLESS, "true");
        }
    }

    /** Refuses a window that would freeze at some later image, since the program made one before it met Swell. */
    public static void requireHeadlessAwt() {
        if (TAKEN && Boolean.getBoolean(HEADLESS) && !GraphicsEnvironment.isHeadless()) {
            throw new SwellException("this program used AWT before Swell could make it headless, and under"
                    + " -XstartOnFirstThread that would freeze the window; give the JVM -Djava.awt.headless=true");
        }
    }
}
