// A pinhole camera in a world whose y is up.
struct Camera {
    eye: vec3f,
    zoom: f32,      // the distance to the picture, in picture heights
    axes: mat3x3f,  // right, up and forward
}

// Looks at `centre` from `range` away. Angles are radians: `pitch` downward, `yaw` from +z toward +x.
fn camera_orbit(centre: vec3f, pitch: f32, yaw: f32, range: f32, zoom: f32) -> Camera {
    let forward = vec3f(cos(pitch) * sin(yaw), -sin(pitch), cos(pitch) * cos(yaw));
    let right = vec3f(cos(yaw), 0, -sin(yaw));
    return Camera(centre - range * forward, zoom, mat3x3f(right, cross(forward, right), forward));
}

// The unit vector through a pixel, along the camera's own axes.
fn camera_view(camera: Camera, p: vec2f) -> vec3f {
    return normalize(vec3f((p - frame.size / 2) * vec2f(1, -1), frame.size.y * camera.zoom));
}

// The same in the world.
fn camera_ray(camera: Camera, p: vec2f) -> vec3f {
    return camera.axes * camera_view(camera, p);
}
