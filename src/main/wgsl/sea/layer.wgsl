// What a ray gathers from solids, which may cover only part of a pixel or let light through.
#include <shapes>

struct Sight {
    start: vec3f,
    ray: vec3f,
    travelled: f32,  // metres from the eye to the start
    limit: f32,      // the range beyond which all is hidden
}

struct Layer {
    light: vec3f,
    range: f32,
    through: f32,  // the share of the light from behind that passes
    shore: f32,    // metres from the ray's start to the nearest solid
}

const CLEAR = Layer(vec3f(0), MISS, 1, MISS);

// The width of a pixel at a range along a sight, in metres.
fn pixel_width(sight: Sight, range: f32) -> f32 {
    return (sight.travelled + range) * pixel_angle();
}

// The ranges, up to a limit, at which a ray enters and leaves a box about the origin. If it misses, the first is no less.
fn span_in_box(start: vec3f, ray: vec3f, half_size: vec3f, limit: f32) -> vec2f {
    let per_metre = 1 / max(abs(ray), vec3f(1e-9));
    let middle = -start * select(vec3f(-1), vec3f(1), ray >= vec3f(0)) * per_metre;
    let enter = middle - half_size * per_metre;
    let leave = middle + half_size * per_metre;
    return vec2f(max(max(enter.x, enter.y), max(enter.z, 0)), min(min(leave.x, leave.y), min(leave.z, limit)));
}

fn covering(light: vec3f, range: f32, share: f32) -> Layer {
    return Layer(light * share, range, 1 - share, MISS);
}

// Two layers as one, whichever is in front.
fn stacked(a: Layer, b: Layer) -> Layer {
    let light = select(b.light + b.through * a.light, a.light + a.through * b.light, a.range < b.range);
    return Layer(light, min(a.range, b.range), a.through * b.through, min(a.shore, b.shore));
}
