package dev.swell.canvas;

import static org.lwjgl.sdl.SDLHints.SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_TOUCH_MOUSE_EVENTS;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_ALLOW_SCREENSAVER;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_Init;
import static org.lwjgl.sdl.SDLInit.SDL_Quit;
import static org.lwjgl.sdl.SDLInit.SDL_SetAppMetadata;
import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentVideoDriver;

import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** SDL itself, started for one window at a time. */
final class Sdl {
    private static final AtomicBoolean STARTED = new AtomicBoolean();

    static {
        // LWJGL's default reads memory through sun.misc.Unsafe, of which the JDK warns.
        if (Runtime.version().feature() >= 25 && Configuration.MEMORY_BACKEND.get() == null) {
            Configuration.MEMORY_BACKEND.set("ffm");
        }
    }

    private Sdl() {}

    /** Connects to the display, which on Linux is X11's unless Wayland is allowed. {@link #quit} must follow. */
    static void start(CanvasOptions options, boolean wayland) {
        if (!hasDisplay()) {
            throw new CanvasException("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set."
                    + " With -Dswell.canvas.output=picture.png a canvas needs none");
        }
        if (!STARTED.compareAndSet(false, true)) {
            throw new CanvasException("a window is open already, and there can be only one");
        }
        try {
            connect(options, wayland);
        } catch (LinkageError e) {
            STARTED.set(false);
            throw new CanvasException("cannot load the window library, SDL: " + e.getMessage(), e);
        }
    }

    private static void connect(CanvasOptions options, boolean wayland) {
        SDL_SetAppMetadata(options.title, null, options.applicationId);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // They are the JVM's.
        SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
        if (Platform.get() == Platform.LINUX && !wayland) {
            SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11"); // Looking for a compositor can print an error.
        }
        // With no display to be had, SDL falls back on drivers that show nothing.
        if (!SDL_Init(SDL_INIT_VIDEO)
                || Set.of("offscreen", "dummy", "evdev", "kmsdrm").contains(driver())) {
            quit();
            throw new CanvasException(
                    Platform.get() == Platform.MACOSX
                            ? "cannot open a window: macOS needs the main thread, and the JVM's option -XstartOnFirstThread"
                            : "cannot reach the display; check DISPLAY or WAYLAND_DISPLAY");
        }
    }

    static void quit() {
        SDL_Quit();
        allowAnother();
    }

    /** Lets another window open, whether or not SDL has quit. */
    static void allowAnother() {
        STARTED.set(false);
    }

    static boolean hasDisplay() {
        return !System.getProperty("os.name").equals("Linux") || hasX11() || hasWayland();
    }

    static boolean hasX11() {
        return isSet("DISPLAY");
    }

    static boolean hasWayland() {
        return isSet("WAYLAND_DISPLAY");
    }

    private static boolean isSet(String variable) {
        return !Objects.toString(System.getenv(variable), "").isEmpty();
    }

    static String driver() {
        return Objects.toString(SDL_GetCurrentVideoDriver(), "");
    }
}
