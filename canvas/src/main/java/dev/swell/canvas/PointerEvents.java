package dev.swell.canvas;

import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_MOTION;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_LEFT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_MIDDLE;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_RIGHT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_X1;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_X2;
import static org.lwjgl.sdl.SDLTouch.SDL_GetTouchDeviceType;
import static org.lwjgl.sdl.SDLTouch.SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE;
import static org.lwjgl.sdl.SDLTouch.SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;

import dev.swell.canvas.CanvasEvent.Touch;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;
import org.lwjgl.sdl.SDL_MouseWheelEvent;
import org.lwjgl.sdl.SDL_TouchFingerEvent;

/** Turns SDL's events of the mouse and the fingers into the canvas's, in pixels. */
final class PointerEvents {
    /** Sooner than a finger can click again. */
    private static final long ECHO_NANOS = 10_000_000;

    private final NativeWindow window;
    private final Consumer<CanvasEvent> listener;
    private @Nullable Long firstFinger;
    private long lastButtonNanos;
    private @Nullable PointerButton echoing;

    PointerEvents(NativeWindow window, Consumer<CanvasEvent> listener) {
        this.window = window;
        this.listener = listener;
    }

    void motion(SDL_MouseMotionEvent motion) {
        listener.accept(new CanvasEvent.PointerMove(
                window.pixels(motion.x()),
                window.pixels(motion.y()),
                window.pixels(motion.xrel()),
                window.pixels(motion.yrel())));
    }

    void button(SDL_MouseButtonEvent click) {
        PointerButton button = switch (click.button()) {
            case SDL_BUTTON_LEFT -> PointerButton.LEFT;
            case SDL_BUTTON_MIDDLE -> PointerButton.MIDDLE;
            case SDL_BUTTON_RIGHT -> PointerButton.RIGHT;
            case SDL_BUTTON_X1 -> PointerButton.BACK;
            case SDL_BUTTON_X2 -> PointerButton.FORWARD;
            default -> null;
        };
        // Under an X11 window manager that grabs clicks, SDL reports a very short one twice over.
        boolean echo = click.down() && click.clicks() > 1 && click.timestamp() - lastButtonNanos < ECHO_NANOS;
        lastButtonNanos = click.timestamp();
        if (echo) {
            echoing = button;
        } else if (button == echoing) {
            echoing = null;
        } else if (button != null) {
            double x = window.pixels(click.x());
            double y = window.pixels(click.y());
            listener.accept(
                    click.down()
                            ? new CanvasEvent.PointerDown(x, y, button, Byte.toUnsignedInt(click.clicks()))
                            : new CanvasEvent.PointerUp(x, y, button));
        }
    }

    void wheel(SDL_MouseWheelEvent wheel) {
        listener.accept(new CanvasEvent.Wheel(
                window.pixels(wheel.mouse_x()), window.pixels(wheel.mouse_y()), wheel.x(), wheel.y()));
    }

    void finger(SDL_TouchFingerEvent finger) {
        int device = SDL_GetTouchDeviceType(finger.touchID());
        if (device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
            return; // A trackpad, which moves the pointer as well.
        }
        Touch.Phase phase = switch (finger.type()) {
            case SDL_EVENT_FINGER_DOWN -> Touch.Phase.DOWN;
            case SDL_EVENT_FINGER_MOTION -> Touch.Phase.MOVE;
            default -> Touch.Phase.UP;
        };
        if (phase == Touch.Phase.DOWN && firstFinger == null) {
            firstFinger = finger.fingerID();
        }
        boolean primary = firstFinger != null && firstFinger == finger.fingerID();
        double x = (double) Math.clamp(finger.x(), 0, 1) * window.width();
        double y = (double) Math.clamp(finger.y(), 0, 1) * window.height();
        listener.accept(new Touch(finger.fingerID(), phase, x, y, primary));
        if (primary) {
            switch (phase) {
                case DOWN -> listener.accept(new CanvasEvent.PointerDown(x, y, PointerButton.LEFT, 1));
                case MOVE ->
                    listener.accept(new CanvasEvent.PointerMove(
                            x, y, (double) finger.dx() * window.width(), (double) finger.dy() * window.height()));
                case UP -> {
                    firstFinger = null;
                    listener.accept(new CanvasEvent.PointerUp(x, y, PointerButton.LEFT));
                    listener.accept(new CanvasEvent.PointerLeave());
                }
            }
        }
    }
}
