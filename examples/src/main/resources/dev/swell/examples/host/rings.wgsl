// Rings that spread from a glowing centre, and from each click.
#include <ripples>

#param tint: color = #40c0ff
#param spacing: f32 = 30 in 10..80  // Pixels between rings

fn rings(range: f32, seconds: f32) -> f32 {
    return 0.5 + 0.5 * cos(radians(360) * (range / params.spacing - seconds));
}

fn pixel(p: vec2f) -> vec4f {
    let range = distance(p, frame.size / 2);
    var level = mix(1, rings(range, frame.time), smoothstep(10.0, 60.0, range)) * exp(-max(range - 10, 0) / 200);
    for (var i = 0u; i < frame.ripple_count; i++) {
        let ripple = ripple_at(i);
        let front = (distance(p, ripple.centre) - 90 * ripple.age) / params.spacing;
        level += ripple.amplitude * exp(-4 * front * front - ripple.age);
    }
    return vec4f(params.tint * level + max(level - 1, 0), 1);
}
