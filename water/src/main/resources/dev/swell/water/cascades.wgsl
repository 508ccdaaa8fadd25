// The waves of each cascade at one time (Tessendorf, "Simulating Ocean Water", 2004), and the foam that they leave.
// Each pair of kernels stands on the two sides of an inverse FFT of `signals`.

const PI = 3.14159265359;
const CASCADES = 4;
const SIGNALS = 3;       // for each cascade
const TICKS_AT_ONCE = 12;
const FULL_FOAM = 240u;  // as an integer, so that it fades to exactly nothing
const FOAM_TICKS = 60u;
const FADING = vec2u(FULL_FOAM / FOAM_TICKS, 3 * FULL_FOAM / FOAM_TICKS);  // in a tick; small patches go sooner

struct Lattice {
    axis: vec2f,  // u, along x and z
    step: f32,    // radians a metre between modes
    reach: i32,
    first: i32,
}

// Its variances are those of the four seas of Java's WeatherChange. Its phase is as in Java's Phases.
struct Mode {
    unjoined: f32,
    before: f32,
    heading: f32,
    after: f32,
    start: u32,
    turns: u32,
}

struct WaveClock {
    clock: u32,
    shares: vec3f,    // of a mode's last three variances, each against all before it
    choppiness: f32,
    past_tick: f32,   // the share of the way from the last tick of the foam to the next
}

// Foam is born in cascades 1 and 2, which are the two parts of each vector.
struct Tick {
    scales: vec2f,      // from steepness to its standard deviations
    thresholds: vec2f,  // in those, past which a crest breaks
    clock: u32,
    shares: vec3f,
}

struct Ticks {
    all: array<Tick, TICKS_AT_ONCE>,
    count: u32,
    fresh: u32,  // 1 if no foam comes before these
}

override SIDE: u32;

@group(0) @binding(0) var<storage> lattices: array<Lattice, CASCADES>;
@group(0) @binding(1) var<storage> modes: array<Mode>;
@group(0) @binding(2) var<storage, read_write> signals: array<vec2f>;
@group(0) @binding(3) var<storage, read_write> foam: array<u32>;  // a byte for each cascade, at the next tick and the last
@group(0) @binding(4) var<uniform> now: WaveClock;
@group(0) @binding(5) var<storage> ticks: Ticks;
@group(0) @binding(6) var maps: texture_storage_2d_array<rgba16float, write>;

fn signal_index(texel: vec2u, signal: u32) -> u32 {
    return (signal * SIDE + texel.y) * SIDE + texel.x;
}

// How many times a texel's wave fits along u and v.
fn waves_at(texel: vec2u) -> vec2i {
    return vec2i((texel + SIDE / 2) % SIDE) - i32(SIDE / 2);
}

fn holds(lattice: Lattice, waves: vec2i) -> bool {
    let reach = min(lattice.reach, i32(SIDE) * 3 / 8);
    return dot(waves, waves) <= reach * reach;
}

fn one_way(lattice: Lattice, waves: vec2i, clock: u32, shares: vec3f) -> vec2f {
    let mode = modes[lattice.first + (waves.y + lattice.reach) * (2 * lattice.reach + 1) + waves.x + lattice.reach];
    let angle = f32(bitcast<i32>(mode.start - mode.turns * clock)) * (PI / 2147483648.0);
    let variance = mix(mix(mix(mode.unjoined, mode.before, shares.x), mode.heading, shares.y), mode.after, shares.z);
    return sqrt(0.5 * variance) * vec2f(cos(angle), sin(angle));
}

// The complex coefficient of the height, from a mode and its opposite.
fn coefficient(lattice: Lattice, waves: vec2i, clock: u32, shares: vec3f) -> vec2f {
    return one_way(lattice, waves, clock, shares) + one_way(lattice, -waves, clock, shares) * vec2f(1, -1);
}

fn times_i(z: vec2f) -> vec2f {
    return vec2f(-z.y, z.x);
}

// Undoes the blur of a cubic B-spline.
fn sharpening(waves: vec2i) -> f32 {
    let squared = vec2f(waves * waves) * (PI * PI / f32(SIDE * SIDE));
    let sinc = 1 - squared / 6 * (1 - squared / 20 * (1 - squared / 42));
    let both = sinc.x * sinc.y;
    return 1 / (both * both * both * both);
}

// Two real fields share a signal, as its real and imaginary parts.
@compute @workgroup_size(8, 8)
fn wave_spectra(@builtin(global_invocation_id) id: vec3u) {
    let lattice = lattices[id.z];
    let waves = waves_at(id.xy);
    var shift = vec2f(0);
    var lift = vec2f(0);
    var slope = vec2f(0);
    if holds(lattice, waves) {
        let height = coefficient(lattice, waves, now.clock, now.shares);
        let k = lattice.step * (f32(waves.x) * lattice.axis + f32(waves.y) * times_i(lattice.axis));
        slope = k.x * times_i(height) - k.y * height;
        shift = slope * now.choppiness * sharpening(waves) / max(length(k), 1e-9);
        lift = height * sharpening(waves) + times_i(height) * now.choppiness * length(k);
    }
    signals[signal_index(id.xy, SIGNALS * id.z)] = shift;
    signals[signal_index(id.xy, SIGNALS * id.z + 1)] = lift;
    signals[signal_index(id.xy, SIGNALS * id.z + 2)] = slope;
}

@compute @workgroup_size(8, 8)
fn wave_maps(@builtin(global_invocation_id) id: vec3u) {
    let shift = signals[signal_index(id.xy, SIGNALS * id.z)];
    let lift = signals[signal_index(id.xy, SIGNALS * id.z + 1)];
    let slope = signals[signal_index(id.xy, SIGNALS * id.z + 2)];
    var young = 0.0;
    if id.z == 1 || id.z == 2 {
        let bytes = foam[signal_index(id.xy, 0)] >> (8 * (id.z - 1));
        young = mix(f32((bytes >> 16) & 255), f32(bytes & 255), now.past_tick) / f32(FULL_FOAM);
    }
    // A whitecap thins fast at first, and its last lace lingers.
    textureStore(maps, id.xy, id.z, vec4f(shift.x, lift.x, shift.y, young * young * young));
    textureStore(maps, id.xy, CASCADES + id.z, vec4f(slope, dot(slope, slope), lift.y));
}

fn steepness(cascade: i32, waves: vec2i, tick: Tick) -> vec2f {
    let lattice = lattices[cascade];
    // Short waves break more often than long ones. This weight has a mean square of about 1 over the band.
    let weight = sqrt(length(vec2f(waves)) / 22);
    return coefficient(lattice, waves, tick.clock, tick.shares) * lattice.step * length(vec2f(waves)) * weight;
}

@compute @workgroup_size(8, 8)
fn breaking_spectra(@builtin(global_invocation_id) id: vec3u) {
    let tick = ticks.all[id.z];
    let waves = waves_at(id.xy);
    var both = vec2f(0);
    if holds(lattices[1], waves) {
        both = tick.scales.x * steepness(1, waves, tick) + tick.scales.y * times_i(steepness(2, waves, tick));
    }
    signals[signal_index(id.xy, id.z)] = both;
}

// Foam is the greatest of its births, each faded by its age. So it depends on the last FOAM_TICKS ticks and no others.
@compute @workgroup_size(8, 8)
fn breaking_foam(@builtin(global_invocation_id) id: vec3u) {
    let bytes = select(foam[signal_index(id.xy, 0)], 0, ticks.fresh != 0);
    var next = vec2u(bytes, bytes >> 8) & vec2u(255);
    var last = next;
    for (var i = 0u; i < TICKS_AT_ONCE; i++) {
        if i < ticks.count {
            // A crest that passes a threshold T does so by about 1 / T.
            let thresholds = ticks.all[i].thresholds;
            let born = sqrt(saturate(0.55 * thresholds * (signals[signal_index(id.xy, i)] - thresholds)));
            last = next;
            next = max(max(next, FADING) - FADING, vec2u(born * f32(FULL_FOAM)));
        }
    }
    foam[signal_index(id.xy, 0)] = next.x | (next.y << 8) | (last.x << 16) | (last.y << 24);
}
