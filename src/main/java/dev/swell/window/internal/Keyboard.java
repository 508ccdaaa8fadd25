package dev.swell.window.internal;

import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_ALT;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_GUI;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_0;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_1;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_A;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_DOWN;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_KP_ENTER;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_LCTRL;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_LEFT;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_LSHIFT;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_RCTRL;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_RETURN;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_RIGHT;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_RSHIFT;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_SPACE;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_UP;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_Z;

import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_KeyboardEvent;

/** Routes each key to the window or to the effect. */
final class Keyboard {
    private Keyboard() {}

    static void route(SDL_KeyboardEvent key, Commands commands) {
        int code = key.scancode();
        Optional<Shortcut> shortcut = Shortcut.at(code);
        // Alt+Tab and its like are the desktop's.
        if (key.repeat() || (key.down() && (key.mod() & (SDL_KMOD_ALT | SDL_KMOD_GUI)) != 0)) {
            return;
        }
        if (shortcut.isPresent()) {
            shortcut.filter(_ -> key.down()).ifPresent(commands::press);
        } else if (code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0 && key.down()) {
            commands.pressDigit((code - SDL_SCANCODE_1 + 1) % 10);
        } else {
            Key played = effectKey(code);
            boolean down = key.down();
            if (played != null) {
                commands.play(time -> down ? new InputEvent.KeyDown(time, played) : new InputEvent.KeyUp(time, played));
            }
        }
    }

    private static @Nullable Key effectKey(int code) {
        return switch (code) {
            case SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER -> Key.ENTER;
            case SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT -> Key.SHIFT;
            case SDL_SCANCODE_LCTRL, SDL_SCANCODE_RCTRL -> Key.CONTROL;
            case SDL_SCANCODE_SPACE -> Key.SPACE;
            case SDL_SCANCODE_LEFT -> Key.LEFT;
            case SDL_SCANCODE_UP -> Key.UP;
            case SDL_SCANCODE_RIGHT -> Key.RIGHT;
            case SDL_SCANCODE_DOWN -> Key.DOWN;
            default ->
                code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z
                        ? Key.valueOf(Character.toString('A' + code - SDL_SCANCODE_A))
                        : null;
        };
    }
}
