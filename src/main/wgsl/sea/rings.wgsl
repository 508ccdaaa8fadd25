// The rings of pulses, on the water and the solids.
#include "../scenery/pulses.wgsl"

const PULSE_WIDTH = 0.7;  // metres

// A ring dims the light under it, or on a sunlit sail it would be white.
fn with_pulses(light: vec3f, point: vec3f, brightness: f32) -> vec3f {
    let rings = pulse_light(point, PULSE_WIDTH);
    return light / (1 + 8 * rings.x + rings.y) + brightness * params.pulse_color * dot(rings, vec2f(2.5, 0.12));
}
