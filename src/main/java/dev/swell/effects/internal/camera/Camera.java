package dev.swell.effects.internal.camera;

import dev.swell.host.Data;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A pinhole camera in a world whose y is up: the {@code Camera} of {@code <camera>}. Immutable. */
public record Camera(Vector3dc eye, Matrix3dc axes, double zoom) {

    /**
     * Looks at {@code centre} from {@code range} away.
     *
     * @param pitch radians downward
     * @param yaw radians from +z toward +x
     * @param zoom the distance to the picture, in picture heights
     */
    public static Camera orbit(Vector3dc centre, double pitch, double yaw, double range, double zoom) {
        Matrix3d axes = new Matrix3d().rotateY(yaw).rotateX(pitch);
        return new Camera(axes.transform(new Vector3d(0, 0, -range)).add(centre), axes, zoom);
    }

    /** Returns this camera in a world whose points are measured from {@code origin}. */
    public Camera relativeTo(Vector3dc origin) {
        return new Camera(eye.sub(origin, new Vector3d()), axes, zoom);
    }

    /** Returns this camera raised by so many metres, and looking still at the point that was {@code range} ahead. */
    public Camera lifted(double metres, double range) {
        Vector3d sight = axes.transform(new Vector3d(0, 0, range));
        Vector3d centre = eye.add(sight, new Vector3d());
        sight.y -= metres;
        return orbit(centre, Math.asin(-sight.y / sight.length()), Math.atan2(sight.x, sight.z), sight.length(), zoom);
    }

    /** Returns the unit vector through a place in the picture, given from 0 to 1 from its top left. */
    public Vector3d ray(double x, double y, double aspect) {
        return axes.transform(new Vector3d((x - 0.5) * aspect, 0.5 - y, zoom)).normalize();
    }

    /** Fills a WGSL {@code Camera}. */
    public void write(Data camera) {
        camera.field("eye").set(eye);
        camera.field("zoom").set(zoom);
        camera.field("axes").set(axes);
    }
}
