// Where a ray meets the waves, and which way they face there. Java's Waves gives the same heights.
#include <shapes>
#include <waves>

const SHAPE_OCTAVES = 4;    // those that rays are traced against and that things float on
const WAVE_OCTAVES = 11;    // those that bend the light
const ROUNDING = 0.02;      // takes the edge off a crest
const MEAN_TROUGH = 0.44;
const FLAT_RANGE = vec2f(120, 400);  // metres between which the shape gives way to a plane
const MAX_STEPS = 40;
const LEAST_STEP = 0.012;   // as a share of the range

struct Waves {
    octaves: array<Octave, WAVE_OCTAVES>,
    heights: array<vec4f, WAVE_OCTAVES>,  // x: metres from an octave's crest to its deepest trough
    crest: f32,      // metres; no wave is higher
    steepness: f32,  // a slope that the shape seldom passes
    state: f32,      // 0 calm, 1 storm
}
#data waves: Waves

fn shape_octave(index: i32, point: vec3f) -> f32 {
    let noise = octave_noise(waves.octaves[index], point, HASH_STABLE).x;
    return waves.heights[index].x * (MEAN_TROUGH - sqrt(noise * noise + ROUNDING));
}

fn surface_height(point: vec3f) -> f32 {
    return shape_octave(0, point) + shape_octave(1, point) + shape_octave(2, point) + shape_octave(3, point);
}

// The range of the water from a start above every crest, or MISS.
fn trace_surface(start: vec3f, ray: vec3f) -> f32 {
    if ray.y > -1e-5 {
        return MISS;
    }
    let level = start.y / -ray.y;
    let relief = 1 - smoothstep(FLAT_RANGE.x, FLAT_RANGE.y, level);
    if relief <= 0 {
        return level;
    }
    let closing = relief * waves.steepness * length(ray.xz) - ray.y;
    // The last ranges and gaps above the water and below it. Once both are known, false position closes in.
    var above = vec2f(0);
    var below = vec2f(0);
    var range = max(start.y - relief * waves.crest, 0) / -ray.y;
    var refinements = 0;
    for (var i = 0; i < MAX_STEPS && refinements < 3; i++) {
        let point = start + range * ray;
        let gap = point.y - relief * surface_height(point);
        if gap >= 0 {
            above = vec2f(range, gap);
        } else {
            below = vec2f(range, gap);
        }
        if below.y < 0 {
            range = mix(above.x, below.x, above.y / (above.y - below.y));
            refinements++;
        } else {
            // Steps lengthen, so that even a grazing ray lands.
            range += gap / closing + LEAST_STEP * range * (1 + 0.1 * f32(i));
        }
    }
    return range;
}

struct Facet {
    slope: vec2f,    // along x and z
    broad: vec2f,    // the same without the finest waves
    roughness: f32,  // the mean square of the slopes too fine for this pixel
    crests: f32,     // from 0 to 1: how many of the larger waves crest here together
    grain: f32,      // about 0: a pattern as fine as this pixel can show
    lace: f32,       // about 0.5: a fine pattern that drifts with the water
}

// `along` and `across` are the sides of a pixel's footprint. An octave fades into roughness before
// it is as fine as that, which is why the distance does not shimmer.
fn facet_at(point: vec3f, along: vec3f, across: vec3f) -> Facet {
    var facet = Facet(vec2f(0), vec2f(0), 0, 0, 0, 0.5);
    for (var i = 0; i < WAVE_OCTAVES; i++) {
        let octave = waves.octaves[i];
        let height = waves.heights[i];
        let to_cells = mat2x3f(octave.u.xyz, octave.v.xyz);
        let cells = length(abs(along * to_cells) + abs(across * to_cells));
        let shown = saturate(1.4 - 1.6 * cells);
        let steepness = height.x * octave.scale;
        facet.roughness += 0.5 * steepness * steepness * (1 - shown * shown);
        if shown > 0 {
            let noise = octave_noise(octave, point, HASH_STABLE);
            // A crest is no sharper than a pixel.
            let trough = sqrt(noise.x * noise.x + ROUNDING + cells * cells);
            let slope = shown * height.x * noise.x / trough * (to_cells * noise.yz).xz;
            facet.slope -= slope;
            facet.broad -= slope * 0.85 / (1 + 12 * cells + 0.1 * octave.scale);
            let cresting = shown * (MEAN_TROUGH - abs(noise.x));
            facet.grain += noise.x * shown * saturate(5 * cells);
            facet.crests += height.y * cresting;
            facet.lace += height.z * cresting;
        }
    }
    return facet;
}
