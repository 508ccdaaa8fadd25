// A ring of any age, written as a weighted sum of a few fixed shapes.
//
// A ring whose front has the radius R is the imaginary part of exp(-i f R) * exp(i f r) * envelope(r - R). The
// first factor is a plain number, and the second does not depend on R. Only the smooth envelope is left to be
// interpolated, and each term of that interpolation is a layer: a weight that depends on R, times a shape that
// depends on r.
//   The far level has a layer for each of many radii, and a ring is a cubic spline of the nearest four.
//   The near level has a layer for each of a few distances from the centre, and a polynomial through them.
#include "../ring.wgsl"

const FAR = 0u;
const NEAR = 1u;
const FADE_CELLS = 8.0;  // far cells over which a far shape ends

// A grid of sources, and its convolution. Node (1, 1) is the picture's top left corner.
struct Level {
    nodes: vec2u,
    period: vec2u,      // the transforms' lengths: the nodes, and enough zeros that no ring wraps around
    cell: f32,          // picture heights between nodes
    radius: f32,        // at which its shapes end
    layers: u32,
    batches: u32,       // the layers are shared among this many workgroups for each block of columns
    samples: u32,       // of each layer's spectrum
    first_source: u32,  // where its part of each buffer begins
    first_sample: u32,
    first_row: u32,
    first_column: u32,
    first_result: u32,
    first_group: vec4u, // and its workgroups, in the passes over samples, rows, columns and results
}

struct Convolution {
    levels: array<Level, 2>,
    spacing: f32,      // between the radii of the far layers
    reach: f32,        // how far from its front a ring still has height
    core_radius: f32,  // within this, the push of a ring is summed for each pixel
    core_step: u32,    // pixels along the side of a core texel; 1 in all but huge pictures
    core_size: vec2u,
}
#data fft: Convolution

// One pass serves both levels. Returns the level that a workgroup belongs to, and its number there.
fn level_of(group: u32, stage: u32) -> vec2u {
    let level = u32(group >= fft.levels[NEAR].first_group[stage]);
    return vec2u(level, group - fft.levels[level].first_group[stage]);
}

// The cubic B-spline's weights for the four nodes around a place that is `t` past the second.
fn spline(t: f32) -> vec4f {
    let ends = vec2f(1 - t, t);
    let cubes = ends * ends * ends;
    return vec4f(cubes.x, 3 * cubes.yx - 6 * ends.yx * ends.yx + 4, cubes.y) / 6;
}

fn far_layer_radius(layer: u32) -> f32 {
    return (f32(layer) - 1) * fft.spacing;
}

// A spline blurs what it interpolates, so this is the envelope sharpened by as much, to the fourth order.
fn far_shape(layer: u32, range: f32) -> f32 {
    let blur = fft.spacing * fft.spacing / 3;
    let variance = 0.5 / params.sharpness - blur;
    let ahead = range - far_layer_radius(layer);
    let square = ahead * ahead / variance;
    let hermite = square * (square - 6) + 3;
    let sharpened = exp(-square / 2) * (1 + blur * blur / (80 * variance * variance) * hermite)
        * sqrt(1 + blur / variance);
    let far = fft.levels[FAR];
    return sharpened * rise(range / fft.levels[NEAR].radius) * rise((far.radius - range) / (FADE_CELLS * far.cell));
}

// Chebyshev's nodes, over the part of the near level's radius that its window leaves of any account.
fn near_layer_range(layer: u32) -> f32 {
    let near = fft.levels[NEAR];
    return 0.4 * near.radius * (1 - cos(radians(180) * (f32(layer) + 0.5) / f32(near.layers)));
}

// Lagrange's polynomial for a layer's node.
fn near_shape(layer: u32, range: f32) -> f32 {
    var shape = 1 - rise(range / fft.levels[NEAR].radius);
    for (var other = 0u; other < fft.levels[NEAR].layers; other++) {
        if other != layer {
            shape *= (range - near_layer_range(other)) / (near_layer_range(layer) - near_layer_range(other));
        }
    }
    return shape;
}

// The share of a ring's push that the grids carry. It is odd in the range, so that its product with the direction
// is smooth through the centre.
fn outside_core(range: f32) -> f32 {
    let x = min(range / fft.core_radius, 1);
    return x * (15 + x * x * (3 * x * x - 10)) / 8;
}
