package dev.swell.canvas;

import java.nio.file.Path;
import java.util.Set;

/**
 * Something that the user has done. Positions are pixels from the top left, and lie outside the canvas in a drag that
 * has left it. Later releases may add kinds, so a switch over these needs a default.
 */
public interface CanvasEvent {
    /**
     * A key was pressed, or repeats because it is held.
     *
     * @param modifiers those that are held with it
     */
    record KeyDown(Key key, Set<Modifier> modifiers, boolean repeat) implements CanvasEvent {
        /** Copies the set. */
        public KeyDown {
            modifiers = Set.copyOf(modifiers);
        }

        /** Describes a first press with no modifier. */
        public KeyDown(Key key) {
            this(key, Set.of(), false);
        }
    }

    /** A key was released, or the window lost the keyboard while it was held. */
    record KeyUp(Key key) implements CanvasEvent {}

    /** Text was typed, in the user's own layout, after {@link Canvas#setTextInput}. */
    record Text(String text) implements CanvasEvent {}

    /** The pointer has moved to a position, by {@code dx} and {@code dy}. */
    record PointerMove(double x, double y, double dx, double dy) implements CanvasEvent {}

    /**
     * A button was pressed.
     *
     * @param clicks 1, or 2 for the second press of a double click, and so on
     */
    record PointerDown(double x, double y, PointerButton button, int clicks) implements CanvasEvent {}

    /** A button was released. */
    record PointerUp(double x, double y, PointerButton button) implements CanvasEvent {}

    /** The pointer has left the window, or the finger that was the pointer has lifted. */
    record PointerLeave() implements CanvasEvent {}

    /**
     * The wheel turned, with the pointer at a position. A trackpad gives fractions of a notch.
     *
     * @param dx notches to the right
     * @param dy notches away from the user
     */
    record Wheel(double x, double y, double dx, double dy) implements CanvasEvent {}

    /**
     * A finger on a touch screen.
     *
     * @param finger tells this finger from the others while it is down
     * @param primary whether it is the first finger, which also acts as the pointer and its left button
     */
    record Touch(long finger, Phase phase, double x, double y, boolean primary) implements CanvasEvent {
        /** What the finger has done. */
        public enum Phase {
            DOWN,
            MOVE,
            UP
        }
    }

    /** The size in pixels or the display's scale has changed. The next frame has the new size. */
    record Resize(int width, int height, double displayScale) implements CanvasEvent {}

    /** The window has gained or lost the keyboard. */
    record Focus(boolean gained) implements CanvasEvent {}

    /** A file or a folder was dropped on the window. Several give an event each. */
    record FileDrop(Path file) implements CanvasEvent {}
}
