package dev.swell.window.internal;

/**
 * How a frame's GPU time follows from the render scale, in milliseconds.
 *
 * @param fixed the work that is the same at any scale
 * @param pixels the work that shrinks with the picture's area, at full scale
 * @param enlarging the filter, which every scale below 1 pays for
 */
record ScaleCost(double fixed, double pixels, double enlarging) {
    /** Returns the cost that gives {@code gpu} at a scale, and of which {@code fixedShare} is fixed at full scale. */
    static ScaleCost through(double scale, double gpu, double enlarging, double fixedShare) {
        double drawing = Math.max(0, gpu - (scale < 1 ? enlarging : 0));
        double whole = drawing / (fixedShare + (1 - fixedShare) * scale * scale);
        return new ScaleCost(fixedShare * whole, (1 - fixedShare) * whole, enlarging);
    }

    /** Returns the fixed share that two frames at different scales imply. */
    static double fixedShare(FrameLoad one, FrameLoad other) {
        double drawing = one.gpu() - one.enlarging();
        double area = one.scale() * one.scale();
        double pixels = (drawing - other.gpu() + other.enlarging()) / (area - other.scale() * other.scale());
        double fixed = drawing - pixels * area;
        return fixed <= 0 ? 0 : fixed / (fixed + Math.max(0, pixels));
    }

    double at(double scale) {
        return fixed + pixels * scale * scale + (scale < 1 ? enlarging : 0);
    }

    /** Returns the share that the pixels take, at a scale, of what the other work leaves of a budget. */
    double fill(double scale, double budget) {
        double room = budget - fixed - (scale < 1 ? enlarging : 0);
        return room > 0 ? pixels * scale * scale / room : Double.POSITIVE_INFINITY;
    }
}
