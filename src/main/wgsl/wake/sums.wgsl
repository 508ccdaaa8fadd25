// The sum of the ripples. Each pixel adds up the first few hundred itself. The rest, the crowd, are added up at the
// sheet's nodes, and a pixel interpolates between those.
#include "sheet.wgsl"

const SHARP_WORDS = 10u;  // of 32 ripples each
// The crowd is shared among so many threads, which fills a GPU, and keeps within lavapipe's 65,535 turns of a loop.
const SLICES = 32u;
const QUADS = BAND.x * BAND.y / 4;
// The logarithm of a share of the water that is too small to see. More ripples there change nothing.
const HIDDEN = -9.0;

// For each node, the push and the share left uncovered.
#scratch crowd: array<vec3f>
#compute sum_crowd over 1

var<workgroup> spots: array<array<Spot, 4>, QUADS>;
var<workgroup> slice_sums: array<array<mat3x4f, SLICES>, QUADS>;
var<workgroup> quad_sums: array<mat3x4f, QUADS>;

// A workgroup takes the nodes where two bands cross, and a thread takes one slice of the ripples at four of them.
@compute @workgroup_size(QUADS, 1, SLICES) @diagnostic(off, swell.zero_workgroup)
fn sum_crowd(@builtin(global_invocation_id) id: vec3u) {
    let bands = vec2u(id.x / QUADS, id.y);
    let quad = id.x % QUADS;
    let slice = id.z;
    let node = bands * BAND + vec2u(quad, slice);
    if slice < 4 {
        spots[quad][slice] = spot_at(from_sheet(vec2f(node)));
    }
    workgroupBarrier();
    let here = spots[quad];
    var sums = mat4x3f();
    var hidden = false;
    // After each round, the slices are added up to see whether any water still shows.
    for (var start = SHARP_WORDS; start < word_count(); ) {
        let end = start + SLICES * (4 + start / (4 * SLICES));
        for (var word = start + slice; word < min(end, word_count()) && !hidden; word += SLICES) {
            for (var bits = trains_in(bands, word); bits != 0; bits &= bits - 1) {
                let train = trains[word * 32 + firstTrailingBit(bits)];
                sums += mat4x3f(train_term(train, here[0]), train_term(train, here[1]), train_term(train, here[2]), train_term(train, here[3]));
            }
        }
        start = end;
        slice_sums[quad][slice] = transpose(sums);
        workgroupBarrier();
        if slice == 0 && !hidden {
            var total = mat3x4f();
            for (var i = 0u; i < SLICES; i++) {
                total += slice_sums[quad][i];
            }
            quad_sums[quad] = total;
        }
        workgroupBarrier();
        hidden = all(quad_sums[quad][2] < vec4f(HIDDEN));
    }
    if slice < 4 {
        let sum = vec3f(quad_sums[quad][0][slice], quad_sums[quad][1][slice], quad_sums[quad][2][slice]);
        crowd[node.y * sheet.bands.x * BAND.x + node.x] = vec3f(sum.xy, exp2(sum.z));
    }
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
    return rows * cubic_weights(fract(place.y));
}

// The ripples at a pixel that shows water: their push along x and z, and their blended opacity.
fn rings_at(p: vec2f) -> vec3f {
    let place = to_sheet(p);
    let spot = spot_at(p);
    var sum = vec3f(0);
    for (var word = 0u; word < min(word_count(), SHARP_WORDS); word++) {
        for (var bits = trains_in(vec2u(place) / BAND, word); bits != 0; bits &= bits - 1) {
            sum += train_term(trains[word * 32 + firstTrailingBit(bits)], spot);
        }
    }
    var rest = vec3f(0, 0, 1);
    if word_count() > SHARP_WORDS {
        rest = crowd_at(place);
    }
    return vec3f(sum.xy + rest.xy, saturate(1 - exp2(sum.z) * rest.z));
}
