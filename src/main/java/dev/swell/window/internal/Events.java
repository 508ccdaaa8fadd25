package dev.swell.window.internal;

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
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_CLOSE_REQUESTED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_EXPOSED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_MOUSE_LEAVE;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_RESTORED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_SHOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_PollEvent;
import static org.lwjgl.sdl.SDLEvents.SDL_WaitEventTimeout;

import dev.swell.window.internal.panel.Overlay;
import java.util.Objects;
import org.lwjgl.sdl.SDL_Event;

/** Reads SDL's events, and hands each to whatever answers it. */
final class Events {
    private final SDL_Event event = SDL_Event.create();
    private final NativeWindow window;
    private final Pointer pointer;
    private final Commands commands;

    Events(NativeWindow window, Overlay overlay, Commands commands) {
        this.window = window;
        pointer = new Pointer(window, overlay, commands);
        this.commands = commands;
    }

    /** Handles all that has happened, after waiting so long at most for the first event. */
    void pump(int waitMillis) {
        for (boolean more = SDL_WaitEventTimeout(event, waitMillis); more; more = SDL_PollEvent(event)) {
            switch (event.type()) {
                case SDL_EVENT_QUIT, SDL_EVENT_WINDOW_CLOSE_REQUESTED -> commands.press(Shortcut.QUIT);
                case SDL_EVENT_KEY_DOWN, SDL_EVENT_KEY_UP -> Keyboard.route(event.key(), commands);
                case SDL_EVENT_MOUSE_MOTION -> pointer.motion(event.motion());
                case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP -> pointer.button(event.button());
                case SDL_EVENT_MOUSE_WHEEL -> pointer.wheel(event.wheel());
                case SDL_EVENT_WINDOW_MOUSE_LEAVE -> pointer.leave();
                case SDL_EVENT_FINGER_DOWN, SDL_EVENT_FINGER_MOTION, SDL_EVENT_FINGER_UP, SDL_EVENT_FINGER_CANCELED ->
                    pointer.finger(event.tfinger());
                case SDL_EVENT_DROP_FILE ->
                    commands.drop(Objects.toString(event.drop().dataString(), ""));
                case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED,
                        SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED,
                        SDL_EVENT_WINDOW_EXPOSED,
                        SDL_EVENT_WINDOW_RESTORED,
                        SDL_EVENT_WINDOW_SHOWN -> {
                    window.measure();
                    commands.invalidate();
                }
                default -> {}
            }
        }
    }
}
