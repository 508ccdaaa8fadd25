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
    through: vec3f,  // the share of the light from behind that passes
    shore: f32,      // metres from the ray's start to the nearest solid
}

const CLEAR = Layer(vec3f(0), MISS, vec3f(1), MISS);

// The width of a pixel at a range along a sight, in metres.
fn pixel_width(sight: Sight, range: f32) -> f32 {
    return (sight.travelled + range) * pixel_angle();
}

fn covering(light: vec3f, range: f32, share: f32) -> Layer {
    return Layer(light * share, range, vec3f(1 - share), MISS);
}

// Two layers as one, whichever is in front.
fn stacked(a: Layer, b: Layer) -> Layer {
    let light = select(b.light + b.through * a.light, a.light + a.through * b.light, a.range < b.range);
    return Layer(light, min(a.range, b.range), a.through * b.through, min(a.shore, b.shore));
}
