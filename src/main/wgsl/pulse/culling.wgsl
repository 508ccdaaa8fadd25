// Which stones a ray or a point need ask about. Each set holds all that matter, so culling changes no pixel.
#include <camera>
#include "stones.wgsl"

// The picture is cut into tiles, whatever its size.
const TILES = vec2u(128, 72);

struct Tile {
    seen: StoneSet,
    mirrored: StoneSet,  // by the floor
}
#scratch tiles: array<Tile, TILES.x * TILES.y>
#compute cull_tiles over TILES.x, TILES.y

// The space that holds the stones and their shadows is cut into cubes.
const VOXELS = vec3u(56, 10, 40);
const VOXEL = 0.5;                           // metres
const FIRST_VOXEL = vec3f(-9, -0.45, -8.5);  // its least corner

struct Voxel {
    near: StoneSet,     // enough to hide some sky
    sunward: StoneSet,
}
#scratch voxels: array<Voxel, VOXELS.x * VOXELS.y * VOXELS.z>
#compute cull_voxels over VOXELS.x, VOXELS.y, VOXELS.z

// The stones in a beam, which has a radius at its start and widens by `spread` for each metre.
fn stones_in_beam(start: vec3f, ray: vec3f, radius: f32, spread: f32) -> StoneSet {
    var found = 0u;
    for (var i = 0u; i < stones.count; i++) {
        let stone = stones.all[i];
        let margin = radius + spread * (distance(start, stone.centre) + stone.bound + radius);
        // A ray that starts inside the grown stone does not enter it.
        let met = stone_hit(stone, start, ray, margin).range < MISS || stone_distance(stone, start) <= sqrt(3.0) * margin;
        found |= u32(met) << i;
    }
    return found;
}

@compute @workgroup_size(8, 8)
fn cull_tiles(@builtin(global_invocation_id) id: vec3u) {
    const MIRROR = vec3f(1, -1, 1);
    const SLACK = 0.01;  // metres: a bounce starts a little off the floor
    let size = frame.size / vec2f(TILES);
    let ray = camera_ray(camera, (vec2f(id.xy) + 0.5) * size);
    let spread = length(size / 2) / (camera.zoom * frame.size.y);
    tiles[id.y * TILES.x + id.x] = Tile(
        stones_in_beam(camera.eye, ray, SLACK, spread),
        stones_in_beam(camera.eye * MIRROR, ray * MIRROR, SLACK, spread),
    );
}

fn tile_at(p: vec2f) -> Tile {
    let tile = min(vec2u(p / frame.size * vec2f(TILES)), TILES - 1);
    return tiles[tile.y * TILES.x + tile.x];
}

fn voxel_index(voxel: vec3u) -> u32 {
    return (voxel.y * VOXELS.z + voxel.z) * VOXELS.x + voxel.x;
}

@compute @workgroup_size(8, 1, 8)
fn cull_voxels(@builtin(global_invocation_id) id: vec3u) {
    const RADIUS = 0.87 * VOXEL;
    let centre = FIRST_VOXEL + (vec3f(id) + 0.5) * VOXEL;
    var near = 0u;
    for (var i = 0u; i < stones.count; i++) {
        near |= u32(stone_distance(stones.all[i], centre) < 2 * PROBE + RADIUS) << i;
    }
    voxels[voxel_index(id)] = Voxel(near, stones_in_beam(centre, TOWARD_LIGHT, RADIUS, PENUMBRA));
}

fn voxel_at(point: vec3f) -> Voxel {
    return voxels[voxel_index(vec3u(clamp((point - FIRST_VOXEL) / VOXEL, vec3f(0), vec3f(VOXELS - 1))))];
}

// For a ray that no tile foresees: the stones whose bounds it crosses.
fn stones_along(start: vec3f, ray: vec3f) -> StoneSet {
    var found = 0u;
    for (var i = 0u; i < stones.count; i++) {
        let offset = stones.all[i].centre - start;
        let ahead = max(dot(offset, ray), 0);
        found |= u32(dot(offset, offset) - ahead * ahead < stones.all[i].bound * stones.all[i].bound) << i;
    }
    return found;
}
