// The sum of many ripples, at a cost of coarse nodes x ripples and not pixels x ripples.
//
// A ring has no detail finer than its waves, except at its centre, where its direction jumps. So two
// smooth windows cut each ring into three parts, which add up to it exactly:
//   far     summed on a coarse grid, with about four nodes to the shortest wave;
//   middle  summed on a grid six times as fine, onto which the far sums are interpolated;
//   core    summed for each pixel, on top of one bilinear sample of the fine grid.
// Only young rings have any height near their centres, and bins.wgsl finds those nearby.
#include "bins.wgsl"
#include "ring.wgsl"

const REFINEMENT = 6u;      // fine cells in a coarse one
const TAPS = 8u;            // coarse nodes that a fine one is interpolated from, along each axis
const MARGIN = TAPS / 2 - 1;  // coarse nodes before the picture's first
const MIDDLE_RADIUS = 7.0;  // coarse cells
const CORE_RADIUS = 1.0;

struct Grid {
    coarse: vec2u,  // nodes
    fine: vec2u,
    bins: vec2u,
    cell: f32,      // the side of a coarse cell, in picture heights
    reach: f32,     // how far from its front a ring still has height
    slices: u32,    // the ripples are shared among this many threads at each coarse node
    weights: array<vec4f, 2 * REFINEMENT>,  // the taps for each fine node of a coarse cell
}
#data grid: Grid

#scratch far_sums: array<vec4f>
#scratch far_rows: array<vec4f>
#texture fine_field: rgba16float size 1, 1

// The driver sizes the buffers, the texture and each of these passes.
#compute sort_rings over 1
#compute sum_far over 1
#compute refine_rows over 1
#pass refine -> fine_field

// Rises from 0 at a ring's centre to 1 at a radius, given in coarse cells.
fn window(range: f32, radius: f32) -> f32 {
    return rise(range / (radius * grid.cell));
}

// The coarse grid alone has too few nodes to fill a GPU, so each slice of the ripples gets its own.
@compute @workgroup_size(8, 8)
fn sum_far(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
    let at = (vec2f(id.xy) - f32(MARGIN)) * grid.cell;
    let end = (group.z + 1) * frame.ripple_count / grid.slices;
    var sum = vec3f(0);
    for (var i = group.z * frame.ripple_count / grid.slices; i < end; i++) {
        let ring = rings[i];
        let range = ring_range(ring, at);
        if abs(range - ring.z) < grid.reach {
            sum += ring_wave(ring, at) * window(range, MIDDLE_RADIUS);
        }
    }
    if all(id.xy < grid.coarse) {
        far_sums[(group.z * grid.coarse.y + id.y) * grid.coarse.x + id.x] = vec4f(sum, 0);
    }
}

fn far_slice(slice: u32, node: u32) -> vec4f {
    return far_sums[min(slice, grid.slices - 1) * grid.coarse.x * grid.coarse.y + node] * f32(slice < grid.slices);
}

const STRIP_NODES = 64u;
const STRIP_CELLS = STRIP_NODES - TAPS;
var<workgroup> strip: array<vec4f, STRIP_NODES>;

// Adds up the slices along a strip of a coarse row, and interpolates across, to make the row as long as a fine one.
@compute @workgroup_size(STRIP_NODES) @diagnostic(off, swell.zero_workgroup)
fn refine_rows(@builtin(local_invocation_index) i: u32, @builtin(workgroup_id) group: vec3u) {
    let column = group.x * STRIP_CELLS + i;
    let node = group.y * grid.coarse.x + min(column, grid.coarse.x - 1);
    var sum = vec4f(0);
    // Four to a turn, so that their reads overlap.
    for (var slice = 0u; slice < grid.slices; slice += 4) {
        sum += far_slice(slice, node) + far_slice(slice + 1, node) + far_slice(slice + 2, node) + far_slice(slice + 3, node);
    }
    strip[i] = sum;
    workgroupBarrier();
    if i < STRIP_CELLS {
        let before = mat4x4f(strip[i], strip[i + 1], strip[i + 2], strip[i + 3]);
        let after = mat4x4f(strip[i + 4], strip[i + 5], strip[i + 6], strip[i + 7]);
        for (var phase = 0u; phase < REFINEMENT && column * REFINEMENT + phase < grid.fine.x; phase++) {
            far_rows[group.y * grid.fine.x + column * REFINEMENT + phase] =
                before * grid.weights[2 * phase] + after * grid.weights[2 * phase + 1];
        }
    }
}

// Interpolates down, and adds the middle parts. The fourth channel is not 0 near a ring's core.
fn refine(p: vec2f) -> vec4f {
    let node = vec2u(p);
    let row = grid.fine.x;
    let i = node.y / REFINEMENT * row + node.x;
    let phase = 2 * (node.y % REFINEMENT);
    let far = mat4x4f(far_rows[i], far_rows[i + row], far_rows[i + 2 * row], far_rows[i + 3 * row]) * grid.weights[phase]
        + mat4x4f(far_rows[i + 4 * row], far_rows[i + 5 * row], far_rows[i + 6 * row], far_rows[i + 7 * row]) * grid.weights[phase + 1];
    return vec4f(far.xyz, 0) + sum_nearby(vec2f(node) * grid.cell / f32(REFINEMENT), CORE_RADIUS, MIDDLE_RADIUS);
}

// The part of a ring between two windows, as whole numbers, and whether `at` is in its core.
fn part_of(ring: vec4f, at: vec2f, inner: f32, outer: f32) -> vec4i {
    let range = ring_range(ring, at);
    var begun = 1.0;
    if inner > 0 {
        begun = window(range, inner);
    }
    let share = begun - window(range, outer);
    return vec4i(vec3i(ring_wave(ring, at) * (share * sum_unit)), i32(range < CORE_RADIUS * grid.cell));
}

// Rings land in a bin in no fixed order. Whole numbers add up the same in any, so frames repeat exactly.
fn sum_nearby(at: vec2f, inner: f32, outer: f32) -> vec4f {
    let first = bin_of(at - outer * grid.cell);
    let last = bin_of(at + outer * grid.cell);
    var sum = vec4i(0);
    for (var row = first.y; row <= last.y; row++) {
        let end = bin_starts[bin_index(last.x + 1, row)];
        // Two to a turn, because lavapipe ends a loop after 65,535 turns.
        for (var i = bin_starts[bin_index(first.x, row)]; i < end; i += 2) {
            sum += part_of(binned[i], at, inner, outer);
            if i + 1 < end {
                sum += part_of(binned[i + 1], at, inner, outer);
            }
        }
    }
    return vec4f(vec3f(sum.xyz) / sum_unit, f32(sum.w > 0));
}

fn grid_field(at: vec2f) -> vec3f {
    let uv = (at * f32(REFINEMENT) / grid.cell + 0.5) / vec2f(grid.fine);
    let field = textureSampleLevel(fine_field, clamp_sampler, uv, 0);
    if field.w > 0 {
        return field.xyz + sum_nearby(at, 0, CORE_RADIUS).xyz;
    }
    return field.xyz;
}
