// The objects, which Java places: blocks and spheres on the floor y = 0.
#include <shapes>

const MAX_STONES = 32;

struct Stone {
    centre: vec3f,
    bound: f32,        // the radius of a sphere that holds it
    half_size: vec3f,  // zero for a sphere, which is its bound
    facing: vec2f,     // the sine and cosine of its turn about y
}

struct Stones {
    count: u32,
    textured: u32,
    all: array<Stone, MAX_STONES>,
}
#data stones: Stones

struct Contact {
    range: f32,
    normal: vec3f,
    local: vec3f,   // the point and the normal along the object's own axes
    facing: vec3f,
    polish: f32,    // the share of the light that it mirrors head on
    edge: f32,      // metres to a block's nearest edge
}

fn stone_axes(stone: Stone) -> mat3x3f {
    return mat3x3f(stone.facing.y, 0, -stone.facing.x, 0, 1, 0, stone.facing.x, 0, stone.facing.y);
}

const FLOOR_POLISH = 0.16;
const BLOCK_POLISH = 0.02;
const SPHERE_POLISH = 0.85;

fn trace_stones(start: vec3f, ray: vec3f) -> Contact {
    let floor = select(MISS, start.y / -ray.y, ray.y < -1e-5);
    var nearest = Contact(floor, vec3f(0, 1, 0), start + min(floor, 1e4) * ray, vec3f(0, 1, 0), FLOOR_POLISH, MISS);
    for (var i = 0u; i < stones.count; i++) {
        let offset = start - stones.all[i].centre;
        let aside = cross(offset, ray);
        if dot(aside, aside) < stones.all[i].bound * stones.all[i].bound {
            let stone = stones.all[i];
            let axes = stone_axes(stone);
            let round = stone.half_size.x == 0;
            var hit = box_hit(offset * axes, ray * axes, stone.half_size);
            if round {
                hit = sphere_hit(offset * axes, ray * axes, stone.bound);
            }
            if hit.range < nearest.range {
                let local = (offset + hit.range * ray) * axes;
                let inset = stone.half_size - abs(local) + 10 * abs(hit.normal);
                let edge = select(min(inset.x, min(inset.y, inset.z)), MISS, round);
                nearest = Contact(hit.range, normalize(axes * hit.normal), local, hit.normal, select(BLOCK_POLISH, SPHERE_POLISH, round), edge);
            }
        }
    }
    return nearest;
}

// From 0 to 1: how much of the sky a surface sees, and how much of the light from one direction.
fn exposure(point: vec3f, normal: vec3f, toward_light: vec3f) -> vec2f {
    const PROBE = 0.55;    // metres off the surface at which nearby objects are felt
    const PENUMBRA = 0.06; // radians
    let probe = point + PROBE * normal;
    var open = saturate(0.5 + 0.5 * probe.y / PROBE);
    var lit = 1.0;
    for (var i = 0u; i < stones.count; i++) {
        let offset = point - stones.all[i].centre;
        let bound = stones.all[i].bound;
        let toward = max(-dot(offset, toward_light), 0);
        let passing = length(offset + toward * toward_light) - bound;
        if passing < PENUMBRA * toward || length(offset) < bound + 2 * PROBE {
            let stone = stones.all[i];
            let axes = stone_axes(stone);
            let round = stone.half_size.x == 0;
            let local = (probe - stone.centre) * axes;
            open *= saturate(0.45 + 0.55 * select(box_distance(local, stone.half_size), length(local) - bound, round) / PROBE);
            let blocked = box_hit((offset + 0.01 * normal) * axes, toward_light * axes, stone.half_size).range < MISS;
            lit *= select(f32(!blocked), select(1, saturate(0.5 + passing / (2 * PENUMBRA * toward + 1e-4)), toward > 0), round);
        }
    }
    return vec2f(open, lit);
}
