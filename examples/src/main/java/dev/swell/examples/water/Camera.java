package dev.swell.examples.water;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An eye that goes along with the boat, and that the player swings round it. */
final class Camera {
    final Vector3d eye = new Vector3d();
    private final Vector3d focus = new Vector3d();

    // Radians, and metres.
    private double bearing = -0.3;
    private double pitch = 0.06;
    private double distance = 19;

    void swing(double round, double up) {
        bearing += round;
        pitch = Math.clamp(pitch + up, -0.1, 1.4);
    }

    void zoom(double factor) {
        distance = Math.clamp(distance * factor, 7, 400);
    }

    /** It does not bob with the boat, and keeps out of the ground. */
    void follow(Vector3dc boat, Terrain terrain) {
        focus.set(boat.x(), Math.min(0.24 * distance, 4.5), boat.z());
        eye.set(0, 0, distance).rotateX(-pitch).rotateY(bearing).add(focus);
        eye.y = Math.max(eye.y, terrain.at(eye.x, eye.z).y + 2);
    }

    Matrix4d view() {
        return new Matrix4d().lookAt(eye, focus, new Vector3d(0, 1, 0));
    }

    Matrix4d projection(double aspect) {
        return new Matrix4d().perspective(0.85, aspect, 0.5, 2000, true);
    }
}
