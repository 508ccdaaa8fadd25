// Shells of light that spread through space from a point, and show as rings on whatever they cross.

const PULSE_SLOTS = 33;
const RING_SHARPNESS = 2.1;

struct Pulse {
    origin: vec3f,
    radius: f32,  // metres
    glow: f32,    // 1, falling to 0 as it ends
}

// The live ones, then one whose glow is negative. Given a count to loop to, Mesa 22 compiles again for every frame.
#data pulses: array<Pulse, PULSE_SLOTS>

// 1 on the shell, falling to 0 at half the width to either side.
fn ring_strength(point: vec3f, origin: vec3f, radius: f32, width: f32) -> f32 {
    let inside = 1 - abs(distance(point, origin) - radius) / (width / 2);
    // pow is undefined at zero.
    return select(0, pow(max(inside, 1e-9), RING_SHARPNESS), inside > 0);
}

// The sum of the rings at a point, and of the softer light that they spill around them.
fn pulse_light(point: vec3f, width: f32) -> vec2f {
    var sum = vec2f(0);
    for (var i = 0u; pulses[i].glow >= 0; i++) {
        let pulse = pulses[i];
        let gap = (distance(point, pulse.origin) - pulse.radius) / (width + 0.3);
        let spill = 1 / (1 + gap * gap);
        sum += pulse.glow * vec2f(ring_strength(point, pulse.origin, pulse.radius, width), spill * spill);
    }
    return sum;
}
