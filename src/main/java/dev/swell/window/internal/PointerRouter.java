package dev.swell.window.internal;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.CanvasEvent.Touch;
import dev.swell.canvas.PointerButton;
import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Gives the effect the mouse and the fingers. */
final class PointerRouter {
    /** As hard as a click. */
    private static final double TAP_AMPLITUDE = 0.95;

    private final Canvas canvas;
    private final Commands commands;
    private final Set<Button> held = EnumSet.noneOf(Button.class);

    PointerRouter(Canvas canvas, Commands commands) {
        this.canvas = canvas;
        this.commands = commands;
    }

    /** Passes over the events that are not the pointer's. */
    void route(CanvasEvent event) {
        switch (event) {
            case CanvasEvent.PointerMove e -> move(across(e.x()), down(e.y()));
            case CanvasEvent.PointerDown e ->
                known(e.button()).ifPresent(button -> button(across(e.x()), down(e.y()), button, true));
            case CanvasEvent.PointerUp e ->
                known(e.button()).ifPresent(button -> button(across(e.x()), down(e.y()), button, false));
            case CanvasEvent.Wheel e when e.dy() != 0 -> commands.play(time -> new InputEvent.Wheel(time, e.dy()));
            case Touch e when e.phase() == Touch.Phase.DOWN && !e.primary() -> tap(across(e.x()), down(e.y()));
            default -> {}
        }
    }

    /** Returns a position as a share of the width. */
    private double across(double x) {
        return x / Math.max(1, canvas.width());
    }

    private double down(double y) {
        return y / Math.max(1, canvas.height());
    }

    private static Optional<Button> known(PointerButton button) {
        return switch (button) {
            case LEFT -> Optional.of(Button.LEFT);
            case RIGHT -> Optional.of(Button.RIGHT);
            case MIDDLE -> Optional.of(Button.MIDDLE);
            default -> Optional.empty();
        };
    }

    private void button(double x, double y, Button button, boolean down) {
        if (down) {
            held.add(button);
            commands.play(time -> new InputEvent.Press(time, x, y, button));
        } else if (held.remove(button)) {
            commands.play(time -> new InputEvent.Release(time, x, y, button));
        }
    }

    private void move(double x, double y) {
        // Pointing at a paused picture to read it must not change it.
        if (!(commands.inspector().isOn() && commands.isPaused() && held.isEmpty())) {
            commands.play(time -> new InputEvent.Move(time, x, y));
        }
    }

    /** The first finger is the left button. Each further one drops a ripple. */
    private void tap(double x, double y) {
        commands.play(time -> new Ripple(x, 1 - y, time, TAP_AMPLITUDE));
    }
}
