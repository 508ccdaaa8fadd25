package dev.swell.window.internal;

/**
 * How a frame's GPU time follows from the render scale, in milliseconds.
 *
 * @param fixed the work that is the same at any scale
 * @param pixels the work that shrinks with the picture's area, at full scale
 * @param enlarging the filter, which every scale below 1 pays for
 */
record ScaleCost(double fixed, double pixels, double enlarging) {
    /** Returns the fixed share that two frames at different scales imply. */
    static double fixedShare(FrameLoad one, FrameLoad other) {
        double drawing = one.gpu() - one.enlarging();
        double pixels = (drawing - other.gpu() + other.enlarging()) / (one.area() - other.area());
        double fixed = drawing - pixels * one.area();
        return fixed <= 0 ? 0 : fixed / (fixed + Math.max(0, pixels));
    }

    double at(double scale) {
        return fixed + pixels * scale * scale + (scale < 1 ? enlarging : 0);
    }

    ScaleCost times(double factor) {
        return new ScaleCost(factor * fixed, factor * pixels, factor * enlarging);
    }
}
