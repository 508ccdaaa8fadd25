// Value noise: a random number at each point of a square lattice, blended smoothly between them.

// Integer arithmetic: the same on every device, and without seams at any distance.
const HASH_STABLE = 0;
// The well-known fract(sin(x) * 43758.5453). It magnifies the error of each device's sine.
const HASH_SINE = 1;

// The values, from -1 to 1, at a cell's corners (0,0), (1,0), (0,1) and (1,1). The cell is
// `origin + cell`: far parts of the lattice are reached through the integer, which loses no digits.
fn noise_corners(cell: vec2f, origin: vec2u, hash: i32) -> vec4f {
    return swell_raw_corners(cell, origin, hash) * swell_noise_unit(hash);
}

// What 1 is worth among raw corners. Scaling their blend takes one multiplication where scaling them takes four.
fn swell_noise_unit(hash: i32) -> f32 {
    return select(1.0 / 2147483648.0, 1, hash == HASH_SINE);
}

fn swell_raw_corners(cell: vec2f, origin: vec2u, hash: i32) -> vec4f {
    if hash == HASH_SINE {
        let at = cell + vec2f(vec2i(origin));
        return 2 * vec4f(
            swell_sine_hash(at), swell_sine_hash(at + vec2f(1, 0)),
            swell_sine_hash(at + vec2f(0, 1)), swell_sine_hash(at + vec2f(1, 1)),
        ) - 1;
    }
    // Adding 1.5 * 2^23 leaves a whole float's value in its low bits, faster than a conversion does.
    const SHIFT = 12582912.0;
    const SHIFT_BITS = 0x4b400000u;
    const STRIDE = vec2u(0x8da6b343, 0xd8163841);
    const SCRAMBLE = 0x2c1b3c6du;
    let low = (bitcast<vec2u>(cell + SHIFT) + (origin - SHIFT_BITS)) * STRIDE;
    let high = low + STRIDE;
    let bits = (vec4u(low.x, high.x, low.x, high.x) ^ vec4u(low.y, low.y, high.y, high.y)) * SCRAMBLE;
    return vec4f(bitcast<vec4i>(bits));
}

fn swell_sine_hash(at: vec2f) -> f32 {
    return fract(sin(dot(at, vec2f(12.9898, 78.233))) * 43758.5453);
}

// The noise at `origin + at`, from -1 to 1, and its slopes along the lattice's x and y.
fn signed_noise(at: vec2f, origin: vec2u, hash: i32) -> vec3f {
    let cell = floor(at);
    let f = at - cell;
    let corner = swell_raw_corners(cell, origin, hash);
    let ease = f * f * (3 - 2 * f);
    let rise = corner.yw - corner.xz;
    let edge = corner.xz + rise * ease.x;
    let slope = vec2f(rise.x + (rise.y - rise.x) * ease.y, edge.y - edge.x) * 6 * f * (1 - f);
    return vec3f(edge.x + (edge.y - edge.x) * ease.y, slope) * swell_noise_unit(hash);
}

// Noise from 0 to 1, with one bump or so for each unit of `at`.
fn value_noise(at: vec2f) -> f32 {
    return 0.5 + 0.5 * signed_noise(at, vec2u(0), HASH_STABLE).x;
}

// How fast value_noise rises along x and y.
fn noise_slope(at: vec2f) -> vec2f {
    return 0.5 * signed_noise(at, vec2u(0), HASH_STABLE).yz;
}

// A sum of octaves, each twice as fine and half as strong as the last, from 0 to 1.
fn fractal_noise(at: vec2f, octaves: i32) -> f32 {
    // Turning each octave hides the lattice.
    const NEXT = mat2x2f(1.6, 1.2, -1.2, 1.6);
    var place = at;
    var sum = 0.0;
    for (var i = 0; i < octaves; i++) {
        sum = 2 * sum + value_noise(place);
        place = NEXT * place + 17;
    }
    return sum / (exp2(f32(octaves)) - 1);
}
