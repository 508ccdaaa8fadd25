// Four random numbers from 0 up to 1, the same for a seed on every device.
// The hash is Jarzynski and Olano's pcg4d: a congruential step, then each lane stirred by the others.
fn random(seed: vec2u) -> vec4f {
    var bits = vec4u(seed, seed.x ^ 0x9e3779b9u, seed.x + seed.y) * 1664525u + 1013904223u;
    for (var round = 0; round < 2; round++) {
        bits.x += bits.y * bits.w;
        bits.y += bits.z * bits.x;
        bits.z += bits.x * bits.y;
        bits.w += bits.y * bits.z;
        bits ^= bits >> vec4u(16);
    }
    // An f32 holds 24 bits exactly, so rounding never reaches 1.
    return vec4f(bits >> vec4u(8)) / 16777216.0;
}
