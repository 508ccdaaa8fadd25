// Adds each ring's weights to the layers around its centre, and its core to the pixels there.
// The sums are whole numbers, which add up the same in any order, so a frame repeats exactly.
#include "layers.wgsl"
#include "transform.wgsl"

const SPREAD_THREADS = 256u;
const CLEARED_BY_THREAD = 8u;
const LANES = 8u;            // threads for a ring: four columns of two parts, whose sums lie side by side
const FAINTEST_CORE = 0.01;  // the envelope below which a core, itself a small part of a ring, is left out
const CORE_UNITS = 0x1p30f;  // the total strength, in the cores' sums
const LAYER_UNITS = 0x1p32f; // and in the layers', where no node gets over 4/9 of a ring

#scratch strength_32nds: atomic<u32>  // of all rings together, rounded up
#scratch sources: array<atomic<i32>>  // real and imaginary parts, by level, layer, row and column
#scratch cores: array<atomic<i32>>    // the push along x and y, by row and column

fn total_strength() -> f32 {
    return f32(atomicLoad(&strength_32nds) + 1) / 32;
}

@compute @workgroup_size(SPREAD_THREADS)
fn clear_sums(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) group: vec3u) {
    for (var turn = 0u; turn < CLEARED_BY_THREAD; turn++) {
        let i = (group.x * CLEARED_BY_THREAD + turn) * SPREAD_THREADS + thread;
        if i < arrayLength(&sources) {
            atomicStore(&sources[i], 0);
        }
        if i < arrayLength(&cores) {
            atomicStore(&cores[i], 0);
        }
    }
    if group.x + thread == 0 {
        atomicStore(&strength_32nds, 0);
    }
}

var<workgroup> group_strength: atomic<u32>;  // in 65,536ths

// The total sets the unit of the sums: as fine as it can be, if all rings at one point are not to overflow.
@compute @workgroup_size(SPREAD_THREADS) @diagnostic(off, swell.zero_workgroup)
fn weigh_rings(@builtin(local_invocation_index) thread: u32, @builtin(global_invocation_id) id: vec3u) {
    if thread == 0 {
        atomicStore(&group_strength, 0);
    }
    workgroupBarrier();
    if id.x < frame.ripple_count {
        atomicAdd(&group_strength, u32(ceil(ring_of(ripple_at(id.x)).w * 65536)));
    }
    workgroupBarrier();
    if thread == 0 {
        atomicAdd(&strength_32nds, (atomicLoad(&group_strength) + 2047) / 2048);
    }
}

@compute @workgroup_size(SPREAD_THREADS)
fn spread_rings(@builtin(global_invocation_id) id: vec3u) {
    if id.x / LANES >= frame.ripple_count {
        return;
    }
    let lane = id.x % LANES;
    let ring = ring_of(ripple_at(id.x / LANES));
    let share = ring.w / total_strength();
    let phase = phasor(-params.frequency * ring.z);
    let weight = share * LAYER_UNITS * select(phase.x, phase.y, lane % 2 == 1);

    let far = footprint(fft.levels[FAR], ring.xy, lane, weight);
    let layer = u32(ring.z / fft.spacing);
    if layer + 3 < fft.levels[FAR].layers {
        let blend = spline(fract(ring.z / fft.spacing));
        add_to_layer(far, layer, blend.x);
        add_to_layer(far, layer + 1, blend.y);
        add_to_layer(far, layer + 2, blend.z);
        add_to_layer(far, layer + 3, blend.w);
    }
    if ring.z < fft.reach + fft.levels[NEAR].radius / 2 {
        let near = footprint(fft.levels[NEAR], ring.xy, lane, weight);
        for (var layer = 0u; layer < fft.levels[NEAR].layers; layer++) {
            add_to_layer(near, layer, envelope(near_layer_range(layer) - ring.z));
        }
    }
    if envelope(ring.z) > FAINTEST_CORE {
        add_core(vec4f(ring.xyz, share * CORE_UNITS), lane);
    }
}

// A lane's column of the 4x4 nodes that a ring is spread over.
struct Footprint {
    places: vec4u,  // in the level's first layer
    weights: vec4f,
    layer_size: u32,
}

fn footprint(level: Level, centre: vec2f, lane: u32, weight: f32) -> Footprint {
    let place = centre / level.cell;
    let rows = u32(place.y) + vec4u(0, 1, 2, 3);
    let across = dot(spline(fract(place.x)), vec4f(vec4u(lane / 2) == vec4u(0, 1, 2, 3)));
    return Footprint(
        level.first_source + 2 * (rows * level.nodes.x + u32(place.x)) + lane,
        weight * across * spline(fract(place.y)),
        2 * level.nodes.x * level.nodes.y,
    );
}

fn add_to_layer(footprint: Footprint, layer: u32, factor: f32) {
    let places = footprint.places + layer * footprint.layer_size;
    let amounts = vec4i(round(footprint.weights * factor));
    atomicAdd(&sources[places.x], amounts.x);
    atomicAdd(&sources[places.y], amounts.y);
    atomicAdd(&sources[places.z], amounts.z);
    atomicAdd(&sources[places.w], amounts.w);
}

fn add_core(ring: vec4f, lane: u32) {
    let texel = f32(fft.core_step) / frame.size.y;
    let first = vec2u(max(ceil((ring.xy - fft.core_radius) / texel - 0.5), vec2f(0)));
    let end = min(vec2u((ring.xy + fft.core_radius) / texel + 0.5), fft.core_size);
    for (var y = first.y; y < end.y; y++) {
        for (var x = first.x + lane / 2; x < end.x; x += LANES / 2) {
            let at = (vec2f(vec2u(x, y)) + 0.5) * texel;
            let range = ring_range(ring, at);
            if range < fft.core_radius {
                let push = ring_wave(ring, at).xy * (1 - outside_core(range));
                atomicAdd(&cores[2 * (y * fft.core_size.x + x) + lane % 2], i32(round(select(push.x, push.y, lane % 2 == 1))));
            }
        }
    }
}

// The cores' push at a pixel.
fn core_push(p: vec2f) -> vec2f {
    let texel = vec2u(p / f32(fft.core_step));
    let i = 2 * (texel.y * fft.core_size.x + texel.x);
    return vec2f(vec2i(atomicLoad(&cores[i]), atomicLoad(&cores[i + 1]))) * (total_strength() / CORE_UNITS);
}
