// The waves of drops, rain and hulls. Each is a press on the water, and each length of wave then moves at its own speed.
//
// The presses of a short slice of time are drawn on a grid, and its spectrum is kept. A frame adds up the spectra, each
// advanced exactly by its age, and transforms the sum. Pressure is the real part of a signal, and foam the imaginary.

const TAU = 6.28318530718;
const GRAVITY = 9.81;
const SLICES_AT_ONCE = 12;
const UNIT = 262144.0;        // of the integers in which presses add up, the same in any order
const FINEST = 0.42;          // waves to a cell
const DAMPING = 0.06;         // in a second, of the longest waves
const VISCOSITY = 0.05;       // in a second, of waves that are TAU cells long
const FOAM_SPREAD = 0.035;    // square metres a second

// An ellipse. Lengths are in cells.
struct Press {
    cell: vec2i,       // of its centre, from the sea's origin
    in_cell: vec2f,
    forward: vec2f,
    half_size: vec2f,  // across and along
    impulse: f32,      // metres of water times seconds, at its centre
    foam: f32,
}

struct Slice {
    first: u32,  // of its presses
    count: u32,
    slot: u32,   // in `spectra`
    seed: u32,
    focus: vec2i,  // the cell from which its presses fade with distance
    rain: f32,  // the impulse of the rain on a cell, rms
}

struct Batch {
    slices: array<Slice, SLICES_AT_ONCE>,
    whole: f32,  // cells from a focus within which a press counts in full
    gone: f32,   // and past which it counts for nothing
}

// After the last come some whose slots are negative, and of which nothing is left.
struct Aged {
    slot: f32,
    age: f32,
    waves: f32,  // the share of each that is left
    foam: f32,
}

struct Field {
    cell: f32,  // metres
    depth: f32,
    layer: i32,  // of `map`
}

override SIDE: u32;

@group(0) @binding(0) var<storage> presses: array<Press>;
@group(0) @binding(1) var<storage, read_write> sums: array<atomic<i32>>;
@group(0) @binding(2) var<storage, read_write> signals: array<vec2f>;
@group(0) @binding(3) var<storage, read_write> spectra: array<u32>;
@group(0) @binding(4) var<storage> aged: array<Aged>;
@group(0) @binding(5) var<storage> batch: Batch;
@group(0) @binding(6) var<uniform> field: Field;
@group(0) @binding(7) var map: texture_storage_2d_array<rgba16float, write>;

fn cell_index(cell: vec2u, signal: u32) -> u32 {
    return (signal * SIDE + cell.y % SIDE) * SIDE + cell.x % SIDE;
}

// A workgroup draws every so many presses of one slice.
@compute @workgroup_size(8, 8)
fn draw_presses(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u, @builtin(local_invocation_id) seat: vec3u) {
    let slice = batch.slices[group.y];
    for (var i = group.x; i < slice.count; i += groups.x) {
        let press = presses[slice.first + i];
        let kept = 1 - smoothstep(batch.whole, batch.gone, length(vec2f(press.cell - slice.focus)));
        if kept <= 0 {
            continue;
        }
        let reach = abs(press.forward) * press.half_size.y + abs(press.forward.yx) * press.half_size.x;
        let low = vec2i(ceil(press.in_cell - reach)) + vec2i(seat.xy);
        let high = vec2i(floor(press.in_cell + reach));
        for (var y = low.y; y <= high.y; y += 8) {
            for (var x = low.x; x <= high.x; x += 8) {
                let offset = vec2f(f32(x), f32(y)) - press.in_cell;
                let at = vec2f(dot(offset, vec2f(press.forward.y, -press.forward.x)), dot(offset, press.forward)) / press.half_size;
                let depth = 1 - dot(at, at);
                if depth > 0 {
                    let index = 2 * cell_index(vec2u(press.cell + vec2i(x, y)), group.y);
                    atomicAdd(&sums[index], i32(round(UNIT * kept * press.impulse * depth)));
                    atomicAdd(&sums[index + 1], i32(round(UNIT * kept * press.foam * min(3 * depth, 1))));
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
    let slice = batch.slices[id.z];
    let index = cell_index(id.xy, id.z);
    let struck = scrambled(scrambled(slice.seed) + cell_index(id.xy, 0)) % ONE_IN == 0;
    let pressed = vec2f(f32(atomicExchange(&sums[2 * index], 0)), f32(atomicExchange(&sums[2 * index + 1], 0))) / UNIT;
    signals[index] = pressed + vec2f(select(0, slice.rain * sqrt(f32(ONE_IN)), struck), 0);
}

@compute @workgroup_size(8, 8)
fn keep_spectra(@builtin(global_invocation_id) id: vec3u) {
    const LARGEST = vec2f(60000);  // of 16 bits
    spectra[cell_index(id.xy, batch.slices[id.z].slot)] = pack2x16float(clamp(signals[cell_index(id.xy, id.z)], -LARGEST, LARGEST));
}

// A slice's spectrum at four cells.
fn kept_at(cells: vec4u, slice: Aged) -> mat4x2f {
    let at = cells + u32(max(slice.slot, 0)) * SIDE * SIDE;
    return mat4x2f(unpack2x16float(spectra[at.x]), unpack2x16float(spectra[at.y]), unpack2x16float(spectra[at.z]), unpack2x16float(spectra[at.w]));
}

// A push of impulse I at time 0 gives a wave the height -I w sin(w t), as Cauchy and Poisson found.
// A thread takes a wave and its three mirror images, which are as long and so age alike.
@compute @workgroup_size(8, 8)
fn add_spectra(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy > vec2u(SIDE / 2)) {
        return;
    }
    let back = SIDE - id.xy;
    let cells = vec4u(cell_index(id.xy, 0), cell_index(vec2u(back.x, id.y), 0), cell_index(vec2u(id.x, back.y), 0), cell_index(back, 0));
    let waves = length(vec2f(id.xy)) / f32(SIDE);
    let k = TAU * waves / field.cell;
    let frequency = sqrt(GRAVITY * k * tanh(min(k * field.depth, 10)));
    let damping = DAMPING + VISCOSITY * TAU * TAU * waves * waves;
    var height = mat4x2f();
    var foam = mat4x2f();
    if waves < FINEST {
        // Four slices a turn, so that their loads wait for memory together.
        for (var i = 0; aged[i].slot >= 0; i += 4) {
            let slices = array(aged[i], aged[i + 1], aged[i + 2], aged[i + 3]);
            let a = kept_at(cells, slices[0]);
            let b = kept_at(cells, slices[1]);
            let c = kept_at(cells, slices[2]);
            let d = kept_at(cells, slices[3]);
            let ages = vec4f(slices[0].age, slices[1].age, slices[2].age, slices[3].age);
            let lift = vec4f(slices[0].waves, slices[1].waves, slices[2].waves, slices[3].waves) * sin(frequency * ages) * exp(-damping * ages);
            let white = vec4f(slices[0].foam, slices[1].foam, slices[2].foam, slices[3].foam) / (1 + FOAM_SPREAD * k * k * ages);
            height -= a * lift.x + b * lift.y + c * lift.z + d * lift.w;
            foam += a * white.x + b * white.y + c * white.z + d * white.w;
        }
    }
    let scale = (1 - smoothstep(0.7 * FINEST, FINEST, waves)) / f32(SIDE * SIDE);
    for (var i = 0; i < 4; i++) {
        signals[cells[i]] = scale * frequency * height[i];
        signals[cells[i] + SIDE * SIDE] = scale * foam[i];
    }
}

// However many waves meet, water stands only so high.
fn height_at(cell: vec2u) -> f32 {
    let highest = 0.012 * f32(SIDE) * field.cell;
    let height = signals[cell_index(cell, 0)].x / highest;
    return highest * height * inverseSqrt(1 + height * height);
}

// By differences of the fourth order.
fn slope_at(cell: vec2u, step: vec2u) -> f32 {
    let near = height_at(cell + step) - height_at(cell - step);
    let far = height_at(cell + 2 * step) - height_at(cell - 2 * step);
    return (8 * near - far) / (12 * field.cell);
}

@compute @workgroup_size(8, 8)
fn wake_map(@builtin(global_invocation_id) id: vec3u) {
    let slope = vec2f(slope_at(id.xy, vec2u(1, 0)), slope_at(id.xy, vec2u(0, 1)));
    let height = height_at(id.xy);
    // A steep crest spills.
    let spilling = smoothstep(0.25, 0.7, length(slope)) * smoothstep(0.0, 0.1, height);
    let foam = 1 - exp(-max(signals[cell_index(id.xy, 1)].y, 0) - 0.6 * spilling);
    textureStore(map, id.xy, field.layer, vec4f(slope * inverseSqrt(1 + dot(slope, slope)), height, foam));
}
