// Marks which fields of wakes reach each cell of the index, so that a pixel looks at those alone.
#include "maps.wgsl"

// A part of the sea in which a field has waves. Places are in metres from the focus.
struct Ring {
    middle: vec2f,
    outer: f32,
    inner: f32,
    field: u32,
}

@group(1) @binding(0) var<storage> rings: array<Ring>;
@group(1) @binding(1) var<uniform> ring_count: u32;
@group(1) @binding(2) var map: texture_storage_2d_array<rgba16float, write>;

// The inverse of the lookup in `water_wake`.
fn corner_place(cell: vec2u) -> vec2f {
    let share = vec2f(cell) / (WATER_INDEX_CELLS / 2) - 1;
    return WATER_INDEX_SCALE * share / max(1 - abs(share), vec2f(1e-9));
}

// So many threads share the rings for one cell, since one would wait for each of hundreds in turn.
const SHARERS = 8;

var<workgroup> found: array<array<u32, SHARERS>, 16>;

@compute @workgroup_size(4, 4, SHARERS)
fn index_wakes(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_id) seat: vec3u) {
    let low = corner_place(id.xy);
    let high = corner_place(id.xy + 1);
    var fields = 0u;
    for (var i = seat.z; i < ring_count; i += SHARERS) {
        let ring = rings[i];
        let nearest = clamp(ring.middle, low, high) - ring.middle;
        let farthest = max(ring.middle - low, high - ring.middle);
        let reaches = dot(nearest, nearest) < ring.outer * ring.outer && dot(farthest, farthest) > ring.inner * ring.inner;
        fields |= u32(reaches) << ring.field;
    }
    found[4 * seat.y + seat.x][seat.z] = fields;
    workgroupBarrier();
    if seat.z == 0 {
        for (var i = 1; i < SHARERS; i++) {
            fields |= found[4 * seat.y + seat.x][i];
        }
        textureStore(map, id.xy, WATER_WAKE_INDEX, unpack4x8unorm(fields));
    }
}
