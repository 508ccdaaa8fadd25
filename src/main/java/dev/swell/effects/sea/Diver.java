package dev.swell.effects.sea;

import static org.joml.Math.lerp;

import dev.swell.effects.internal.camera.Camera;
import dev.swell.effects.internal.simulation.Curves;
import dev.swell.host.settings.Settings;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Takes the camera under the water, to look up at the boat, and back. */
final class Diver {
    private static final double SECONDS = 2.5;
    private static final double PITCH = Math.toRadians(-31);
    private static final double RANGE = 8;

    private boolean toggled;
    private double from;
    private double since = Double.NEGATIVE_INFINITY;

    /** Turns round, from wherever it has got to. */
    void toggle(double time) {
        from = progress(time);
        toggled = !toggled;
        since = time;
    }

    private double progress(double time) {
        return Math.clamp(from + (toggled ? 1 : -1) * Math.min((time - since) / SECONDS, 1), 0, 1);
    }

    /** Returns how far down it is, from 0 to 1. The key takes it from the parameter to the farther end. */
    double share(Settings settings, double time) {
        double dive = settings.number("dive");
        return lerp(dive, dive < 0.5 ? 1 : 0, Curves.smoothstep(0, 1, progress(time)));
    }

    /** Returns a camera that looks at {@code focus}, taken a share of the way down to look at {@code keel}. */
    static Camera dived(Camera camera, Vector3dc focus, Vector3dc keel, double share, double zoom) {
        if (share == 0) {
            return camera;
        }
        Vector3d sight = focus.sub(camera.eye(), new Vector3d());
        return Camera.orbit(
                focus.lerp(keel, share, new Vector3d()),
                lerp(Math.asin(-sight.y / sight.length()), PITCH, share),
                Math.atan2(sight.x, sight.z),
                lerp(sight.length(), Math.min(sight.length(), RANGE), share),
                lerp(zoom, 0.62 * zoom, share));
    }
}
