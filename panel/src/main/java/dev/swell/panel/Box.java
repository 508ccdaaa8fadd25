package dev.swell.panel;

/** A rectangle in points, which are pixels at display scale 1. */
record Box(float x, float y, float width, float height) {
    Box inset(float sides, float ends) {
        return new Box(x + sides, y + ends, width - 2 * sides, height - 2 * ends);
    }

    Box left(float part) {
        return new Box(x, y, part, height);
    }

    Box right(float part) {
        return new Box(x + width - part, y, part, height);
    }

    /** Returns the strip that starts so far below the top. */
    Box strip(float offset, float part) {
        return new Box(x, y + offset, width, part);
    }

    boolean contains(float atX, float atY) {
        return atX >= x && atX < x + width && atY >= y && atY < y + height;
    }
}
