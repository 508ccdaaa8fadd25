package dev.swell.panel;

import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.CanvasEvent.Touch;
import dev.swell.canvas.PointerButton;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiPredicate;

/** Decides whether the pointer is the panel's or the program's. A drag stays with the one that it began on. */
final class PointerOwner {
    private final BiPredicate<Double, Double> covered;
    private final Set<PointerButton> held = EnumSet.noneOf(PointerButton.class);
    private boolean onPanel;
    private boolean fingerOnPanel;

    // Where the pointer is, in pixels. Outside the window it is nowhere.
    private double lastX = Double.NaN;
    private double lastY = Double.NaN;

    /** Takes a test of whether the panel lies at a pixel. */
    PointerOwner(BiPredicate<Double, Double> covered) {
        this.covered = covered;
    }

    boolean isPanel() {
        return onPanel;
    }

    boolean isDragging() {
        return !held.isEmpty();
    }

    /** Tells whether the pointer is in a box, at so many pixels to a point. */
    boolean isIn(Box box, float scale) {
        return box.contains((float) lastX / scale, (float) lastY / scale);
    }

    /** Follows an event, and tells whether it is the panel's. */
    boolean follow(CanvasEvent event) {
        return switch (event) {
            case CanvasEvent.PointerMove e -> point(e.x(), e.y());
            case CanvasEvent.Wheel e -> point(e.x(), e.y());
            case CanvasEvent.PointerDown e -> {
                point(e.x(), e.y());
                held.add(e.button());
                yield onPanel;
            }
            case CanvasEvent.PointerUp e -> {
                boolean taken = held.remove(e.button()) && onPanel;
                point(e.x(), e.y());
                yield taken;
            }
            case CanvasEvent.PointerLeave _ -> {
                onPanel &= isDragging();
                lastX = Double.NaN;
                yield false;
            }
            case Touch e
            when e.primary() -> {
                if (e.phase() == Touch.Phase.DOWN) {
                    fingerOnPanel = point(e.x(), e.y());
                }
                yield fingerOnPanel;
            }
            default -> false;
        };
    }

    private boolean point(double x, double y) {
        lastX = x;
        lastY = y;
        if (!isDragging()) {
            onPanel = covered.test(x, y);
        }
        return onPanel;
    }
}
