package dev.swell.window.internal;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLMetal.SDL_Metal_CreateView;
import static org.lwjgl.sdl.SDLMetal.SDL_Metal_DestroyView;
import static org.lwjgl.sdl.SDLMetal.SDL_Metal_GetLayer;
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

import dev.swell.SwellException;
import dev.swell.host.Frame;
import dev.swell.webgpu.SurfaceSource;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_DisplayMode;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.system.MemoryStack;

/** The one SDL window. Use it from the thread that opened it. */
final class NativeWindow implements AutoCloseable {
    private static final int DEFAULT_WIDTH = 1280;
    private static final int DEFAULT_HEIGHT = 720;
    private static final float USUAL_REFRESH_RATE = 60;

    /** Leaves room for a title bar. */
    private static final float MOST_OF_SCREEN = 0.9f;

    private final long handle;
    private final @Nullable Xlib xlib;
    private long metalView;
    private int width = 1;
    private int height = 1;
    private String title = "";

    /** Opens the window. If its X server goes away, {@code lastRites} must end the process. */
    NativeWindow(Options options, boolean wayland, Runnable lastRites) {
        Sdl.start(wayland);
        handle = open(options);
        xlib = Sdl.driver().equals("x11")
                ? new Xlib(pointer(SDL_PROP_WINDOW_X11_DISPLAY_POINTER), xWindow(), lastRites)
                : null;
        setTitle("Swell");
        measure();
    }

    private static long open(Options options) {
        long flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY | SDL_WINDOW_HIDDEN;
        long window = SDL_CreateWindow("Swell", DEFAULT_WIDTH, DEFAULT_HEIGHT, flags);
        if (window == 0) {
            String reason = SDL_GetError();
            Sdl.quit();
            throw new SwellException("cannot open a window: " + reason + "; 'render' needs none");
        }
        resize(window, options.size);
        SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
        SDL_SetWindowFullscreen(window, options.fullScreen);
        SDL_ShowWindow(window);
        return window;
    }

    /** SDL's window sizes are pixels on X11 and Windows, and points on Wayland and macOS. */
    private static void resize(long window, @Nullable Frame pixels) {
        float density = SDL_GetWindowPixelDensity(window);
        if (pixels != null) {
            SDL_SetWindowSize(
                    window, (int) Math.ceil(pixels.width() / density), (int) Math.ceil(pixels.height() / density));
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

    long handle() {
        return handle;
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
                metalView = SDL_Metal_CreateView(handle);
                yield SurfaceSource.metalLayer(SDL_Metal_GetLayer(metalView));
            }
            default ->
                throw new SwellException(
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

    /** Returns a position that SDL reports as a share of the width. */
    double shareOfWidth(float x) {
        return (double) x * SDL_GetWindowPixelDensity(handle) / Math.max(1, width);
    }

    double shareOfHeight(float y) {
        return (double) y * SDL_GetWindowPixelDensity(handle) / Math.max(1, height);
    }

    /** Returns how many pixels the user expects a point to take. */
    float displayScale() {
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

    /** Takes the window off the screen at once, where closing may have to wait. */
    void hide() {
        if (!isDestroyed()) {
            SDL_HideWindow(handle);
        }
    }

    void toggleFullScreen() {
        SDL_SetWindowFullscreen(handle, (SDL_GetWindowFlags(handle) & SDL_WINDOW_FULLSCREEN) == 0);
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
