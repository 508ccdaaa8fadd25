// An island from a height map, and a boat with one sail, by moonlight. Lengths are in metres.
// Results are compared across releases, so the scene must stay as it is.

@group(0) @binding(0) var<uniform> camera: mat4x4f;
@group(0) @binding(1) var<uniform> boat: mat4x4f;
@group(0) @binding(2) var<storage> heights: array<f32>;

const SIDE = 193u;
const CELL = 4.0;
const CORNER = -384.0;
const HULL_SIZE = vec3f(2.2, 1.4, 6.5);

struct Point { @builtin(position) clip: vec4f, @location(0) at: vec3f }

// Instance 0 is the ground, and 1 the boat: a box, and then a triangle.
@vertex
fn place(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Point {
    let square = index / 6;
    let bit = 1u << (index % 6);
    let corner = vec2u(vec2u(bit & 0x32, bit & 0x2c) != vec2u(0));
    var at: vec3f;
    if instance == 0 {
        let node = vec2u(square % (SIDE - 1), square / (SIDE - 1)) + corner;
        at = vec3f(CORNER + CELL * f32(node.x), heights[node.y * SIDE + node.x], CORNER + CELL * f32(node.y));
    } else {
        let face = vec3f(vec2f(corner), f32(square % 2)) - 0.5;
        let sail = vec3f(0, 1 + 8 * f32(corner.y), 6 * face.x * f32(1 - corner.y));
        at = (boat * vec4f(select(sail, HULL_SIZE * array(face, face.yzx, face.zxy)[square / 2 % 3], square < 6), 1)).xyz;
    }
    return Point(camera * vec4f(at, 1), at);
}

@fragment
fn shade(point: Point) -> @location(0) vec4f {
    const SAND = vec3f(0.72, 0.6, 0.4);
    const SKYLIGHT = vec3f(0.02, 0.03, 0.06);
    const MOONLIGHT = vec3f(0.1, 0.13, 0.19);
    const TO_MOON = vec3f(0.8, 0.48, 0.36);
    let normal = normalize(cross(dpdy(point.at), dpdx(point.at)));
    return vec4f(SAND * (SKYLIGHT + MOONLIGHT * max(dot(normal, TO_MOON), 0)), 1);
}
