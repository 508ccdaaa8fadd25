package dev.swell.canvas;

/** A button of the mouse. */
public enum PointerButton {
    LEFT,
    MIDDLE,
    RIGHT,
    BACK,
    FORWARD
}
