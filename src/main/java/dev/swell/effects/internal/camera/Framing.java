package dev.swell.effects.internal.camera;

import dev.swell.host.Frame;

/** Keeps a scene's subject in a picture of any shape. */
public final class Framing {
    private Framing() {}

    /** Returns a frame's width over its height. */
    public static double aspect(Frame frame) {
        return (double) frame.width() / frame.height();
    }

    /** Returns the camera, widened for an upright picture until it sees as far to each side as in a square one. */
    public static Camera fit(Camera camera, double aspect) {
        return new Camera(camera.eye(), camera.axes(), camera.zoom() * Math.min(aspect, 1));
    }
}
