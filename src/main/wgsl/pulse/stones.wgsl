// The objects, which Java places: blocks and spheres on the floor y = 0.
#include <shapes>

const MAX_STONES = 32;
const TOWARD_LIGHT = vec3f(-0.9, 0.38, -0.213);

// One bit for each stone.
alias StoneSet = u32;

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
    local: vec3f,   // the point, the normal and the ray along the object's own axes
    facing: vec3f,
    incoming: vec3f,
    polish: f32,    // the share of the light that it mirrors head on
    edge: f32,      // metres to a block's nearest edge
}

fn stone_axes(stone: Stone) -> mat3x3f {
    return mat3x3f(stone.facing.y, 0, -stone.facing.x, 0, 1, 0, stone.facing.x, 0, stone.facing.y);
}

const FLOOR_POLISH = 0.16;
const BLOCK_POLISH = 0.02;
const SPHERE_POLISH = 0.85;
const PROBE = 0.55;     // metres off a surface at which nearby objects are felt
const PENUMBRA = 0.06;  // radians

fn is_sphere(stone: Stone) -> bool {
    return stone.half_size.x == 0;
}

fn stone_distance(stone: Stone, point: vec3f) -> f32 {
    let offset = point - stone.centre;
    if is_sphere(stone) {
        return sphere_distance(offset, stone.bound);
    }
    return box_distance(offset * stone_axes(stone), stone.half_size);
}

// Where a ray enters a stone that is grown by a margin. The normal is along the stone's own axes.
fn stone_hit(stone: Stone, start: vec3f, ray: vec3f, margin: f32) -> Hit {
    let offset = start - stone.centre;
    if is_sphere(stone) {
        return sphere_hit(offset, ray, stone.bound + margin);
    }
    let axes = stone_axes(stone);
    return box_hit(offset * axes, ray * axes, stone.half_size + margin);
}

// The nearest of the floor and a set of stones.
fn trace_stones(start: vec3f, ray: vec3f, among: StoneSet) -> Contact {
    var nearest = Hit(select(MISS, start.y / -ray.y, ray.y < -1e-5), vec3f(0, 1, 0));
    var met = u32(MAX_STONES);
    for (var rest = among; rest != 0; rest &= rest - 1) {
        let index = firstTrailingBit(rest);
        let hit = stone_hit(stones.all[index], start, ray, 0);
        if hit.range < nearest.range {
            nearest = hit;
            met = index;
        }
    }
    if met == MAX_STONES {
        return Contact(nearest.range, nearest.normal, start + min(nearest.range, 1e4) * ray, nearest.normal, ray, FLOOR_POLISH, MISS);
    }
    let stone = stones.all[met];
    let axes = stone_axes(stone);
    let local = (start - stone.centre + nearest.range * ray) * axes;
    let inset = stone.half_size - abs(local) + 10 * abs(nearest.normal);
    let edge = select(min(inset.x, min(inset.y, inset.z)), MISS, is_sphere(stone));
    let polish = select(BLOCK_POLISH, SPHERE_POLISH, is_sphere(stone));
    return Contact(nearest.range, normalize(axes * nearest.normal), local, nearest.normal, ray * axes, polish, edge);
}

// From 0 to 1: how much of the sky a surface sees.
fn openness(point: vec3f, normal: vec3f, among: StoneSet) -> f32 {
    let probe = point + PROBE * normal;
    var open = saturate(0.5 + 0.5 * probe.y / PROBE);
    for (var rest = among; rest != 0; rest &= rest - 1) {
        open *= saturate(0.45 + 0.55 * stone_distance(stones.all[firstTrailingBit(rest)], probe) / PROBE);
    }
    return open;
}

// From 0 to 1: how much of the sun it sees. A sphere's shadow is soft.
fn sunniness(point: vec3f, normal: vec3f, among: StoneSet) -> f32 {
    var lit = 1.0;
    for (var rest = among; rest != 0 && lit > 0; rest &= rest - 1) {
        let stone = stones.all[firstTrailingBit(rest)];
        if is_sphere(stone) {
            let toward = dot(stone.centre - point, TOWARD_LIGHT);
            let passing = distance(point + toward * TOWARD_LIGHT, stone.centre) - stone.bound;
            lit *= select(1, saturate(0.5 + passing / (2 * PENUMBRA * toward + 1e-4)), toward > 0);
        } else if stone_hit(stone, point + 0.01 * normal, TOWARD_LIGHT, 0).range < MISS {
            lit = 0;
        }
    }
    return lit;
}
