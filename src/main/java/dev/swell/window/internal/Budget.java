package dev.swell.window.internal;

/**
 * The GPU time that a frame may take.
 *
 * @param outOfReach whether no render scale would keep within it. A frame may then take a multiple of the work that no
 *     scale takes away, since blurring the picture further would gain little
 */
record Budget(double millis, boolean outOfReach) {
    private static final double SCALED_MULTIPLE = 1.5;
    private static final double FULL_SCALE_MULTIPLE = 2;

    /** Returns the share that the pixels take, at a scale, of the time that the other work leaves them. */
    double fill(ScaleCost cost, double scale) {
        double multiple = scale < 1 ? SCALED_MULTIPLE : FULL_SCALE_MULTIPLE;
        double allowed = outOfReach ? Math.max(millis, multiple * cost.at(0)) : millis;
        double pixels = cost.pixels() * scale * scale;
        double room = allowed - (cost.at(scale) - pixels);
        return room > 0 ? pixels / room : Double.POSITIVE_INFINITY;
    }
}
