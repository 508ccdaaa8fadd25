package dev.swell.canvas;

import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_DROP_FILE;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_CANCELED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_WHEEL;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_QUIT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_TEXT_INPUT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_CLOSE_REQUESTED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_EXPOSED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_FOCUS_GAINED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_FOCUS_LOST;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_MOUSE_LEAVE;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_RESTORED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_SHOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_PollEvent;
import static org.lwjgl.sdl.SDLEvents.SDL_WaitEventTimeout;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_ALT;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_CTRL;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_GUI;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_SHIFT;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_KeyboardEvent;

/** Reads SDL's events, and turns them into the canvas's. */
final class EventPump {
    private final SDL_Event event = SDL_Event.create();
    private final NativeWindow window;
    private final Consumer<CanvasEvent> listener;
    private final Runnable onPictureLost;
    private final Runnable onClose;
    private final PointerEvents pointer;
    private CanvasEvent.Resize size;

    EventPump(NativeWindow window, Consumer<CanvasEvent> listener, Runnable onPictureLost, Runnable onClose) {
        this.window = window;
        this.listener = listener;
        this.onPictureLost = onPictureLost;
        this.onClose = onClose;
        pointer = new PointerEvents(window, listener);
        size = new CanvasEvent.Resize(window.width(), window.height(), window.displayScale());
    }

    /** Handles all that has happened, after waiting so long at most for the first event. */
    void pump(int waitMillis) {
        // If the driver met the broken connection first, SDL may never return.
        if (window.isDisconnected()) {
            onClose.run();
            return;
        }
        for (boolean more = SDL_WaitEventTimeout(event, waitMillis); more; more = SDL_PollEvent(event)) {
            switch (event.type()) {
                case SDL_EVENT_QUIT, SDL_EVENT_WINDOW_CLOSE_REQUESTED -> onClose.run();
                case SDL_EVENT_KEY_DOWN -> listener.accept(keyDown(event.key()));
                case SDL_EVENT_KEY_UP ->
                    listener.accept(new CanvasEvent.KeyUp(Key.at(event.key().scancode())));
                case SDL_EVENT_TEXT_INPUT ->
                    listener.accept(
                            new CanvasEvent.Text(Objects.toString(event.text().textString(), "")));
                case SDL_EVENT_MOUSE_MOTION -> pointer.motion(event.motion());
                case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP -> pointer.button(event.button());
                case SDL_EVENT_MOUSE_WHEEL -> pointer.wheel(event.wheel());
                case SDL_EVENT_WINDOW_MOUSE_LEAVE -> listener.accept(new CanvasEvent.PointerLeave());
                case SDL_EVENT_FINGER_DOWN, SDL_EVENT_FINGER_MOTION, SDL_EVENT_FINGER_UP, SDL_EVENT_FINGER_CANCELED ->
                    pointer.finger(event.tfinger());
                case SDL_EVENT_WINDOW_FOCUS_GAINED -> listener.accept(new CanvasEvent.Focus(true));
                case SDL_EVENT_WINDOW_FOCUS_LOST -> listener.accept(new CanvasEvent.Focus(false));
                case SDL_EVENT_DROP_FILE -> drop(Objects.toString(event.drop().dataString(), ""));
                case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED,
                        SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED,
                        SDL_EVENT_WINDOW_EXPOSED,
                        SDL_EVENT_WINDOW_RESTORED,
                        SDL_EVENT_WINDOW_SHOWN -> measure();
                default -> {}
            }
        }
    }

    /** Reads the window's size anew, reports it if it has changed, and asks for a frame. */
    void measure() {
        window.measure();
        onPictureLost.run();
        CanvasEvent.Resize now = new CanvasEvent.Resize(window.width(), window.height(), window.displayScale());
        if (!now.equals(size)) {
            size = now;
            listener.accept(now);
        }
    }

    private static CanvasEvent keyDown(SDL_KeyboardEvent key) {
        Set<Modifier> held = Arrays.stream(Modifier.values())
                .filter(modifier -> (key.mod() & mask(modifier)) != 0)
                .collect(Collectors.toSet());
        return new CanvasEvent.KeyDown(Key.at(key.scancode()), held, key.repeat());
    }

    private static int mask(Modifier modifier) {
        return switch (modifier) {
            case SHIFT -> SDL_KMOD_SHIFT;
            case CONTROL -> SDL_KMOD_CTRL;
            case ALT -> SDL_KMOD_ALT;
            case META -> SDL_KMOD_GUI;
        };
    }

    private void drop(String name) {
        Path file;
        try {
            file = Path.of(name);
        } catch (InvalidPathException e) {
            // A JVM in an ASCII locale cannot name a file with an accent. That is no reason to end the program.
            System.err.println("Cannot take the dropped file: " + e.getMessage());
            return;
        }
        listener.accept(new CanvasEvent.FileDrop(file));
    }
}
