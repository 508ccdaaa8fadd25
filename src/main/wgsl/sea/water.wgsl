// The water's light, with the images of the solids in it.
#include <water>
#include "../scenery/pulses.wgsl"

const PULSE_WIDTH = 0.7;  // metres

// The images are as images.wgsl has them.
fn from_above(seen: WaterSurface, ray: vec3f, mirrored: vec4f, sunken: vec4f, sunward: vec4f) -> vec3f {
    var surface = seen;
    let sunlit = 1 - sunward.x;
    surface.whitecap += sunward.y * sunward.y * saturate(0.1 + 0.7 * water.height + 6 * surface.whitecap);
    let below = sunken.rgb + (1 - sunken.a) * water_body(surface, ray, sunlit);
    let above = mirrored.rgb + (1 - mirrored.a) * water_mirrored_sky(surface, ray);
    return water_light(surface, ray, above, below, sunlit, params.glitter * (1 - mirrored.a));
}

fn from_below(surface: WaterSurface, ray: vec3f, beyond: vec4f) -> vec3f {
    return water_underside(surface, ray, beyond.rgb + (1 - beyond.a) * water_dome(water_ray_out(surface, ray), 0));
}

// A ring dims the light under it, or on a sunlit sail it would be white.
fn with_pulses(light: vec3f, point: vec3f, brightness: f32) -> vec3f {
    let rings = pulse_light(point, PULSE_WIDTH);
    return light / (1 + 8 * rings.x + rings.y) + brightness * params.pulse_color * dot(rings, vec2f(2.5, 0.12));
}
