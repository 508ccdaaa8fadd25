package dev.swell.host.input;

import java.nio.file.Path;
import java.time.LocalDateTime;

/**
 * Something that happened at a moment of an effect's time. Pointer positions run from 0 to 1 across the picture,
 * from its top left, so that they hold at any size. Later releases may add kinds: give a switch a default.
 */
public sealed interface InputEvent
        permits Ripple,
                InputEvent.Move,
                InputEvent.Press,
                InputEvent.Release,
                InputEvent.Wheel,
                InputEvent.KeyDown,
                InputEvent.KeyUp,
                InputEvent.Change,
                InputEvent.Open,
                InputEvent.Resize,
                InputEvent.Clock {
    /** Returns the moment, in seconds. */
    double time();

    /** The pointer moved. */
    record Move(double time, double x, double y) implements InputEvent {}

    /** A button went down. */
    record Press(double time, double x, double y, Button button) implements InputEvent {}

    /** A button came up. */
    record Release(double time, double x, double y, Button button) implements InputEvent {}

    /** The wheel turned; notches away from the user are positive. */
    record Wheel(double time, double notches) implements InputEvent {}

    /** A key went down. */
    record KeyDown(double time, Key key) implements InputEvent {}

    /** A key came up. */
    record KeyUp(double time, Key key) implements InputEvent {}

    /** A parameter was given a value, spelled as for {@code --set}. */
    record Change(double time, String parameter, String value) implements InputEvent {}

    /** An image was added to the effect's images. */
    record Open(double time, Path image) implements InputEvent {}

    /** The window in which the following pointer events happened took this size, in pixels. */
    record Resize(double time, int width, int height) implements InputEvent {}

    /** The wall clock showed this date and time. */
    record Clock(double time, LocalDateTime date) implements InputEvent {}
}
