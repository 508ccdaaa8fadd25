package dev.swell.window;

import java.util.Objects;
import java.util.stream.Stream;

/** A window that shows an effect. */
public final class Window {
    private Window() {}

    /** Tells whether there is a display to open a window on. */
    public static boolean hasDisplay() {
        return !System.getProperty("os.name").equals("Linux")
                || Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                        .anyMatch(name ->
                                !Objects.toString(System.getenv(name), "").isEmpty());
    }
}
