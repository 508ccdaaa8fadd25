package dev.swell.window.internal;

/**
 * What one frame of the window took, in milliseconds.
 *
 * @param scale the render scale that it was drawn at
 * @param interval the time since the frame before it
 * @param cpu the renderer's time in Java
 * @param gpu the time for which it kept the GPU busy
 * @param enlarging the part of that which enlarged the picture, or 0 if that is not known
 */
record FrameLoad(double scale, double interval, double cpu, double gpu, double enlarging) {
    /** Returns the share of the window's pixels that were drawn. */
    double area() {
        return scale * scale;
    }
}
