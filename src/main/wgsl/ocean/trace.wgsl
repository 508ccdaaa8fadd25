// Where a ray meets the water.
#include <shapes>
#include <waves>

const SHAPE_OCTAVES = 5;
const CREST_HEIGHT = 0.5;  // metres; no wave is higher
const MAX_RANGE = 100.0;   // metres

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

fn trough_along(octave: Octave, line: vec4f, range: f32) -> f32 {
    return abs(signed_noise(line.xy + range * line.zw, octave.origin, HASH).x);
}

// How high the ray is above the water, at a range.
fn clearance(path: Path, range: f32) -> f32 {
    return path.height + range * path.climb - CREST_HEIGHT
        + trough_along(scene.shape[0], path.lines[0], range) / 2
        + trough_along(scene.shape[1], path.lines[1], range) / 4
        + trough_along(scene.shape[2], path.lines[2], range) / 8
        + trough_along(scene.shape[3], path.lines[3], range) / 16
        + trough_along(scene.shape[4], path.lines[4], range) / 32;
}

// The original's march stops a little short of the water, at a point that depends on each step
// before. Reflections magnify that offset, so its picture needs its very steps.
fn classic_march(path: Path) -> f32 {
    const MAX_STEPS = 100;
    const TOUCHING = 0.01;    // metres above the water at which it stops
    const NEAR_ENOUGH = 0.1;  // and at which running out of steps still counts as a hit
    var range = 0.0;
    var gap = 1.0;
    for (var steps = 0; steps < MAX_STEPS && gap >= TOUCHING && range <= MAX_RANGE; steps++) {
        gap = clearance(path, range);
        range += gap;
    }
    return select(range, MISS, gap > NEAR_ENOUGH || range <= 0);
}

// Finds the surface itself, by stepping until just under it and interpolating back. That point does
// not depend on the way there, which allows three shortcuts: start at the height of the crests, stop
// at what hides the water, and step as far as the rate of closing on the water suggests.
fn find_surface(path: Path, hidden_from: f32) -> f32 {
    const MAX_STEPS = 2000;
    const AIM = 0.001;      // metres under the water; aiming at the surface would never cross it
    const TOO_DEEP = 0.002; // a step that lands deeper is taken back
    const STEEP = 0.33;     // metres the water may rise in a metre; a gentler guess skips crests
    let end = select(MAX_RANGE, min(hidden_from, MAX_RANGE), FAST);
    var range = select(0, max(path.height - CREST_HEIGHT, 0) / max(-path.climb, 1e-4), FAST);
    var gap = 0.0;
    var stride = 0.0;
    for (var steps = 0; steps < MAX_STEPS && range <= end; steps++) {
        let last_gap = gap;
        gap = clearance(path, range);
        let closing = select((last_gap - gap) / stride, STEEP - path.climb, steps == 0);
        if gap < 0 && (gap > -TOO_DEEP || !FAST) {
            return range + max(gap / max(closing, 1e-3), -abs(stride));
        }
        let wanted = range + (gap + AIM) / select(1, clamp(closing, STEEP, 1.5), FAST);
        // A step past the end could hide water just before it, so the end itself is tried first.
        let next = select(wanted, min(wanted, end), range < end);
        stride = next - range;
        range = next;
    }
    return MISS;
}

// The range of the water, or MISS.
fn trace_water(start: vec3f, ray: vec3f, hidden_from: f32) -> f32 {
    if NOISE == NOISE_CLASSIC {
        return classic_march(path_of(start, ray));
    }
    return find_surface(path_of(start, ray), hidden_from);
}
