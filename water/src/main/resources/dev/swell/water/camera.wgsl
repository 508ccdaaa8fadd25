// What the passes that draw the water into a raster scene share. In their order, they are:
//   dry.wgsl     finds where each pixel's ray is inside a hull, if the scene keeps any dry.
//   mesh.wgsl    finds, for each pixel, the nearest point of the surface and the side from which it is seen.
//   wash.wgsl    finds what the coast does there, if there is a seabed.
//   copy.wgsl    keeps the scene's colour and depth, for reflection and refraction.
//   mirror.wgsl  bounds what each part of the picture can mirror, so that most pixels need no search.
//   scene.wgsl   lights each pixel once, in the scene's own colour and depth.
//   halos.wgsl   adds the glow around the lamps.
// Java adds SAMPLES, ENCODING, the type SceneTexture, and what SceneFeature has. Places are measured from under the eye.
//
// A point's distance is how far it is in front of the eye, its clip w. Its nearness is one over that, which changes
// evenly along a line in the picture, and is 0 where there is nothing.

const RINGS = 20;
const MESH_REACH = 20000.0;  // metres, at least
const TILES = vec2u(64, 36);  // into which the picture is cut, to bound its reflections

// How the scene's colour texture holds light.
const LINEAR = 0;
const SRGB = 1;
const ENCODED = 2;  // as sRGB, in a format that does not say so

const BRIGHTEST = 30000.0;

struct Camera {
    to_pixel: mat3x3f,     // from a place relative to the eye to its pixel's (x, y, 1) times its distance
    from_pixel: mat3x3f,
    to_nearness: vec4f,    // times (x, y, 1, depth - far_depth)
    eye: vec3f,
    near: f32,
    size: vec2f,
    far_depth: f32,        // 1, or 0 where depth is reversed
    spread: f32,           // the angle of a pixel
    mirrored: u32,         // 1 if the matrices turn the winding of triangles round
    masked: u32,
    with_sky: u32,
    aboard: u32,           // 1 if the eye is inside a hull
    half_ring: f32,        // cells from the middle of a ring to its edge
    wash_columns: f32,     // texels along a row of the wash
    mirror_steps: f32,     // the most that a search for a reflection takes
    rings: array<vec4f, RINGS>,  // the middle's x and z, and the metres of a cell
}

@group(1) @binding(0) var<uniform> camera: Camera;
@group(1) @binding(1) var hit_depths: texture_2d<f32>;
@group(1) @binding(2) var hit_shifts: texture_2d<u32>;
@group(1) @binding(3) var copied: texture_2d<u32>;

// The way to what a pixel shows at a distance of 1.
fn way_through(pixel: vec2f) -> vec3f {
    return camera.from_pixel * vec3f(pixel, 1);
}

fn pixel_of(point: vec3f) -> vec2f {
    let scaled = camera.to_pixel * (point - camera.eye);
    return scaled.xy / max(scaled.z, 1e-6);
}

// Of a place relative to the eye. Its depth is `camera.near` times its nearness.
fn clip_of(offset: vec3f) -> vec4f {
    let scaled = camera.to_pixel * offset;
    return vec4f((2 * scaled.xy / camera.size - scaled.z) * vec2f(1, -1), camera.near, scaled.z);
}

fn texel_of(pixel: vec2f) -> vec2i {
    return vec2i(clamp(pixel, vec2f(0), camera.size - 1));
}

fn nearness_of(pixel: vec2f, depth: f32) -> f32 {
    return select(max(dot(camera.to_nearness, vec4f(pixel, 1, depth - camera.far_depth)), 1e-9), 0, depth == camera.far_depth);
}

// What is past the scene's far plane lies on it.
fn depth_of(pixel: vec2f, nearness: f32) -> f32 {
    let depth = camera.far_depth + (nearness - dot(camera.to_nearness.xyz, vec3f(pixel, 1))) / camera.to_nearness.w;
    return select(saturate(depth), camera.far_depth, nearness == 0);
}

// A target of 8 bits gets the tone curve. The scene's own colours take the way there and back.
fn stored(light: vec3f) -> vec4f {
    if ENCODING == LINEAR {
        return vec4f(clamp(light, vec3f(0), vec3f(BRIGHTEST)), 1);
    }
    let shown = water_tone(light);
    let encoded = select(1.055 * pow(shown, vec3f(1 / 2.4)) - 0.055, 12.92 * shown, shown < vec3f(0.0031308));
    return vec4f(select(shown, encoded, ENCODING == ENCODED), 1);
}

fn loaded(color: vec3f) -> vec3f {
    if ENCODING == LINEAR {
        return clamp(color, vec3f(0), vec3f(BRIGHTEST));
    }
    let decoded = select(pow((color + 0.055) / 1.055, vec3f(2.4)), color / 12.92, color < vec3f(0.04045));
    let y = min(select(color, decoded, ENCODING == ENCODED), vec3f(0.995));
    let a = 2.51 - 2.43 * y;
    let b = 0.03 - 0.59 * y;
    return (sqrt(b * b + 0.56 * a * y) - b) / (2 * a);
}

fn corner(index: u32) -> vec4f {
    return vec4f(vec2f(vec2u(index & 1, index >> 1)) * 4 - 1, camera.far_depth, 1);
}

@vertex
fn whole_target(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(index);
}

// 1 if the eye is above the water, -1 if it is below, and 0 where each pixel must find out.
fn eye_side() -> f32 {
    return eye_side_of(water_height(camera.eye.xz));
}

fn eye_side_of(level: f32) -> f32 {
    let clearance = camera.eye.y - level;
    let lens = 1.5 * camera.near * length(way_through(vec2f(0))) + 0.05 + 0.04 * water.height;
    return select(sign(clearance), 0, abs(clearance) < lens || camera.aboard != 0);
}
