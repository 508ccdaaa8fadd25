// Keeps the water out of closed hulls. Two passes find the depths at which each pixel's ray first enters a hull and last
// leaves one. With the eye aboard, the exits are those of its own hull, and the entries those of the others.

// Their depths are the mesh's times this, so that a wall which is nearer than the near plane still counts.
const HULL_DEPTH = 1.0 / 1024;

@group(1) @binding(10) var<uniform> hull_to_eye: mat4x3f;
@group(1) @binding(11) var hull_entries: texture_2d<f32>;
@group(1) @binding(12) var hull_exits: texture_2d<f32>;

@vertex
fn hull_corner(@location(0) corner: vec3f) -> @builtin(position) vec4f {
    return clip_of(hull_to_eye * vec4f(corner, 1)) * vec4f(1, 1, HULL_DEPTH, 1);
}

// Discards a fragment of the surface that is inside a hull.
fn leave_hulls_dry(position: vec4f) {
    let entered = HULL_DEPTH * position.z < textureLoad(hull_entries, vec2i(position.xy), 0).x;
    let not_left = HULL_DEPTH * position.z > textureLoad(hull_exits, vec2i(position.xy), 0).x;
    if select(entered && not_left, entered || not_left, camera.aboard != 0) {
        discard;
    }
}

// Whether a pixel shows only the inside of the hull that the eye is in.
fn ends_aboard(pixel: vec2f) -> bool {
    const SLACK = vec2f(1.1, 0.1);    // a wall may lie past the hull by this factor of its distance, and so many metres more
    var farthest = 1e30;
    for (var i = 0; i < SAMPLES; i++) {
        farthest = min(farthest, nearness_of(pixel, textureLoad(scene_depth, vec2i(pixel), i).x));
    }
    let exit = HULL_DEPTH * camera.near / textureLoad(hull_exits, vec2i(pixel), 0).x;
    return farthest * (SLACK.x * exit + SLACK.y) > 1;
}

// Whether a pixel's ray goes into a hull above the water's `level`, and before it has met the surface.
fn boards_from_air(pixel: vec2f, level: f32) -> bool {
    let entry = textureLoad(hull_entries, vec2i(pixel), 0).x / (HULL_DEPTH * camera.near);
    return entry > hit_nearness(vec2i(pixel)) && way_through(pixel).y > (level - camera.eye.y) * entry;
}

// Whether a hull keeps a pixel out of the water. The surface is left out there, so it cannot tell.
fn stays_dry(pixel: vec2f, level: f32) -> bool {
    if camera.aboard != 0 {
        return ends_aboard(pixel);
    }
    return boards_from_air(pixel, level);
}
