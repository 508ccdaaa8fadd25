package dev.swell.canvas;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StartTextInput;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StopTextInput;
import static org.lwjgl.sdl.SDLMetal.SDL_Metal_CreateView;
import static org.lwjgl.sdl.SDLMetal.SDL_Metal_DestroyView;
import static org.lwjgl.sdl.SDLMetal.SDL_Metal_GetLayer;
import static org.lwjgl.sdl.SDLMouse.SDL_SetWindowRelativeMouseMode;
import static org.lwjgl.sdl.SDLProperties.SDL_GetNumberProperty;
import static org.lwjgl.sdl.SDLProperties.SDL_GetPointerProperty;
import static org.lwjgl.sdl.SDLVideo.SDL_CreateWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_DestroyWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentDisplayMode;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayForWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayUsableBounds;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowDisplayScale;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowFlags;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowPixelDensity;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowProperties;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowSizeInPixels;
import static org.lwjgl.sdl.SDLVideo.SDL_HideWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_WAYLAND_DISPLAY_POINTER;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_WAYLAND_SURFACE_POINTER;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_WIN32_HWND_POINTER;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_WIN32_INSTANCE_POINTER;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_X11_DISPLAY_POINTER;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_X11_WINDOW_NUMBER;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowFullscreen;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowPosition;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowSize;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowTitle;
import static org.lwjgl.sdl.SDLVideo.SDL_ShowWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOWPOS_CENTERED;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_FULLSCREEN;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_HIDDEN;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_HIGH_PIXEL_DENSITY;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_MINIMIZED;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_OCCLUDED;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_RESIZABLE;

import dev.swell.webgpu.SurfaceSource;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_DisplayMode;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.system.MemoryStack;

/** The one SDL window. Use it from the thread that opened it. */
final class NativeWindow implements AutoCloseable {
    static final float USUAL_REFRESH_RATE = 60;

    private static final int DEFAULT_WIDTH = CanvasOptions.DEFAULT_SIZE.width();
    private static final int DEFAULT_HEIGHT = CanvasOptions.DEFAULT_SIZE.height();
    private static final int LONGEST_SIDE = 16_384;

    /** Leaves room for a title bar. */
    private static final float MOST_OF_SCREEN = 0.9f;

    final long handle;
    private final @Nullable Xlib xlib;
    private final long waylandDisplay;
    private long metalView;
    private int width = 1;
    private int height = 1;
    private String title = "";

    /** Makes the window, hidden. */
    NativeWindow(CanvasOptions options, boolean wayland) {
        Sdl.start(options, wayland);
        handle = create(options);
        Runnable onDisplayLost = options.onDisplayLost;
        xlib = Sdl.driver().equals("x11")
                ? new Xlib(pointer(SDL_PROP_WINDOW_X11_DISPLAY_POINTER), xWindow(), () -> exitAfter(onDisplayLost))
                : null;
        waylandDisplay = Sdl.driver().equals("wayland") ? pointer(SDL_PROP_WINDOW_WAYLAND_DISPLAY_POINTER) : 0;
        setTitle(options.title);
        measure();
    }

    private static void exitAfter(Runnable lastAction) {
        try {
            lastAction.run();
        } finally {
            System.exit(1);
        }
    }

    private static long create(CanvasOptions options) {
        long flags = (options.resizable ? SDL_WINDOW_RESIZABLE : 0) | SDL_WINDOW_HIGH_PIXEL_DENSITY | SDL_WINDOW_HIDDEN;
        long window = SDL_CreateWindow(options.title, DEFAULT_WIDTH, DEFAULT_HEIGHT, flags);
        if (window == 0) {
            String reason = SDL_GetError();
            Sdl.quit();
            throw new CanvasException("cannot open a window: " + reason);
        }
        resize(window, options.size);
        SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
        SDL_SetWindowFullscreen(window, options.fullScreen);
        return window;
    }

    /** SDL's window sizes are pixels on X11 and Windows, and points on Wayland and macOS. */
    private static void resize(long window, CanvasOptions.@Nullable Size pixels) {
        float density = SDL_GetWindowPixelDensity(window);
        if (pixels != null) {
            SDL_SetWindowSize(window, (int) Math.ceil(Math.min(pixels.width(), LONGEST_SIDE) / density), (int)
                    Math.ceil(Math.min(pixels.height(), LONGEST_SIDE) / density));
            return;
        }
        float factor = SDL_GetWindowDisplayScale(window) / density;
        SDL_Rect screen = SDL_Rect.create();
        if (SDL_GetDisplayUsableBounds(SDL_GetDisplayForWindow(window), screen)) {
            float filling = Math.min((float) screen.w() / DEFAULT_WIDTH, (float) screen.h() / DEFAULT_HEIGHT);
            factor = Math.min(factor, MOST_OF_SCREEN * filling);
        }
        SDL_SetWindowSize(window, Math.round(DEFAULT_WIDTH * factor), Math.round(DEFAULT_HEIGHT * factor));
    }

    SurfaceSource surfaceSource() {
        return switch (Sdl.driver()) {
            case "x11" -> SurfaceSource.xlib(pointer(SDL_PROP_WINDOW_X11_DISPLAY_POINTER), xWindow());
            case "wayland" ->
                SurfaceSource.wayland(
                        pointer(SDL_PROP_WINDOW_WAYLAND_DISPLAY_POINTER),
                        pointer(SDL_PROP_WINDOW_WAYLAND_SURFACE_POINTER));
            case "windows" ->
                SurfaceSource.windows(
                        pointer(SDL_PROP_WINDOW_WIN32_INSTANCE_POINTER), pointer(SDL_PROP_WINDOW_WIN32_HWND_POINTER));
            case "cocoa" -> {
                metalView = metalView != 0 ? metalView : SDL_Metal_CreateView(handle);
                yield SurfaceSource.metalLayer(SDL_Metal_GetLayer(metalView));
            }
            default ->
                throw new CanvasException(
                        "cannot draw through SDL's " + Sdl.driver() + " driver; unset SDL_VIDEO_DRIVER");
        };
    }

    private long pointer(String property) {
        return SDL_GetPointerProperty(SDL_GetWindowProperties(handle), property, 0);
    }

    private long xWindow() {
        return SDL_GetNumberProperty(SDL_GetWindowProperties(handle), SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0);
    }

    /** Reads the size anew. It then holds until the next call, so that one frame sees one size. */
    void measure() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer across = stack.callocInt(1);
            IntBuffer down = stack.callocInt(1);
            SDL_GetWindowSizeInPixels(handle, across, down);
            width = across.get(0);
            height = down.get(0);
        }
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** Returns a position or a distance that SDL reports, in pixels. */
    double pixels(float units) {
        return (double) units * SDL_GetWindowPixelDensity(handle);
    }

    /** Returns how many pixels the user expects a point to take. */
    double displayScale() {
        return SDL_GetWindowDisplayScale(handle);
    }

    float refreshRate() {
        SDL_DisplayMode mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(handle));
        return mode != null && mode.refresh_rate() > 1 ? mode.refresh_rate() : USUAL_REFRESH_RATE;
    }

    boolean isHidden() {
        long unseen = SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED | SDL_WINDOW_OCCLUDED;
        return width < 1 || height < 1 || (SDL_GetWindowFlags(handle) & unseen) != 0;
    }

    /** Tells whether another program has destroyed the window, which SDL takes for hiding it. */
    boolean isDestroyed() {
        return xlib != null && !xlib.windowExists();
    }

    /** Tells whether the Wayland compositor has gone away. */
    boolean isDisconnected() {
        return waylandDisplay != 0 && Wayland.isBroken(waylandDisplay);
    }

    /** Takes the window off the screen at once, where closing may have to wait. */
    void hide() {
        if (!isDestroyed()) {
            SDL_HideWindow(handle);
        }
    }

    void show() {
        SDL_ShowWindow(handle);
    }

    boolean isFullScreen() {
        return (SDL_GetWindowFlags(handle) & SDL_WINDOW_FULLSCREEN) != 0;
    }

    void setFullScreen(boolean full) {
        SDL_SetWindowFullscreen(handle, full);
    }

    void setPointerLocked(boolean locked) {
        SDL_SetWindowRelativeMouseMode(handle, locked);
    }

    void setTextInput(boolean on) {
        if (on) {
            SDL_StartTextInput(handle);
        } else {
            SDL_StopTextInput(handle);
        }
    }

    void setTitle(String text) {
        if (text.equals(title)) {
            return;
        }
        title = text;
        if (xlib != null) {
            xlib.setTitle(text);
        } else {
            SDL_SetWindowTitle(handle, text);
        }
    }

    @Override
    public void close() {
        if (metalView != 0) {
            SDL_Metal_DestroyView(metalView);
        }
        if (xlib != null && !xlib.windowExists()) {
            xlib.reportUnmapped();
        }
        SDL_DestroyWindow(handle);
        if (xlib != null) {
            xlib.close();
        }
        Sdl.quit();
    }
}
