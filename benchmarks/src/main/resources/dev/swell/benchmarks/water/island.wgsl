// An island with a beach that shelves under the water, and five crates afloat before it. Lengths are in metres.
// Results are compared across releases, so the scene must stay as it is.

@group(0) @binding(0) var<uniform> camera: mat4x4f;

const SQUARES = 160u;
const SQUARE_SIDE = 0.8;
const CRATE_SIZE = vec3f(1.3, 0.8, 1.3);

struct Point {
    @builtin(position) clip: vec4f,
    @location(0) at: vec3f,
    @location(1) @interpolate(flat, either) is_crate: u32,
}

fn ground_height(xz: vec2f) -> f32 {
    let r = length(xz) + 2.5 * sin(0.21 * xz.x) + 2 * sin(0.27 * xz.y + 1);
    let hill = 7 * exp(-r * r / 70) * (1 + 0.2 * sin(0.5 * xz.x + 2 * sin(0.4 * xz.y)));
    let beach = 2.2 - 0.125 * r;
    return hill + beach - pow(abs(r) / 36, 7.0);
}

// Instance 0 is the ground, and each other a crate.
@vertex
fn place(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Point {
    let square = index / 6;
    let bit = 1u << (index % 6);
    let corner = vec2f(vec2u(bit & 0x32, bit & 0x2c) != vec2u(0));
    var at: vec3f;
    if instance == 0 {
        let xz = SQUARE_SIDE * (vec2f(vec2u(square % SQUARES, square / SQUARES)) + corner - f32(SQUARES / 2));
        at = vec3f(xz.x, ground_height(xz), xz.y);
    } else {
        let number = f32(instance - 1);
        let face = vec3f(corner, f32(square % 2)) - 0.5;
        let local = CRATE_SIZE * array(face, face.yzx, face.zxy)[square / 2];
        let turned = mat2x2f(cos(number), sin(number), -sin(number), cos(number)) * local.xz;
        at = vec3f(turned.x + 2.4 * number - 5, local.y + 0.2, turned.y + 35 + 2 * sin(2 * number));
    }
    return Point(camera * vec4f(at, 1), at, min(instance, 1));
}

@fragment
fn shade(point: Point) -> @location(0) vec4f {
    const SAND = vec3f(0.72, 0.6, 0.4);
    const GRASS = vec3f(0.07, 0.2, 0.03);
    const WOOD = vec3f(0.5, 0.24, 0.08);
    const SKYLIGHT = vec3f(0.2, 0.27, 0.38);
    const SUNLIGHT = vec3f(1, 0.88, 0.7);
    const TO_SUN = vec3f(0.8, 0.52, 0.3);
    let normal = normalize(cross(dpdy(point.at), dpdx(point.at)));
    let color = select(mix(SAND, GRASS, smoothstep(1.3, 1.8, point.at.y)), WOOD, point.is_crate == 1);
    return vec4f(color * (SKYLIGHT + SUNLIGHT * max(dot(normal, TO_SUN), 0)), 1);
}
