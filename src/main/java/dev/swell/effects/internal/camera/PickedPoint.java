package dev.swell.effects.internal.camera;

import dev.swell.host.Frame;
import dev.swell.host.input.Controls;
import dev.swell.host.input.InputEvent;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A place in the picture at some moment, and the point of the world that was seen there. */
public final class PickedPoint {
    /** A world as it stood at one moment. */
    @FunctionalInterface
    public interface Target {
        /** Returns the point that a unit ray meets, or null. */
        @Nullable
        Vector3dc meet(Vector3dc start, Vector3dc ray);
    }

    private final double x;
    private final double y;
    private final Camera camera;
    private final Target target;
    private final InputEvent.@Nullable Resize window;
    private double castAspect = Double.NaN;
    private @Nullable Vector3dc point;

    /** Takes a place from 0 to 1 from the picture's top left, and the controls, camera and world of that moment. */
    public PickedPoint(double x, double y, Controls controls, Camera camera, Target target) {
        this.x = x;
        this.y = y;
        this.camera = camera;
        this.target = target;
        window = controls.window().orElse(null);
    }

    /** Returns the point, or null if nothing was there. Input that came from no window takes the frame's shape. */
    public @Nullable Vector3dc point(Frame frame) {
        double aspect = window == null ? Framing.aspect(frame) : (double) window.width() / window.height();
        if (aspect != castAspect) {
            castAspect = aspect;
            point = target.meet(camera.eye(), Framing.fit(camera, aspect).ray(x, y, aspect));
        }
        return point;
    }

    /** Returns where it was seen from. */
    public Vector3dc eye() {
        return camera.eye();
    }

    /**
     * Returns a ray that is sure to meet the water: this one if it falls steeply enough, and otherwise its mirror
     * image in the shallowest one that does, so that a ripple aimed at the sky lands below the place aimed at.
     */
    public static Vector3dc downward(Vector3dc ray, double leastFall) {
        return ray.y() <= -leastFall ? ray : new Vector3d(ray.x(), -2 * leastFall - ray.y(), ray.z()).normalize();
    }
}
