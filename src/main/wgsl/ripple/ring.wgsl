// One ripple's wave. Lengths are in picture heights, from the top left.
#include <ripples>

// A ripple as it is now: its centre, the radius of its front, and its strength.
fn ring_of(ripple: Ripple) -> vec4f {
    let strength = ripple.amplitude * exp(-params.decay * ripple.age);
    return vec4f(ripple.centre / frame.size.y, params.speed * ripple.age, strength);
}

// The distance from a ring's centre. Written as in ring_wave, so that the two share their work.
fn ring_range(ring: vec4f, at: vec2f) -> f32 {
    return squared_length(at - ring.xy) * inverseSqrt(squared_length(at - ring.xy));
}

// Never 0, since the centre itself has no direction.
fn squared_length(offset: vec2f) -> f32 {
    return max(dot(offset, offset), 1e-14);
}

// How much of its strength a ring has at a distance ahead of its front.
fn envelope(ahead: f32) -> f32 {
    return exp(-params.sharpness * ahead * ahead);
}

// Rises from 0 to 1 as x does, with no kink at either end. The fast methods cut a ring into parts with it.
fn rise(place: f32) -> f32 {
    let x = saturate(place);
    return x * x * x * (10 + x * (6 * x - 15));
}

// What a ring adds to the field: a push away from its centre in x and y, and its height.
fn ring_wave(ring: vec4f, at: vec2f) -> vec3f {
    let offset = at - ring.xy;
    let ahead = ring_range(ring, at) - ring.z;
    let height = ring.w * sin(params.frequency * ahead) * envelope(ahead);
    return vec3f(offset * (inverseSqrt(squared_length(offset)) * height), height);
}
