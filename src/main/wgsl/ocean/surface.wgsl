// Where a ray meets the water, and which way the water faces there.
#include <shapes>
#include <waves>

const SHAPE_OCTAVES = 5;
const DETAIL_OCTAVES = 8;
const CREST_HEIGHT = 0.5;   // metres; no wave is higher
const MAX_STEPS = 100;
const MAX_RANGE = 100.0;    // metres
const TOUCHING = 0.01;      // metres above the water at which a march stops
const NEAR_ENOUGH = 0.1;    // and at which one that ran out still counts as a hit
// A normal is taken across this share of the distance from the box, which blurs far waves.
const NORMAL_SPAN = 0.01;

fn clearance(point: vec3f) -> f32 {
    let troughs = octave_trough(scene.shape[0], point, HASH) / 2
        + octave_trough(scene.shape[1], point, HASH) / 4
        + octave_trough(scene.shape[2], point, HASH) / 8
        + octave_trough(scene.shape[3], point, HASH) / 16
        + octave_trough(scene.shape[4], point, HASH) / 32;
    return point.y - CREST_HEIGHT + troughs;
}

// The range of the water, or MISS. Water beyond `limit` is hidden and need not be found.
fn trace_surface(start: vec3f, ray: vec3f, limit: f32) -> f32 {
    var range = 0.0;
    var gap = 1.0;
    for (var steps = 0; steps < MAX_STEPS && gap >= TOUCHING && range <= MAX_RANGE; steps++) {
        gap = clearance(start + range * ray);
        range += gap;
    }
    return select(range, MISS, gap > NEAR_ENOUGH || range <= 0);
}

// How much an octave's trough deepens across 2 * span metres along each axis.
fn trough_change(octave: Octave, point: vec3f, span: f32) -> vec3f {
    let along = vec2f(span, 0);
    return vec3f(
        octave_trough(octave, point + along.xyy, HASH) - octave_trough(octave, point - along.xyy, HASH),
        octave_trough(octave, point + along.yxy, HASH) - octave_trough(octave, point - along.yxy, HASH),
        octave_trough(octave, point + along.yyx, HASH) - octave_trough(octave, point - along.yyx, HASH),
    );
}

fn surface_normal(point: vec3f) -> vec3f {
    let span = NORMAL_SPAN * length(point);
    var change = vec3f(0, 2 * span, 0);
    var weight = 0.5;
    for (var i = 0; i < DETAIL_OCTAVES; i++) {
        change += weight * trough_change(scene.detail[i], point, span);
        weight /= 2;
    }
    return normalize(change);
}
