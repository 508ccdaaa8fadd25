// The water's light, with the solids that it mirrors, shows and is shaded by.
#include <water>
#include "../scenery/pulses.wgsl"
#include "layer.wgsl"

const COLLAR_WIDTH = 0.3;  // metres of foam around a solid
const PULSE_WIDTH = 0.7;   // metres

fn from_above(seen: WaterSurface, ray: vec3f, mirrored: Layer, sunken: Layer, sunlit: f32) -> vec3f {
    var surface = seen;
    let collar = saturate(1 - min(mirrored.shore, sunken.shore) / COLLAR_WIDTH);
    surface.whitecap += collar * collar * saturate(0.1 + 0.7 * water.height + 6 * surface.whitecap);
    let body = water_body(surface, ray, sunlit);
    // The light goes down to the solid, and comes back.
    let below = mix(body, sunken.light + sunken.through * body, 0.8 * water_clarity(2 * sunken.range) * exp(-0.55 * sunken.range));
    let above = mirrored.light + mirrored.through * water_mirrored_sky(surface, ray);
    return water_light(surface, ray, above, below, sunlit, params.glitter * mirrored.through.g);
}

fn from_below(surface: WaterSurface, ray: vec3f, beyond: Layer) -> vec3f {
    return water_underside(surface, ray, beyond.light + beyond.through * water_dome(water_ray_out(surface, ray), 0));
}

// A ring dims the light under it, or on a sunlit sail it would be white.
fn with_pulses(light: vec3f, point: vec3f, brightness: f32) -> vec3f {
    let rings = pulse_light(point, PULSE_WIDTH);
    return light / (1 + 8 * rings.x + rings.y) + brightness * params.pulse_color * dot(rings, vec2f(2.5, 0.12));
}
