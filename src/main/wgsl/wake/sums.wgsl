// The blend of all the ripples. Each pixel blends the first ones itself. The rest, the crowd, are blended at the
// sheet's nodes, and a pixel interpolates between those.
#include "sheet.wgsl"

const NODES = BAND.x * BAND.y;
// A share of the water that is too small to see. More ripples there change nothing.
const HIDDEN = 0.002;

// Each node's blend, with the root of its uncovered share, which is smoother where the rings are strong.
#scratch crowd: array<vec3f>
#compute sum_crowd over 1

var<workgroup> spots: array<Spot, NODES>;
var<workgroup> slice_blends: array<array<array<f32, NODES>, 3>, SLICES>;
var<workgroup> uncovered: array<f32, NODES>;

// A workgroup takes the nodes where two bands cross. A thread takes one slice of the ripples at a column of four nodes,
// and those of the first four slices each look after one node as well.
@compute @workgroup_size(BAND.x, 1, SLICES) @diagnostic(off, swell.zero_workgroup)
fn sum_crowd(@builtin(global_invocation_id) id: vec3u) {
    // The nearest water has the most ripples, so it starts first.
    let bands = vec2u(id.x / BAND.x, sheet.bands.y - 1 - id.y);
    let slice = id.z;
    let column = id.x % BAND.x + vec4u(0, 1, 2, 3) * BAND.x;
    let seat = column.x + slice * BAND.x;
    let node = vec2u(id.x, bands.y * BAND.y + slice);
    if seat < NODES {
        spots[seat] = spot_at(from_sheet(vec2f(node)));
    }
    workgroupBarrier();
    let here = array(spots[column.x], spots[column.y], spots[column.z], spots[column.w]);
    var blends = mat4x3f(CALM, CALM, CALM, CALM);
    var total = CALM;
    var hidden = false;
    // After each round, the slices are blended to see whether any water still shows.
    for (var start = SHARP_WORDS; start < sheet.words; ) {
        let end = start + SLICES * (8 + start / (4 * SLICES));
        for (var word = start + slice; word < min(end, sheet.words) && !hidden; word += SLICES) {
            // Two to a turn, since older builds of lavapipe end a thread's loops after 65,535 turns.
            for (var bits = trains_in(bands, word); bits != 0; bits &= bits - 1) {
                blends = four_with_train(blends, first_train(word, bits), here);
                bits &= bits - 1;
                if bits != 0 {
                    blends = four_with_train(blends, first_train(word, bits), here);
                }
            }
        }
        start = end;
        keep_blend(slice, column.x, blends[0]);
        keep_blend(slice, column.y, blends[1]);
        keep_blend(slice, column.z, blends[2]);
        keep_blend(slice, column.w, blends[3]);
        workgroupBarrier();
        if seat < NODES && !hidden {
            total = CALM;
            for (var i = 0u; i < SLICES; i++) {
                total = blended(total, vec3f(slice_blends[i][0][seat], slice_blends[i][1][seat], slice_blends[i][2][seat]));
            }
            uncovered[seat] = total.z;
        }
        workgroupBarrier();
        hidden = max(max(uncovered[column.x], uncovered[column.y]), max(uncovered[column.z], uncovered[column.w])) < HIDDEN;
    }
    if seat < NODES {
        crowd[node.y * sheet.bands.x * BAND.x + node.x] = vec3f(total.xy, sqrt(total.z));
    }
}

fn four_with_train(blends: mat4x3f, train: Train, at: array<Spot, 4>) -> mat4x3f {
    return mat4x3f(
        with_train(blends[0], train, at[0]), with_train(blends[1], train, at[1]),
        with_train(blends[2], train, at[2]), with_train(blends[3], train, at[3]),
    );
}

// As three numbers, since a vec3f takes the room of four, and would pass WebGPU's default limit on workgroup memory.
fn keep_blend(slice: u32, seat: u32, blend: vec3f) {
    slice_blends[slice][0][seat] = blend.x;
    slice_blends[slice][1][seat] = blend.y;
    slice_blends[slice][2][seat] = blend.z;
}

// Catmull and Rom's weights for the four nodes around a place between the middle two.
fn cubic_weights(t: f32) -> vec4f {
    return vec4f(0, 1, 0, 0) + t * (vec4f(-0.5, 0, 0.5, 0) + t * (vec4f(1, -2.5, 2, -0.5) + t * vec4f(-0.5, 1.5, -1.5, 0.5)));
}

fn crowd_row(first: u32, weights: vec4f) -> vec3f {
    return mat4x3f(crowd[first], crowd[first + 1], crowd[first + 2], crowd[first + 3]) * weights;
}

fn crowd_at(place: vec2f) -> vec3f {
    let columns = sheet.bands.x * BAND.x;
    let first = (u32(place.y) - 1) * columns + u32(place.x) - 1;
    let across = cubic_weights(fract(place.x));
    let rows = mat4x3f(
        crowd_row(first, across), crowd_row(first + columns, across),
        crowd_row(first + 2 * columns, across), crowd_row(first + 3 * columns, across),
    );
    let blend = rows * cubic_weights(fract(place.y));
    return vec3f(blend.xy, saturate(blend.z) * blend.z);
}

// The ripples at a pixel that shows water: their push along x and z, and their blended opacity.
fn rings_at(p: vec2f) -> vec3f {
    let place = to_sheet(p);
    let spot = spot_at(p);
    var blend = CALM;
    if sheet.words > SHARP_WORDS {
        blend = crowd_at(place);
    }
    for (var word = 0u; word < min(sheet.words, SHARP_WORDS); word++) {
        for (var bits = trains_in(vec2u(place) / BAND, word); bits != 0; bits &= bits - 1) {
            blend = with_train(blend, first_train(word, bits), spot);
        }
    }
    return vec3f(blend.xy, saturate(1 - blend.z));
}
