package dev.swell.effects.sea;

import dev.swell.effects.internal.camera.Camera;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The wedge of the sea that a picture shows. A thing outside it need not be floated, nor looked for by any pixel. */
final class ViewWedge {
    /** Metres by which a thing, its foam and its image in the waves can reach into the picture from outside. */
    private static final double MARGIN = 3;

    private ViewWedge() {}

    /** Returns a test of whether a thing at a place can show. */
    static Predicate<Vector3dc> of(Camera camera, double aspect) {
        Vector3d ahead = camera.ray(0.5, 0.5, aspect).mul(1, 0, 1).normalize();
        double halfAngle = Math.max(bearing(camera.ray(0, 0, aspect), ahead), bearing(camera.ray(0, 1, aspect), ahead));
        if (!(halfAngle < Math.PI / 2)) {
            return _ -> true;
        }
        return place -> {
            Vector3d offset = place.sub(camera.eye(), new Vector3d()).mul(1, 0, 1);
            double outside = Math.min(bearing(offset, ahead) - halfAngle, Math.PI / 2);
            return offset.length() * Math.sin(outside) < MARGIN;
        };
    }

    /** Returns the radians between a direction and a level one, as seen from above. */
    private static double bearing(Vector3dc direction, Vector3dc ahead) {
        return Math.atan2(Math.abs(direction.x() * ahead.z() - direction.z() * ahead.x()), direction.dot(ahead));
    }
}
