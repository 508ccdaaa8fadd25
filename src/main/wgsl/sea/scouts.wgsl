// Where each pixel's ray meets the water. Scouts trace a coarse grid of rays first. A pixel among scouts that agree
// takes its hit from theirs, and only one near the outline of a wave traces its own ray, between their ranges.
#include <camera>
#include <water>

const LENS = 0.3;        // metres from the eye at which rays start, so that a waterline can cross the picture
const SWASH_EDGE = 0.12; // metres of water
const AGREEMENT = 2.2;   // scouts are on one slope if their ranges differ by at most so many times as much as on a plane

// The world's origin is on the mean water level under the boat, so that numbers stay small on any voyage.
#data camera: Camera

struct Scouting {
    small_image: vec2f,   // the texels of each of the solids' images in the water
    image_shrink: vec2f,  // how many times as many the direct image has
    wash_size: vec2f,     // the texels of each part of `washes`
    spacing: f32,         // pixels between scouts
    close_spacing: f32,   // and between the close ones of a coast
    image_step: f32,      // how many times as coarse again those images are: 1 but in a poster
    side: f32,            // 1 if the lens is surely above the water, -1 if surely below, and otherwise 0
}
#data scouting: Scouting

// The angle that a pixel spans, in radians.
fn pixel_angle() -> f32 {
    return 1 / (camera.zoom * frame.size.y);
}

fn scout_ray(texel: vec2f) -> vec3f {
    return camera_ray(camera, (texel - 0.5) * scouting.spacing);
}

// Blends a texture that has a texel for each scout.
fn between_scouts(grid: texture_2d<f32>, p: vec2f) -> vec4f {
    return textureSampleLevel(grid, clamp_sampler, (p / scouting.spacing + 0.5) / vec2f(textureDimensions(grid)), 0);
}

// How far each part of the lens is above the water. The pass is left out when the side is sure.
#texture clearances: rgba16float size 1, 1
#pass wet_lens -> clearances

fn wet_lens(texel: vec2f) -> vec4f {
    let start = camera.eye + LENS * scout_ray(texel);
    return vec4f(start.y - water_height(start.xz));
}

fn clearance_at(p: vec2f) -> f32 {
    if scouting.side != 0 {
        return scouting.side;
    }
    return between_scouts(clearances, p).x;
}

// A hit's shift, and its nearness, which is negative from below. That needs more digits than 16 bits have, so the last
// number is what rounding took from it. OpenGL cannot draw into 32-bit floats.
#texture scouts: rgba16float size 1, 1
#pass scout -> scouts

const NEARNESS_UNIT = 64.0;    // metres, at which the nearness is 1
const LEAST_NEARNESS = 0.0001; // a miss
const ROUNDING_GAIN = 512.0;

fn scout(texel: vec2f) -> vec4f {
    let ray = scout_ray(texel);
    let side = select(-1.0, 1.0, clearance_at((texel - 0.5) * scouting.spacing) > 0);
    return packed_hit(water_trace_between(camera.eye + LENS * ray, ray, pixel_angle(), side, 0, WATER_MISS));
}

fn packed_hit(hit: WaterHit) -> vec4f {
    let nearness = hit.side * clamp(NEARNESS_UNIT / max(hit.range, 0.002), LEAST_NEARNESS, 32000);
    let rounded = bitcast<f32>(bitcast<u32>(nearness) & 0xffffe000u);
    return vec4f(hit.shift, rounded, ROUNDING_GAIN * (nearness - rounded));
}

fn range_of(nearness: f32) -> f32 {
    return select(NEARNESS_UNIT / nearness, WATER_MISS, nearness < 1.01 * LEAST_NEARNESS);
}

struct Scouted {
    hit: WaterHit,   // blended from the four scouts around
    agreed: bool,
    nearest: f32,    // the ranges between which the true hit lies
    farthest: f32,
}

fn scouted(p: vec2f, ray: vec3f, side: f32) -> Scouted {
    return scouted_in(scouts, scouting.spacing, p, ray, side);
}

fn scouted_in(grid: texture_2d<f32>, spacing: f32, p: vec2f, ray: vec3f, side: f32) -> Scouted {
    let at = p / spacing;
    let corner = vec2i(at);
    let four = mat4x4f(textureLoad(grid, corner, 0), textureLoad(grid, corner + vec2i(1, 0), 0),
        textureLoad(grid, corner + vec2i(0, 1), 0), textureLoad(grid, corner + 1, 0));
    let parts = transpose(four);
    let nearness = side * (parts[2] + parts[3] / ROUNDING_GAIN);
    let most = max(max(nearness.x, nearness.y), max(nearness.z, nearness.w));
    let least = min(min(nearness.x, nearness.y), min(nearness.z, nearness.w));
    // On a plane it is the nearness that changes evenly across the picture.
    let t = fract(at);
    let weights = vec4f((1 - t.x) * (1 - t.y), t.x * (1 - t.y), (1 - t.x) * t.y, t.x * t.y) * abs(nearness);
    let blend = dot(weights, vec4f(1));
    let hit = WaterHit((four * weights).xy / blend, range_of(blend), side);
    if least < 0 {
        return Scouted(hit, false, 0, WATER_MISS);
    }
    let agreed = most <= least * (1.04 + AGREEMENT * spacing * pixel_angle() / (abs(ray.y) + 1e-3));
    return Scouted(hit, agreed, 0.97 * range_of(most), 1.03 * range_of(least));
}

fn exact_hit(p: vec2f, ray: vec3f, side: f32) -> WaterHit {
    let found = scouted(p, ray, side);
    // The swash's edge is an outline too, though it is too low for the scouts to disagree over.
    let point = camera.eye + (LENS + min(found.hit.range, 1e6)) * ray;
    if found.agreed && !(WATER_COAST && abs(point.y - water_bed(point.xz)) < SWASH_EDGE) {
        return found.hit;
    }
    return water_trace_between(camera.eye + LENS * ray, ray, pixel_angle(), side, found.nearest, found.farthest);
}

// Surf is dear to trace, and to compile. So at a coast the scouts are far apart, a closer grid of them traces the outlines,
// and a pixel traces nothing.
#texture close_scouts: rgba16float size 1, 1
#pass scout_closely -> close_scouts

fn scout_closely(texel: vec2f) -> vec4f {
    if !WATER_COAST {
        return vec4f(0);
    }
    let p = min((texel - 0.5) * scouting.close_spacing, frame.size);
    return packed_hit(exact_hit(p, camera_ray(camera, p), select(-1.0, 1.0, clearance_at(p) > 0)));
}

fn pixel_hit(p: vec2f, ray: vec3f, side: f32) -> WaterHit {
    if !WATER_COAST {
        return exact_hit(p, ray, side);
    }
    let found = scouted_in(close_scouts, scouting.close_spacing, p, ray, side);
    if found.agreed {
        return found.hit;
    }
    // The surface passes through the lens between scouts that are on two sides of it.
    let nearest = textureLoad(close_scouts, vec2i(p / scouting.close_spacing + 0.49), 0);
    return WaterHit(nearest.xy, select(0, range_of(abs(nearest.z + nearest.w / ROUNDING_GAIN)), side * nearest.z > 0), side);
}

// The spray in front of each scout's hit.
#texture sprays: rgba16float size 1, 1
#pass spray -> sprays

fn spray(texel: vec2f) -> vec4f {
    let ray = scout_ray(texel);
    return water_spray_veil(camera.eye + LENS * ray, ray, range_of(abs(textureLoad(scouts, vec2i(texel), 0).z)));
}
