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
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_LEFT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_MIDDLE;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_RIGHT;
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
import static org.lwjgl.sdl.SDLTouch.SDL_GetTouchDeviceType;
import static org.lwjgl.sdl.SDLTouch.SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE;
import static org.lwjgl.sdl.SDLTouch.SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;

import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.input.Ripple;
import dev.swell.window.internal.panel.Overlay;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseWheelEvent;
import org.lwjgl.sdl.SDL_TouchFingerEvent;

/** Reads SDL's events, and routes each to the window, the panel or the effect. */
final class Events {
    /** As hard as a click. */
    private static final double TAP_AMPLITUDE = 0.95;

    /** Sooner than a finger can click again. */
    private static final long ECHO_NANOS = 10_000_000;

    /** Whoever acts on the events. */
    interface Receiver {
        void press(Shortcut key);

        void pressDigit(int digit);

        void drop(String file);

        /** Takes an event for the effect, which still lacks its time. */
        void play(DoubleFunction<InputEvent> event);

        /** Notes that the window's picture is out of date, or lost. */
        void invalidate();
    }

    private final SDL_Event event = SDL_Event.create();
    private final NativeWindow window;
    private final Overlay overlay;
    private final Receiver receiver;

    // A drag belongs to whichever of the two it began on, wherever it goes.
    private final Set<Button> heldOnPanel = EnumSet.noneOf(Button.class);
    private final Set<Button> heldOnPicture = EnumSet.noneOf(Button.class);
    private @Nullable Long firstFinger;
    private boolean hoversPanel;
    private long lastButtonNanos;

    Events(NativeWindow window, Overlay overlay, Receiver receiver) {
        this.window = window;
        this.overlay = overlay;
        this.receiver = receiver;
    }

    /** Handles all that has happened, after waiting so long at most for the first event. */
    void pump(int waitMillis) {
        for (boolean more = SDL_WaitEventTimeout(event, waitMillis); more; more = SDL_PollEvent(event)) {
            switch (event.type()) {
                case SDL_EVENT_QUIT, SDL_EVENT_WINDOW_CLOSE_REQUESTED -> receiver.press(Shortcut.QUIT);
                case SDL_EVENT_KEY_DOWN, SDL_EVENT_KEY_UP -> key(event.key());
                case SDL_EVENT_MOUSE_MOTION ->
                    move(
                            window.shareOfWidth(event.motion().x()),
                            window.shareOfHeight(event.motion().y()));
                case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP -> button(event.button());
                case SDL_EVENT_MOUSE_WHEEL -> wheel(event.wheel());
                case SDL_EVENT_WINDOW_MOUSE_LEAVE -> leave();
                case SDL_EVENT_FINGER_DOWN, SDL_EVENT_FINGER_MOTION, SDL_EVENT_FINGER_UP, SDL_EVENT_FINGER_CANCELED ->
                    finger(event.tfinger());
                case SDL_EVENT_DROP_FILE ->
                    receiver.drop(Objects.toString(event.drop().dataString(), ""));
                case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED,
                        SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED,
                        SDL_EVENT_WINDOW_EXPOSED,
                        SDL_EVENT_WINDOW_RESTORED,
                        SDL_EVENT_WINDOW_SHOWN -> {
                    window.measure();
                    receiver.invalidate();
                }
                default -> {}
            }
        }
    }

    private void key(SDL_KeyboardEvent key) {
        int code = key.scancode();
        Optional<Shortcut> shortcut = Shortcut.at(code);
        if (key.repeat()) {
            return;
        }
        if (shortcut.isPresent()) {
            shortcut.filter(_ -> key.down()).ifPresent(receiver::press);
        } else if (code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0 && key.down()) {
            receiver.pressDigit((code - SDL_SCANCODE_1 + 1) % 10);
        } else {
            Key played = effectKey(code);
            boolean down = key.down();
            if (played != null) {
                receiver.play(time -> down ? new InputEvent.KeyDown(time, played) : new InputEvent.KeyUp(time, played));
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

    private void button(SDL_MouseButtonEvent click) {
        Button button = switch (click.button()) {
            case SDL_BUTTON_LEFT -> Button.LEFT;
            case SDL_BUTTON_RIGHT -> Button.RIGHT;
            case SDL_BUTTON_MIDDLE -> Button.MIDDLE;
            default -> null;
        };
        // Under an X11 window manager that grabs clicks, SDL reports a very short one twice over.
        boolean echo = click.down() && click.clicks() > 1 && click.timestamp() - lastButtonNanos < ECHO_NANOS;
        lastButtonNanos = click.timestamp();
        if (button != null && !echo) {
            button(window.shareOfWidth(click.x()), window.shareOfHeight(click.y()), button, click.down());
        }
    }

    private void button(double x, double y, Button button, boolean down) {
        if (down && isForPanel(x, y)) {
            heldOnPanel.add(button);
            toPanel(new InputEvent.Press(0, x, y, button));
        } else if (down) {
            heldOnPicture.add(button);
            receiver.play(time -> new InputEvent.Press(time, x, y, button));
        } else if (heldOnPanel.remove(button)) {
            toPanel(new InputEvent.Release(0, x, y, button));
        } else if (heldOnPicture.remove(button)) {
            receiver.play(time -> new InputEvent.Release(time, x, y, button));
        }
    }

    private void move(double x, double y) {
        if (isForPanel(x, y)) {
            toPanel(new InputEvent.Move(0, x, y));
        } else {
            leave();
            receiver.play(time -> new InputEvent.Move(time, x, y));
        }
    }

    private void leave() {
        if (hoversPanel && heldOnPanel.isEmpty()) {
            toPanel(new InputEvent.Move(0, -1, -1));
            hoversPanel = false;
        }
    }

    private void wheel(SDL_MouseWheelEvent wheel) {
        double notches = wheel.y();
        if (isForPanel(window.shareOfWidth(wheel.mouse_x()), window.shareOfHeight(wheel.mouse_y()))) {
            toPanel(new InputEvent.Wheel(0, notches));
        } else if (notches != 0) {
            receiver.play(time -> new InputEvent.Wheel(time, notches));
        }
    }

    /** The first finger is the left button. Each further one drops a ripple. */
    private void finger(SDL_TouchFingerEvent finger) {
        int device = SDL_GetTouchDeviceType(finger.touchID());
        if (device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
            return; // A trackpad, which moves the pointer as well.
        }
        double x = Math.clamp(finger.x(), 0, 1);
        double y = Math.clamp(finger.y(), 0, 1);
        boolean down = finger.type() == SDL_EVENT_FINGER_DOWN;
        if (down && firstFinger == null) {
            firstFinger = finger.fingerID();
            button(x, y, Button.LEFT, true);
        } else if (down) {
            receiver.play(time -> new Ripple(x, 1 - y, time, TAP_AMPLITUDE));
        } else if (firstFinger != null && firstFinger == finger.fingerID()) {
            if (finger.type() == SDL_EVENT_FINGER_MOTION) {
                move(x, y);
            } else {
                firstFinger = null;
                button(x, y, Button.LEFT, false);
                leave();
            }
        }
    }

    private boolean isForPanel(double x, double y) {
        return heldOnPicture.isEmpty() && (!heldOnPanel.isEmpty() || overlay.covers(x, y));
    }

    private void toPanel(InputEvent pointer) {
        hoversPanel = true;
        overlay.offer(pointer);
        receiver.invalidate();
    }
}
