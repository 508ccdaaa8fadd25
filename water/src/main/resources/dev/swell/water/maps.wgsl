// The water's shape. Every place is in metres from the origin that the water was last updated for.
//
// A bit of water has a resting place. The waves lift it and shift it sideways from there, so the maps are looked up by
// resting place.
#include "coast.wgsl"

// The layers of `water_maps`.
const WATER_CASCADES = 4;
const WATER_SHIFTS = 0;   // one for each cascade: the shift along x, y and z as spline coefficients, and the foam
const WATER_SLOPES = 4;   // one for each cascade: the slopes along x and z, their squares' sum, and the squeeze
const WATER_DOME = 8;     // the sky
const WATER_WAKE_INDEX = 9;  // which fields of wakes reach each part of the sea, with 8 bits in each channel
const WATER_WAKES = 10;      // and on, the fields: the slopes along x and z, the height and the foam

const WATER_MISS = 1e9;
const WATER_WAKE_FIELDS = 29;
const WATER_INDEX_CELLS = 128;   // along its side. They grow with distance, so that it covers the whole sea
const WATER_INDEX_SCALE = 100.0; // metres from the focus within which half of them lie

// Maps a place to the coordinates of a repeating texture.
struct WaterTile {
    axis: vec2f,
    offset: vec2f,
    density: f32,  // tiles in a metre
    level: f32,    // the mip level of a map whose texels are a metre wide
    padding: vec2f,
}

// A square of water that holds the waves of a hull, or of drops. They have faded out before its edge.
struct WaterWakeField {
    middle: vec2f,
    offset: vec2f,   // the coordinates of that in its layer
    half_side: f32,
    density: f32,    // layers in a metre
    level: f32,
    layer: i32,
}

struct WaterWakes {
    middle: vec2f,  // of a box around all the fields, which is empty if there are none
    half_size: vec2f,
    focus: vec2f,   // the middle of the index
    plainest: u32,  // so many of the first fields are seen from near enough to need a spline
    padding: f32,
    fields: array<WaterWakeField, WATER_WAKE_FIELDS>,
}

// Colours are linear light. A white, matte surface that faces the sun gives back `sunlight`.
struct WaterSky {
    toward_sun: vec3f,  // or at night the moon, whose light `sunlight` then is
    cover: f32,       // the share that is cloud; negative for a cube map
    sunlight: vec3f,
    haze: f32,        // extinction in a metre
    zenith: vec3f,
    drift: f32,       // how far the clouds have gone, in tiles of noise
    horizon: vec3f,
    glow: vec3f,      // added around the sun
    toward_glow: vec3f,  // the sun, even far below the horizon
    cloudlight: vec3f,   // the sunlight high up, where it lasts longer
    toward_moon: vec3f,
    starlight: f32,      // from 0 to 1
    moonlight: vec3f,
    moon_face: vec3f,
    moon_phase: vec3f,   // the direction from which it is lit
}

const WATER_MOST_LAMPS = 32;

struct WaterLamp {
    position: vec3f,
    radius: f32,
    light: vec3f,  // as `sunlight`, at 1 m
    sunken: u32,   // 1 if it is under the water
    beam: vec4f,   // times (the way that the light goes, 1): 0 at the beam's edge, and 1 in its core
    halo: f32,     // times the usual glow around it
    halo_radius: f32,
}

struct WaterLighting {
    origin: vec2f,  // in the world
    lamp_count: u32,
    lamps_in_air: u32,  // they come first
    choppiness: f32,
    group_travel: vec2f,  // metres that a group of waves goes in a period
    lamps: array<WaterLamp, WATER_MOST_LAMPS>,
}

struct Water {
    cascades: array<WaterTile, WATER_CASCADES>,
    capillaries: WaterTile,
    gusts: WaterTile,
    lace: WaterTile,
    streaks: WaterTile,
    coast: WaterCoast,
    sky: WaterSky,
    deep: vec3f,         // the share of the daylight that deep water sends back up
    side: f32,           // texels along a side of a map
    absorption: vec3f,   // in a metre
    crest: f32,          // metres that the surface stays within, above and below its mean level
    wind: vec2f,         // metres a second
    depth: f32,          // of the level bed
    height: f32,         // the significant height
    roughness: f32,      // the mean square of the slopes that are finer than the maps
    capillary_slopes: f32,  // the part of that which is drawn, close to the eye
    shortest_slopes: f32,   // the mean square slope of the last cascade
    spilling: f32,       // the squeeze past which a crest is white
    streaking: f32,      // the share of the water that lines of old foam cover
    wind_speed: f32,
    gustiness: f32,      // how much rougher and smoother than their mean gusts make the water
    gale: f32,           // from 0 to 1: how much spray flies
    rain: f32,           // from 0 to 1, a downpour
    clock: f32,          // seconds, wrapped at WATER_CLOCK_PERIOD
    plain: u32,          // 1 at the lowest quality, where each lookup is dear
    wakes: WaterWakes,
    lighting: WaterLighting,
}

const WATER_CLOCK_PERIOD = 256.0;

fn water_uv(tile: WaterTile, place: vec2f) -> vec2f {
    return water_turned(tile, place) + tile.offset;
}

fn water_turned(tile: WaterTile, step: vec2f) -> vec2f {
    return vec2f(dot(step, tile.axis), dot(step, vec2f(-tile.axis.y, tile.axis.x)));
}

// The mip level of the maps whose texels are so many metres wide.
fn water_level(tile: WaterTile, blur: f32) -> f32 {
    return max(log2(blur + 1e-9) + tile.level, 0);
}

fn water_map(layer: i32, uv: vec2f, level: f32) -> vec4f {
    return textureSampleLevel(water_maps, water_sampler, uv, layer, level);
}

// A cubic B-spline from four bilinear samples (Sigg and Hadwiger, 2005). They close in to one by level 1.
fn water_spline(layer: i32, uv: vec2f, level: f32) -> vec4f {
    let t = fract(uv * water.side - 0.5);
    let last = t * t * t / 6;
    let second = 2.0 / 3 + t * t * (0.5 * t - 1);
    let low = second + (1 - t) * (1 - t) * (1 - t) / 6;
    let reach = saturate(1 - level) / water.side;
    let a = uv + reach * (second / low - 1 - t);
    let b = uv + reach * (last / (1 - low) + 1 - t);
    return mix(
        mix(water_map(layer, b, level), water_map(layer, vec2f(a.x, b.y), level), low.x),
        mix(water_map(layer, vec2f(b.x, a.y), level), water_map(layer, a, level), low.x),
        low.y);
}

fn water_cascade_shift(cascade: i32, rest: vec2f, blur: f32, exact: bool) -> vec3f {
    let tile = water.cascades[cascade];
    // Its longest waves are about an eighth of a tile.
    let shown = saturate(2 - 32 * blur * tile.density);
    if shown <= 0 {
        return vec3f(0);
    }
    let level = water_level(tile, blur);
    if exact && level < 1 {
        return shown * water_spline(WATER_SHIFTS + cascade, water_uv(tile, rest), level).xyz;
    }
    return shown * water_map(WATER_SHIFTS + cascade, water_uv(tile, rest), level).xyz;
}

// What drops, rain and hulls add at a place: the slopes along x and z, the height and the foam. They are looked up by
// where the water is now, so that a wake stays with its hull.
fn water_wake(place: vec2f, blur: f32, exact: bool) -> vec4f {
    return water_wake_with(place, blur, select(0u, WATER_WAKE_FIELDS, exact));
}

// The same with a spline for so many of the first fields, and one sample for each of the rest.
fn water_wake_with(place: vec2f, blur: f32, splines: u32) -> vec4f {
    var sum = vec4f(0);
    if any(abs(place - water.wakes.middle) >= water.wakes.half_size) {
        return sum;
    }
    let away = place - water.wakes.focus;
    let cell = vec2i((WATER_INDEX_CELLS / 2) * (1 + away / (abs(away) + WATER_INDEX_SCALE)));
    var left = pack4x8unorm(textureLoad(water_maps, min(cell, vec2i(WATER_INDEX_CELLS - 1)), WATER_WAKE_INDEX, 0));
    let scale = log2(blur + 1e-9);
    for (; left != 0; left &= left - 1) {
        let index = firstTrailingBit(left);
        let field = water.wakes.fields[index];
        let within = place - field.middle;
        if all(abs(within) < vec2f(field.half_side)) {
            let uv = within * field.density + field.offset;
            let level = max(scale + field.level, 0);
            if index < splines && level < 1 {
                sum += water_spline(field.layer, uv, level);
            } else {
                sum += water_map(field.layer, uv, level);
            }
        }
    }
    return sum;
}

fn water_shift_with(rest: vec2f, blur: f32, exact: bool) -> vec3f {
    // Only the coarsest maps need a spline to be within a centimetre or two.
    let coarse = exact || water.plain != 0;
    let shore = water_shore(rest, blur);
    var shift = shore.gains.x * water_cascade_shift(0, rest, blur, coarse) + shore.gains.y * water_cascade_shift(1, rest, blur, coarse)
        + shore.gains.z * water_cascade_shift(2, rest, blur, exact);
    if exact {
        shift += shore.gains.z * water_cascade_shift(3, rest, blur, true);
    }
    shift.y = max(shift.y + shore.level + water_wake(rest + shift.xz, blur, exact).z * saturate(-2 * shore.bed), shore.floor);
    return shift;
}

// How far the water with a resting place has moved, without the waves that are finer than `blur` metres.
fn water_shift(rest: vec2f, blur: f32) -> vec3f {
    return water_shift_with(rest, blur, true);
}

// The height of the surface over a place.
fn water_height(place: vec2f) -> f32 {
    var shift = vec3f(0);
    for (var i = 0; i < 4; i++) {
        shift = water_shift(place - shift.xz, 0);
    }
    if water_has_coast() {
        let past = length(water_off_map(place));
        return max(shift.y, min(water_bed(place) + past, 0) - past);
    }
    return shift.y;
}

struct WaterHit {
    shift: vec2f,  // the point that was met, less its resting place
    range: f32,    // WATER_MISS if nothing was
    side: f32,     // 1 if the ray starts above the water, and -1 if below
}

// Where a unit ray first meets the surface. `spread` is the angle of a pixel, in radians.
fn water_trace(start: vec3f, ray: vec3f, spread: f32) -> WaterHit {
    var side = select(-1.0, 1.0, start.y > 0);
    if abs(start.y) < water.crest {
        side = select(-1.0, 1.0, start.y > water_height(start.xz));
    }
    return water_trace_between(start, ray, spread, side, 0, WATER_MISS);
}

// The same for a ray whose side is known, and that meets the surface between two ranges if it meets it at all.
fn water_trace_between(start: vec3f, ray: vec3f, spread: f32, side: f32, nearest: f32, farthest: f32) -> WaterHit {
    const STEPS = 96;
    const REFINEMENTS = 3;
    const STEEPEST = 0.45;     // a slope that waves seldom pass
    const LEAST_STEP = 0.012;  // as a share of the range
    let above = side * start.y;
    let fall = -side * ray.y;
    // Past this range a crest is lower than a pixel, and the sea is a plane.
    let flat = water.crest / spread;
    let level = select(WATER_MISS, above / max(fall, 1e-7), fall > 1e-7 && above > 0);
    var range = max(nearest, max(above - water.crest, 0) / max(fall, 1e-7));
    let end = min(flat, select(WATER_MISS, (water.crest - above) / max(-fall, 1e-7), fall < 0));
    let closing = STEEPEST * length(ray.xz) + max(fall, 0);

    // The last range and gap on this side of the surface, and on the other. With both, false position closes in.
    var before = vec2f(range, 0);
    var beyond = vec2f(0);
    var shift = vec3f(0);
    var refinements = 0;
    for (var i = 0; i < STEPS && refinements <= REFINEMENTS && range < end; i++) {
        let point = start + range * ray;
        // The search for the resting place goes on from step to step. The first two steps only start it.
        shift = water_shift_with(point.xz - shift.xz, 2 * spread * range, false);
        let gap = side * (point.y - shift.y);
        if i < 2 {
            continue;
        }
        if gap >= 0 {
            before = vec2f(range, gap);
        } else {
            beyond = vec2f(range, gap);
        }
        if beyond.y < 0 {
            range = mix(before.x, beyond.x, before.y / (before.y - beyond.y));
            refinements++;
        } else if range > farthest {
            return WaterHit(shift.xz, range, side);
        } else {
            // Steps lengthen, so that even a grazing ray lands.
            range += gap / closing + LEAST_STEP * (range + 0.2) * (1 + 0.06 * f32(i));
        }
    }
    if beyond.y < 0 {
        return WaterHit(shift.xz, range, side);
    }
    // A falling ray from under the mean level has no plane to meet, and yet sees water.
    return WaterHit(vec2f(0), select(WATER_MISS, max(range, select(0, level, above > 0)), fall > 1e-7), side);
}
