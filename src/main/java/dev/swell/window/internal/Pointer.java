package dev.swell.window.internal;

import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_MOTION;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_LEFT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_MIDDLE;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_RIGHT;
import static org.lwjgl.sdl.SDLTouch.SDL_GetTouchDeviceType;
import static org.lwjgl.sdl.SDLTouch.SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE;
import static org.lwjgl.sdl.SDLTouch.SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;

import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.window.internal.panel.Overlay;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;
import org.lwjgl.sdl.SDL_MouseWheelEvent;
import org.lwjgl.sdl.SDL_TouchFingerEvent;

/** Routes the mouse and the fingers to the panel or to the effect. */
final class Pointer {
    /** As hard as a click. */
    private static final double TAP_AMPLITUDE = 0.95;

    /** Sooner than a finger can click again. */
    private static final long ECHO_NANOS = 10_000_000;

    private final NativeWindow window;
    private final Overlay overlay;
    private final Commands commands;

    // A drag belongs to whichever of the two it began on, wherever it goes.
    private final Set<Button> heldOnPanel = EnumSet.noneOf(Button.class);
    private final Set<Button> heldOnPicture = EnumSet.noneOf(Button.class);
    private @Nullable Long firstFinger;
    private boolean hoversPanel;
    private long lastButtonNanos;

    Pointer(NativeWindow window, Overlay overlay, Commands commands) {
        this.window = window;
        this.overlay = overlay;
        this.commands = commands;
    }

    void motion(SDL_MouseMotionEvent motion) {
        move(window.shareOfWidth(motion.x()), window.shareOfHeight(motion.y()));
    }

    void button(SDL_MouseButtonEvent click) {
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
            commands.play(time -> new InputEvent.Press(time, x, y, button));
        } else if (heldOnPanel.remove(button)) {
            toPanel(new InputEvent.Release(0, x, y, button));
        } else if (heldOnPicture.remove(button)) {
            commands.play(time -> new InputEvent.Release(time, x, y, button));
        }
    }

    private void move(double x, double y) {
        if (isForPanel(x, y)) {
            toPanel(new InputEvent.Move(0, x, y));
        } else {
            leave();
            commands.play(time -> new InputEvent.Move(time, x, y));
        }
    }

    void leave() {
        if (hoversPanel && heldOnPanel.isEmpty()) {
            toPanel(new InputEvent.Move(0, -1, -1));
            hoversPanel = false;
        }
    }

    void wheel(SDL_MouseWheelEvent wheel) {
        double notches = wheel.y();
        if (isForPanel(window.shareOfWidth(wheel.mouse_x()), window.shareOfHeight(wheel.mouse_y()))) {
            toPanel(new InputEvent.Wheel(0, notches));
        } else if (notches != 0) {
            commands.play(time -> new InputEvent.Wheel(time, notches));
        }
    }

    /** The first finger is the left button. Each further one drops a ripple. */
    void finger(SDL_TouchFingerEvent finger) {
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
            commands.play(time -> new Ripple(x, 1 - y, time, TAP_AMPLITUDE));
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
        commands.invalidate();
    }
}
