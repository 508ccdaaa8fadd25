package dev.swell.host.input;

/** The pointer's buttons. A touch is the left one. */
public enum Button {
    /** Bit 0 of a shader's {@code frame.buttons}. */
    LEFT(1),
    /** Bit 1. */
    RIGHT(2),
    /** Bit 2. */
    MIDDLE(4);

    private final int mask;

    Button(int mask) {
        this.mask = mask;
    }

    /** Returns this button's bit in a shader's {@code frame.buttons}. */
    public int mask() {
        return mask;
    }
}
