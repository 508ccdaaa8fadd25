// The layers' shapes are round, so the Fourier transform of each is a function of the wavenumber's length alone:
// a Hankel transform, of order 0 for the height and of order 1 for the push. This tabulates the two.
#include "layers.wgsl"
#include "transform.wgsl"

const SPECTRA_THREADS = 64u;

// Complex, of the height and of the push. Sample 1 is at wavenumber 0, and the third from last at half a turn a cell.
#scratch spectra: array<vec4f>

fn samples_per_turn(level: Level) -> f32 {
    return 2 * f32(level.samples - 4);
}

// J0 and J1, by the polynomials of Abramowitz and Stegun, 9.4.1 to 9.4.6.
fn bessel(x: f32) -> vec2f {
    let t = x * x / 9;
    let series = vec2f(1, 0.5) + t * (vec2f(-2.2499997, -0.56249985) + t * (vec2f(1.2656208, 0.21093573)
        + t * (vec2f(-0.3163866, -0.03954289) + t * (vec2f(0.0444479, 0.00443319)
        + t * (vec2f(-0.0039444, -0.00031761) + t * vec2f(0.00021, 0.00001109))))));
    let u = 3 / max(x, 3);
    let size = 0.79788456 + u * u * (vec2f(-0.0055274, 0.01659667) + u * (vec2f(-0.00009512, 0.00017105)
        + u * (vec2f(0.00137237, -0.00249511) + u * (vec2f(-0.00072805, 0.00113653) + u * vec2f(0.00014476, -0.00020033)))));
    let lag = vec2f(0.78539816, 2.35619449) + u * (vec2f(0.04166397, -0.12499612) + u * (vec2f(0.00003954, -0.0000565)
        + u * (vec2f(-0.00262573, 0.00637879) + u * (vec2f(0.00054125, -0.00074348)
        + u * (vec2f(0.00029333, -0.00079824) + u * vec2f(-0.00013558, 0.00029166))))));
    return select(size * cos(x - lag) * sqrt(u / 3), series * vec2f(1, x), x < 3);
}

var<workgroup> terms: array<vec4f, SPECTRA_THREADS>;  // of the integrals, less the Bessel functions

// A workgroup's samples are all of one layer, so its threads share the work on that layer's shape.
@compute @workgroup_size(SPECTRA_THREADS) @diagnostic(off, swell.zero_workgroup)
fn tabulate_spectra(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) group: vec3u) {
    let own = level_of(group.x, 0);
    let level = fft.levels[own.x];
    let layer = own.y * SPECTRA_THREADS / level.samples;
    let i = own.y * SPECTRA_THREADS + thread;
    let wavenumber = radians(360) * (f32(i % level.samples) - 1) / (samples_per_turn(level) * level.cell);

    // The trapezoid rule. A near shape has height at the centre, which takes Euler and Maclaurin's correction.
    var step = level.cell / 2;
    var span = vec2f(0, level.radius);
    var sum = vec4f(0);
    if own.x == FAR {
        step = 0.8 * level.cell;
        span = clamp(far_layer_radius(layer) + vec2f(-fft.reach, fft.reach), vec2f(0), vec2f(level.radius));
    } else {
        sum.x = near_shape(layer, 0) * step / 12;
    }
    let steps = u32((span.y - span.x) / step) + 1;
    for (var first = 0u; first < steps; first += SPECTRA_THREADS) {
        let range = span.x + f32(first + thread) * step;
        var shape: f32;
        if own.x == FAR {
            shape = far_shape(layer, range);
        } else {
            shape = near_shape(layer, range);
        }
        let wave = phasor(params.frequency * range) * (shape * range);
        workgroupBarrier();
        terms[thread] = vec4f(wave, wave * outside_core(range));
        workgroupBarrier();
        for (var term = 0u; term < min(steps - first, SPECTRA_THREADS); term++) {
            sum += terms[term] * bessel(wavenumber * (span.x + f32(first + term) * step)).xxyy;
        }
    }
    spectra[level.first_sample + i] = radians(360) * step * sum;
}

// A layer's spectra at so many turns a cell, by Lagrange's cubic.
fn spectra_at(level: Level, layer: u32, turns: f32) -> vec4f {
    let place = turns * samples_per_turn(level);
    let i = level.first_sample + layer * level.samples + u32(place);
    let gap = fract(place) - vec4f(-1, 0, 1, 2);
    let weights = gap.yxxx * gap.zzyy * gap.wwwz / vec4f(-6, 2, -2, 6);
    return mat4x4f(spectra[i], spectra[i + 1], spectra[i + 2], spectra[i + 3]) * weights;
}
