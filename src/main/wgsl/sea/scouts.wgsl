// Where each pixel's ray meets the water. Scouts trace a coarse grid of rays first. A pixel among scouts that agree
// takes its hit from theirs, and only one near the outline of a wave traces its own ray, between their ranges.
#include <camera>
#include <water>

const LENS = 0.3;        // metres from the eye at which rays start, so that a waterline can cross the picture
const AGREEMENT = 2.2;   // scouts are on one slope if their ranges differ by at most so many times as much as on a plane

// The world's origin is on the mean water level under the boat, so that numbers stay small on any voyage.
#data camera: Camera

struct Scouting {
    grid: vec2u,   // scouts in a row, and rows
    spacing: f32,  // pixels between scouts
    side: f32,     // 1 if the lens is surely above the water, -1 if surely below, and otherwise 0
}
// There is one. As a uniform it would make Mesa 22 compile again for every frame.
#data scouting: array<Scouting>

// A hit's shift and range, and how far the lens is above the water, as far as that matters.
#scratch scouts: array<vec4f>
#compute scout over 1, 1

// The angle that a pixel spans, in radians.
fn pixel_angle() -> f32 {
    return 1 / (camera.zoom * frame.size.y);
}

@compute @workgroup_size(8, 8)
fn scout(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= scouting[0].grid) {
        return;
    }
    let ray = camera_ray(camera, vec2f(id.xy) * scouting[0].spacing);
    let start = camera.eye + LENS * ray;
    var clearance = scouting[0].side;
    if clearance == 0 {
        clearance = start.y - water_height(start.xz);
    }
    let hit = water_trace_between(start, ray, pixel_angle(), select(-1.0, 1.0, clearance > 0), 0, WATER_MISS);
    scouts[id.y * scouting[0].grid.x + id.x] = vec4f(hit.shift, hit.range, clearance);
}

struct Scouted {
    hit: WaterHit,
    clearance: f32,
}

fn scouted(p: vec2f, start: vec3f, ray: vec3f) -> Scouted {
    let at = p / scouting[0].spacing;
    let upper = u32(at.y) * scouting[0].grid.x + u32(at.x);
    let lower = upper + scouting[0].grid.x;
    let four = mat4x4f(scouts[upper], scouts[upper + 1], scouts[lower], scouts[lower + 1]);
    let t = fract(at);
    let weights = vec4f((1 - t.x) * (1 - t.y), t.x * (1 - t.y), (1 - t.x) * t.y, t.x * t.y);
    let blend = four * weights;
    let side = select(-1.0, 1.0, blend.w > 0);
    let parts = transpose(four);
    let nearest = min(min(parts[2].x, parts[2].y), min(parts[2].z, parts[2].w));
    let farthest = max(max(parts[2].x, parts[2].y), max(parts[2].z, parts[2].w));
    let one_side = all(side * parts[3] > vec4f(0));
    if one_side && farthest <= nearest * (1.04 + AGREEMENT * scouting[0].spacing * pixel_angle() / (abs(ray.y) + 1e-3)) {
        // On a plane it is one over the range that changes evenly across the picture.
        let nearness = weights / parts[2];
        let range = select(1 / dot(nearness, vec4f(1)), WATER_MISS, nearest >= WATER_MISS);
        return Scouted(WaterHit(range * (four * nearness).xy, range, side), blend.w);
    }
    let hit = water_trace_between(start, ray, pixel_angle(), side, select(0, 0.97 * nearest, one_side), select(WATER_MISS, 1.03 * farthest, one_side));
    return Scouted(hit, blend.w);
}
