// Rain on a pool: a height field that obeys the wave equation.
// Controls: drag to stir the water
#include <color>
#include <fresnel>
#include <random>

#param rain: f32 = 7 in 0..30         // Drops a second
#param damping: f32 = 0.4 in 0..5      // How fast waves die away, for each second

// Red is the height and green is how fast it rises. A pass that reads its own target sees the step before.
#texture water: rgba16float size 480, 270
#pass ripple -> water

const DROP_RADIUS = 7.0;   // cells
const TILE = 22.5;         // cells
const DEPTH = 42.0;        // how far a unit of slope moves the floor, in cells
const SUN = vec3f(-0.32, -0.42, 0.85);

fn grid() -> vec2f {
    return vec2f(textureDimensions(water));
}

// The grid covers the picture, with square cells.
fn to_cells(p: vec2f) -> vec2f {
    let scale = grid() / frame.size;
    return (p - frame.size / 2) * min(scale.x, scale.y) + grid() / 2;
}

// Clamping at the edges makes them walls.
fn height(at: vec2f) -> f32 {
    return textureSampleLevel(water, clamp_sampler, at / grid(), 0).r;
}

// How far the ring of points at a distance stands above its centre.
fn hollow(at: vec2f, reach: f32) -> f32 {
    let step = vec2f(reach, 0);
    return (height(at + step) + height(at - step) + height(at + step.yx) + height(at - step.yx)) / 4 - height(at);
}

// A dent with a raised rim, so that a drop adds no water.
fn dent(at: vec2f, centre: vec2f) -> f32 {
    let r = distance(at, centre) / DROP_RADIUS;
    return (r * r - 1) * exp(-r * r);
}

fn ripple(at: vec2f) -> vec4f {
    var cell = textureLoad(water, vec2i(at), 0).rg;
    cell.g = (cell.g + 1.6 * hollow(at, 1)) * (1 - 2 * params.damping * frame.delta);
    cell.r += cell.g;

    let luck = random(vec2u(frame.index));
    if luck.x < params.rain * frame.delta {
        cell.r += (3 + 4 * luck.w) * dent(at, luck.yz * grid());
    }
    if (frame.buttons & 1) != 0 {
        cell.r += 0.8 * dent(at, to_cells(frame.pointer));
    }
    return vec4f(cell, 0, 0);
}

fn tiles(at: vec2f) -> vec3f {
    let shade = random(vec2u(vec2i(floor(at / TILE)))).x;
    let edge = abs(fract(at / TILE) - 0.5);
    let glaze = mix(vec3f(0.02, 0.25, 0.45), vec3f(0.06, 0.46, 0.58), shade);
    return mix(glaze, vec3f(0.3, 0.6, 0.66), smoothstep(0.44, 0.48, max(edge.x, edge.y)));
}

fn pixel(p: vec2f) -> vec4f {
    let at = to_cells(p);
    let step = vec2f(1, 0);
    let slope = vec2f(height(at + step) - height(at - step), height(at + step.yx) - height(at - step.yx)) / 2;
    let normal = normalize(vec3f(-slope, 1));
    let bed = at + DEPTH * slope * 0.5;

    // A crest is a lens: it gathers sunlight on the floor beneath it.
    let focus = 1 / max(1 + 16 * hollow(bed + 14 * SUN.xy, 2), 0.3);
    let daylight = 1.1 - 0.75 * distance(p / frame.size, vec2f(0.3, 0.2));
    var light = tiles(bed) * daylight * (0.3 + 0.7 * focus);

    let mirrored = reflect(vec3f(0, 0, -1), normal);
    let sky = vec3f(3, 4, 5) + 160 * pow(max(dot(mirrored, normalize(SUN)), 0), 50);
    light += sky * fresnel(normal, vec3f(0, 0, 1), 0.02) * 0.3;
    return vec4f(to_srgb(light), 1);
}
