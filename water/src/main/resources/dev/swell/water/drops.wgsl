// The waves of drops and rain. Each is a press on the water, and each length of wave then moves at its own speed.
//
// The drops of a short slice of time are drawn on a grid, and its spectrum is kept. A frame adds up a field's spectra,
// each advanced exactly by its age, and transforms the sum. Pressure is the real part of a signal, and foam the imaginary.
#include "wake_grid.wgsl"

const LEVELS = 5;
const KEPT_32NDS = 27;
const SLICES_AT_ONCE = 12;
const UNIT = 262144.0;        // of the integers in which drops add up, the same in any order
const LEAST_RADIUS = 1.5;     // cells: nothing narrower can be drawn on the grid
const DAMPING = 0.06;         // in a second, of the longest waves
const VISCOSITY = 0.05;       // in a second, of waves that are TAU cells long
const FOAM_SPREAD = 0.035;    // square metres a second

// Places are in cells of the finest field, from the sea's origin, and sizes in metres.
struct Drop {
    cell: vec2i,
    in_cell: vec2f,
    radius: f32,
    depth: f32,
}

// Which drops a field can hold.
struct Edge {
    focus: vec2i,
    whole: f32,   // cells from there within which one counts in full
    gone: f32,    // and past which it counts for nothing
    widest: f32,
}

struct Slice {
    first: u32,   // of its drops
    count: u32,
    slot: u32,    // in `spectra`
    seed: u32,
    outer: Edge,  // of its own field
    inner: Edge,  // of the finer one
    level: u32,
    cell: f32,    // metres
    rain: f32,    // the impulse of the rain on a cell, rms
    unit: f32,    // of its spectrum, which has only 16 bits
}

// After the last come some whose slots are negative, and of which nothing is left.
struct Aged {
    slot: f32,
    age: f32,
    waves: f32,  // the share of each that is left
    foam: f32,
}

struct Field {
    focus: vec2f,  // in cells, within the grid
    cell: f32,     // metres
    depth: f32,
    highest: f32,
    reach: f32,    // cells from the focus at which it ends
    hole: f32,     // and within which it is still
    scale: f32,    // how many times as wide as the finest it is
    layer: i32,    // of `map`
    first: u32,    // in `aged`
}

@group(0) @binding(0) var<storage> drops: array<Drop>;
@group(0) @binding(1) var<storage, read_write> sums: array<atomic<i32>>;
@group(0) @binding(2) var<storage, read_write> spectra: array<u32>;
@group(0) @binding(3) var<storage> aged: array<Aged>;
@group(0) @binding(4) var<storage> slices: array<Slice, SLICES_AT_ONCE>;
@group(0) @binding(5) var<storage> fields: array<Field, LEVELS>;

fn held(edge: Edge, drop: Drop) -> f32 {
    return select(0, 1 - smoothstep(edge.whole, edge.gone, length(vec2f(drop.cell - edge.focus))), drop.radius <= edge.widest);
}

// A workgroup draws every so many drops of one slice.
@compute @workgroup_size(8, 8)
fn draw_drops(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u, @builtin(local_invocation_id) seat: vec3u) {
    const DEPTH_GAIN = 1.15;  // makes up for the waves' not all sinking in step
    const SPLASHING = 1.2;    // metres: a drop so deep is white, however wide it is
    let slice = slices[group.y];
    let shift = vec2u(2 * slice.level);
    for (var i = group.x; i < slice.count; i += groups.x) {
        let drop = drops[slice.first + i];
        let share = held(slice.outer, drop) - held(slice.inner, drop);
        if share <= 0 {
            continue;
        }
        let cell = drop.cell >> shift;
        let in_cell = (vec2f(drop.cell - (cell << shift)) + drop.in_cell) / f32(1u << shift.x);
        // What is widened to fit the grid keeps its volume.
        let radius = max(drop.radius / slice.cell, LEAST_RADIUS);
        let strength = UNIT * share * pow(drop.radius / slice.cell / radius, 2.0);
        let impulse = strength * DEPTH_GAIN * drop.depth * sqrt(drop.radius / (2 * GRAVITY));
        let foam = strength * min(drop.depth / min(drop.radius, SPLASHING), 2);
        let low = vec2i(ceil(in_cell - radius)) + vec2i(seat.xy);
        let high = vec2i(floor(in_cell + radius));
        for (var y = low.y; y <= high.y; y += 8) {
            for (var x = low.x; x <= high.x; x += 8) {
                let at = (vec2f(f32(x), f32(y)) - in_cell) / radius;
                let depth = 1 - dot(at, at);
                if depth > 0 {
                    let index = 2 * cell_index(vec2u(cell + vec2i(x, y)), group.y);
                    atomicAdd(&sums[index], i32(round(impulse * depth)));
                    atomicAdd(&sums[index + 1], i32(round(foam * min(3 * depth, 1))));
                }
            }
        }
    }
}

fn scrambled(seed: u32) -> u32 {
    let state = seed * 747796405u + 2891336453u;
    let word = ((state >> ((state >> 28) + 4)) ^ state) * 277803737u;
    return (word >> 22) ^ word;
}

@compute @workgroup_size(8, 8)
fn press_signals(@builtin(global_invocation_id) id: vec3u) {
    const ONE_IN = 64u;  // cells, on which the rain of a slice is gathered
    let slice = slices[id.z];
    let index = cell_index(id.xy, id.z);
    let struck = scrambled(scrambled(slice.seed) + cell_index(id.xy, 0)) % ONE_IN == 0;
    let pressed = vec2f(f32(atomicExchange(&sums[2 * index], 0)), f32(atomicExchange(&sums[2 * index + 1], 0))) / UNIT;
    signals[index] = pressed + vec2f(select(0, slice.rain * sqrt(f32(ONE_IN)), struck), 0);
}

// Only the square of a spectrum that holds the waves up to FINEST is kept.
fn kept_side() -> u32 {
    return SIDE * KEPT_32NDS / 32;
}

fn kept_cell(cell: vec2u) -> vec2u {
    return (cell + kept_side() / 2) % SIDE;
}

fn kept_index(cell: vec2u) -> u32 {
    return kept_cell(cell).y * kept_side() + kept_cell(cell).x;
}

@compute @workgroup_size(8, 8)
fn keep_spectra(@builtin(global_invocation_id) id: vec3u) {
    const LARGEST = vec2f(60000);  // of 16 bits
    let slice = slices[id.z];
    if all(kept_cell(id.xy) < vec2u(kept_side())) {
        let value = clamp(signals[cell_index(id.xy, id.z)] / slice.unit, -LARGEST, LARGEST);
        spectra[kept_index(id.xy) + slice.slot * kept_side() * kept_side()] = pack2x16float(value);
    }
}

// A slice's spectrum at four cells.
fn kept_at(cells: vec4u, slice: Aged) -> mat4x2f {
    let at = cells + u32(max(slice.slot, 0)) * kept_side() * kept_side();
    return mat4x2f(unpack2x16float(spectra[at.x]), unpack2x16float(spectra[at.y]), unpack2x16float(spectra[at.z]), unpack2x16float(spectra[at.w]));
}

// A push of impulse I at time 0 gives a wave the height -I w sin(w t), as Cauchy and Poisson found.
// A thread takes a wave and its three mirror images, which are as long and so age alike.
@compute @workgroup_size(8, 8)
fn add_spectra(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy > vec2u(SIDE / 2)) {
        return;
    }
    let field = fields[id.z];
    let back = SIDE - id.xy;
    var images = array(id.xy, vec2u(back.x, id.y), vec2u(id.x, back.y), back);
    let cells = vec4u(kept_index(images[0]), kept_index(images[1]), kept_index(images[2]), kept_index(images[3]));
    let waves = length(vec2f(id.xy)) / f32(SIDE);
    let k = TAU * waves / field.cell;
    let frequency = frequency_of(k, field.depth);
    let damping = DAMPING + VISCOSITY * TAU * TAU * waves * waves;
    var height = mat4x2f();
    var foam = mat4x2f();
    if waves < FINEST {
        // Four slices a turn, so that their loads wait for memory together.
        for (var i = field.first; aged[i].slot >= 0; i += 4) {
            let four = array(aged[i], aged[i + 1], aged[i + 2], aged[i + 3]);
            let a = kept_at(cells, four[0]);
            let b = kept_at(cells, four[1]);
            let c = kept_at(cells, four[2]);
            let d = kept_at(cells, four[3]);
            let ages = vec4f(four[0].age, four[1].age, four[2].age, four[3].age);
            let lift = vec4f(four[0].waves, four[1].waves, four[2].waves, four[3].waves) * sin(frequency * ages) * exp(-damping * ages);
            let white = vec4f(four[0].foam, four[1].foam, four[2].foam, four[3].foam) / (1 + FOAM_SPREAD * k * k * ages);
            height -= a * lift.x + b * lift.y + c * lift.z + d * lift.w;
            foam += a * white.x + b * white.y + c * white.z + d * white.w;
        }
    }
    let scale = passed(waves) / f32(SIDE * SIDE);
    for (var i = 0; i < 4; i++) {
        signals[cell_index(images[i], 2 * id.z)] = scale * frequency * height[i];
        signals[cell_index(images[i], 2 * id.z + 1)] = scale * foam[i];
    }
}

@compute @workgroup_size(8, 8)
fn drop_maps(@builtin(global_invocation_id) id: vec3u) {
    const RIM = 0.2;              // the outer share of its reach, over which a field fades
    const BUBBLY = vec2f(0.015, 0.215);  // metres of a crest, between which bubbles gather in it
    const BUBBLES = 0.55;         // the share that is white, for each of those metres
    let field = fields[id.z];
    let shape = shape_at(id.xy, 2 * id.z, field.cell, field.highest);
    let foam = 1 - exp(-max(signals[cell_index(id.xy, 2 * id.z + 1)].y, 0) - spilled(shape));
    let bubbles = BUBBLES * (clamp(shape.z / field.scale, BUBBLY.x, BUBBLY.y) - BUBBLY.x);
    let gap = f32(SIDE) * length(fract((vec2f(id.xy) - field.focus) / f32(SIDE) + 0.5) - 0.5);
    let shown = smoothstep(0.0, RIM, 1 - gap / field.reach) * select(1, smoothstep(1.0, 2.0, gap / field.hole), field.hole > 0);
    textureStore(map, id.xy, field.layer, shown * vec4f(shape, foam + bubbles));
}
