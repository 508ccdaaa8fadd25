package dev.swell.window.internal;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.CanvasEvent.Touch;
import dev.swell.canvas.PointerButton;
import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.window.internal.panel.Overlay;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Routes the mouse and the fingers to the panel or to the effect. */
final class PointerRouter {
    /** As hard as a click. */
    private static final double TAP_AMPLITUDE = 0.95;

    private final Canvas canvas;
    private final Overlay overlay;
    private final Commands commands;

    // A drag belongs to whichever of the two it began on, wherever it goes.
    private final Set<Button> heldOnPanel = EnumSet.noneOf(Button.class);
    private final Set<Button> heldOnPicture = EnumSet.noneOf(Button.class);
    private boolean hoversPanel;

    PointerRouter(Canvas canvas, Overlay overlay, Commands commands) {
        this.canvas = canvas;
        this.overlay = overlay;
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
            case CanvasEvent.PointerLeave _ -> leave();
            case CanvasEvent.Wheel e -> wheel(across(e.x()), down(e.y()), e.dy());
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

    private void leave() {
        if (hoversPanel && heldOnPanel.isEmpty()) {
            toPanel(new InputEvent.Move(0, -1, -1));
            hoversPanel = false;
        }
    }

    private void wheel(double x, double y, double notches) {
        if (isForPanel(x, y)) {
            toPanel(new InputEvent.Wheel(0, notches));
        } else if (notches != 0) {
            commands.play(time -> new InputEvent.Wheel(time, notches));
        }
    }

    /** The first finger is the left button. Each further one drops a ripple. */
    private void tap(double x, double y) {
        commands.play(time -> new Ripple(x, 1 - y, time, TAP_AMPLITUDE));
    }

    private boolean isForPanel(double x, double y) {
        return heldOnPicture.isEmpty() && (!heldOnPanel.isEmpty() || overlay.covers(x, y));
    }

    private void toPanel(InputEvent pointer) {
        hoversPanel = true;
        overlay.offer(pointer);
        canvas.requestFrame();
    }
}
