package dev.swell.canvas;

/** A key that is held along with another, on either side of the keyboard. */
public enum Modifier {
    SHIFT,
    CONTROL,
    /** Option, on a Mac. */
    ALT,
    /** Command on a Mac, and the Windows key elsewhere. */
    META
}
