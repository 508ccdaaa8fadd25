// Rings of light that spread from a click over everything in a circle of stones.
// Controls: click to send a ring
// Controls: drag to orbit
// Controls: wheel to zoom
#param width: f32 = 1.3 in 0.02..8 // a ring's width, in metres
#param distance: f32 = 13 in 1..60 // metres that it travels
#param speed: f32 = 0.25 in 0.05..4 // the share of that which it covers in a second
#param color: linear_color = #30d5ff // its colour
#param intensity: f32 = 8 in 0..1000 // and its brightness
#param emissive: choice = hexagons in hexagons|grid|plain // the pattern that it lights up; --image replaces it
#param interval: f32 = 1.9 in 0..60 // seconds between the rings that start by themselves; 0 for none
#param yaw: f32 = 14 in -180..180 // degrees that the camera is turned, before any drag
#param pitch: f32 = 19 in 2..85 // degrees that it looks down
#param range: f32 = 13.5 in 9..50 // its metres from the centre
#param seed: i32 = 1 in 0..9999 // chooses where those rings start

#include <camera>
#include "../scenery/film.wgsl"
#include "shading.wgsl"

#data camera: Camera

// One ray for each pixel comes first. Four more go only where neighbours differ, by the brightness in `a`.
#texture rough: rgba16float
#pass first_look -> rough

const EDGE_CONTRAST = 0.07;
const EXTRA_RAYS = 4;

fn first_look(p: vec2f) -> vec4f {
    let sight = sight_through(p);
    return vec4f(min(sight.light, vec3f(1000)), sqrt(dot(tone_mapped(sight.unlined), vec3f(1.0 / 3))));
}

fn rough_at(p: vec2f) -> vec4f {
    return textureLoad(rough, vec2i(clamp(p, vec2f(0), frame.size - 1)), 0);
}

fn pixel(p: vec2f) -> vec4f {
    let middle = rough_at(p);
    let around = vec4f(rough_at(p + vec2f(1, 0)).a, rough_at(p - vec2f(1, 0)).a, rough_at(p + vec2f(0, 1)).a, rough_at(p - vec2f(0, 1)).a);
    // A picture too large for one texture has no first look, and takes the four rays everywhere.
    let looked = all(vec2f(textureDimensions(rough)) == frame.size);
    // A steady slope is no edge.
    let rays = select(0, EXTRA_RAYS, !looked || any(abs(around.xz + around.yw - 2 * middle.a) > vec2f(EDGE_CONTRAST / 2)));
    // Weighting each ray by its darkness keeps a very bright one from filling the pixel.
    var sum = select(vec4f(0), vec4f(middle.rgb, 1) / (1 + length(middle.rgb)), looked);
    var offset = vec2f(0.375, 0.125);
    for (var i = 0; i < rays; i++) {
        let light = sight_through(p + offset).light;
        sum += vec4f(light, 1) / (1 + length(light));
        offset = vec2f(-offset.y, offset.x);
    }
    return developed(sum.rgb / sum.a, p);
}
