// Where a ray meets the water.
#include <shapes>
#include <waves>
#include "foam.wgsl"
#include "lattice.wgsl"

const SHAPE_OCTAVES = 5;
const CREST_HEIGHT = 0.5;  // metres; no wave is higher
const MAX_RANGE = 100.0;   // metres
const MAX_STEPS = 2000;
const SETTLED = 0.004;     // metres along a ray; a correction this small needs no other

// A ray as the waves see it. In each octave's lattice it is a line, which makes a step along it cheap.
struct Path {
    height: f32,
    climb: f32,                          // metres up in a metre along
    lines: array<vec4f, SHAPE_OCTAVES>,  // the start, and the cells crossed in a metre
}

// The octaves are written out here and below. wgpu guards each loop against running for ever, which
// keeps compilers from unrolling it, and an array that a loop indexes then leaves the registers.
fn path_of(start: vec3f, ray: vec3f) -> Path {
    return Path(start.y, ray.y, array(
        line_in(scene.shape[0], start, ray),
        line_in(scene.shape[1], start, ray),
        line_in(scene.shape[2], start, ray),
        line_in(scene.shape[3], start, ray),
        line_in(scene.shape[4], start, ray),
    ));
}

fn line_in(octave: Octave, start: vec3f, ray: vec3f) -> vec4f {
    return vec4f(octave_place(octave, start), dot(octave.u.xyz, ray), dot(octave.v.xyz, ray));
}

fn trough_along(octave: i32, line: vec4f, range: f32) -> f32 {
    let at = line.xy + range * line.zw;
    if NOISE == NOISE_CLASSIC {
        return abs(lattice_noise(scene.patches[octave], at));
    }
    return abs(signed_noise(at, scene.shape[octave].origin, HASH).x);
}

struct Sample {
    gap: f32,   // how high the ray is above the water
    foam: f32,  // the foam's first octaves are the shape's, and this is their share of its sum
}

fn sample_at(path: Path, range: f32) -> Sample {
    let long = vec4f(
        trough_along(0, path.lines[0], range), trough_along(1, path.lines[1], range),
        trough_along(2, path.lines[2], range), trough_along(3, path.lines[3], range),
    );
    let short = trough_along(4, path.lines[4], range);
    return Sample(
        path.height + range * path.climb - CREST_HEIGHT + long.x / 2 + long.y / 4 + long.z / 8 + long.w / 16 + short / 32,
        dot(long, vec4f(foam_weight(0), foam_weight(1), foam_weight(2), foam_weight(3))) + short * foam_weight(4),
    );
}

// The original's march stops a little short of the water, at a point that depends on each step
// before. Reflections magnify that offset, so its picture needs its very steps.
fn classic_march(path: Path) -> f32 {
    const CLASSIC_STEPS = 100;
    const TOUCHING = 0.01;    // metres above the water at which it stops
    const NEAR_ENOUGH = 0.1;  // and at which running out of steps still counts as a hit
    var range = 0.0;
    var gap = 1.0;
    for (var steps = 0; steps < CLASSIC_STEPS && gap >= TOUCHING && range <= MAX_RANGE; steps++) {
        gap = sample_at(path, range).gap;
        range += gap;
    }
    return select(range, MISS, gap > NEAR_ENOUGH || range <= 0);
}

// Finds the surface itself, by stepping until just under it and interpolating back.
fn plain_march(path: Path) -> f32 {
    const AIM = 0.001;  // metres under the water; aiming at the surface would never cross it
    var range = 0.0;
    var last_gap = 0.0;
    for (var steps = 0; steps < MAX_STEPS && range <= MAX_RANGE; steps++) {
        let gap = sample_at(path, range).gap;
        if gap < 0 {
            return range + (last_gap + AIM) * gap / (last_gap - gap);
        }
        range += gap + AIM;
        last_gap = gap;
    }
    return MISS;
}

// How far a search along a ray got.
struct Found {
    range: f32,    // of the water, or MISS; or, if `closing` is 0, one before which there is none
    closing: f32,  // the metres by which the ray nears the water there, in a metre along
    foam: f32,     // as in its last sample
}

// Finds the same point in fewer steps. It starts where the water can first be, stops at what hides it, and steps
// to where its last two samples foretell the water. Once under the water, it closes in from both sides.
fn search(path: Path, clear_until: f32, hidden_from: f32, max_steps: i32) -> Found {
    const STEEP = 0.33;       // metres the water may rise in a metre; a gentler guess skips crests
    const SHORT_STEP = 0.1;   // metres; too short to skip a crest that could be seen
    let end = min(hidden_from, MAX_RANGE);
    var range = max(clear_until, max(path.height - CREST_HEIGHT, 0) / max(-path.climb, 1e-4));
    // Places on the ray, as a range and the gap there.
    var last = vec2f(0);
    var above = vec2f(0, path.height);
    var below = vec2f(0);
    for (var steps = 0; range <= end; steps++) {
        if steps == max_steps {
            return Found(above.x, 0, 0);
        }
        let sample = sample_at(path, range);
        let gap = sample.gap;
        let closing = select((last.y - gap) / (range - last.x), STEEP - path.climb, steps == 0);
        if steps > 0 && abs(gap) <= SETTLED * min(closing, 0.5) {
            return Found(range + gap / max(closing, 1e-6), max(closing, 1e-6), sample.foam);
        }
        last = vec2f(range, gap);
        above = select(above, last, gap >= 0);
        below = select(below, last, gap < 0);
        if below.y < 0 {
            range = mix(above.x, below.x, above.y / (above.y - below.y));
            if abs(range - last.x) < SETTLED / 10 {
                return Found(range, (above.y - below.y) / (below.x - above.x), sample.foam);
            }
        } else {
            let wanted = range + clamp(gap / clamp(closing, 1e-6, 1.5), SETTLED / 10, max(gap / STEEP, SHORT_STEP));
            // A step past the end could hide water just before it, so the end itself is tried first.
            range = select(wanted, min(wanted, end), range < end);
        }
    }
    return Found(MISS, 0, 0);
}

// The range of the water, or MISS.
fn trace_water(start: vec3f, ray: vec3f, hidden_from: f32) -> f32 {
    let path = path_of(start, ray);
    if NOISE == NOISE_CLASSIC {
        return classic_march(path);
    }
    if FAST {
        return search(path, 0, hidden_from, MAX_STEPS).range;
    }
    return plain_march(path);
}
