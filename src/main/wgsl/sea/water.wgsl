// The colour of the water.
#include <fresnel>
#include "../scenery/pulses.wgsl"
#include "layer.wgsl"
#include "ripples.wgsl"
#include "sky.wgsl"
#include "surface.wgsl"

const REFRACTIVE_INDEX = 1.33;
const DEEP_WATER = vec3f(0.005, 0.055, 0.09);   // the share of the light that comes back up
const THIN_WATER = vec3f(0.02, 0.26, 0.22);      // and that passes through a crest
const ABSORPTION = vec3f(0.9, 0.32, 0.3);        // per metre
const HEAD_ON_MIRROR = 0.05;      // more than real water, as an eye that adapts to the dark sees it
const ADAPTED = 1.2;              // the daylight in which that eye sees the water as it is
const FOAM = vec3f(0.85, 0.9, 0.92);
const LEAST_ROUGHNESS = 0.0012;   // gives the sun's image about the size of the sun
const FOOTPRINT_SQUEEZE = 0.35;   // the faces that are seen lean toward the eye, so a pixel covers less of them
const NEAR_SIDES = 0.95;          // how far those too fine to see lean, in their standard deviations
const COLLAR_WIDTH = 0.22;        // metres of foam around a solid
const PULSE_WIDTH = 0.7;          // metres

struct Water {
    point: vec3f,
    normal: vec3f,
    // The mirrored and the refracted ray. They ignore the finest waves, which would shatter a solid's image.
    upward: vec3f,
    downward: vec3f,
    facet: Facet,
    rings: vec4f,     // as disc_value gives them
}

fn water_at(point: vec3f, ray: vec3f, range: f32) -> Water {
    let width = range * pixel_angle();
    let outward = vec3f(ray.x, 0, ray.z) / max(length(ray.xz), 1e-4);
    let along = outward * width * max(FOOTPRINT_SQUEEZE / -ray.y, 1);
    let facet = facet_at(point, along, vec3f(outward.z, 0, -outward.x) * width);
    let rings = discs_at(point.xz);
    // However many rings meet, water stands only so steep.
    let ripples = rings.xy * inverseSqrt(1 + 2 * dot(rings.xy, rings.xy));
    let slope = facet.slope + ripples;
    // Of the waves too fine to see, a low eye sees the near sides. Without this the far side of each crest,
    // which is thinner than a pixel, would flash in and out.
    let upright = normalize(vec3f(-slope.x, 1, -slope.y));
    let facing = -dot(upright, ray);
    let seen = length(vec2f(max(facing, 0), NEAR_SIDES * sqrt(facet.roughness)));
    let normal = normalize(upright - (seen - facing) * outward);

    let broad = normalize(vec3f(-facet.broad.x - ripples.x, 1, -facet.broad.y - ripples.y));
    var upward = reflect(ray, broad);
    // A ray that is sent downward meets the next wave, and rises after all.
    upward.y = abs(upward.y);
    return Water(point, normal, upward, refract(ray, broad, 1 / REFRACTIVE_INDEX), facet, rings);
}

// The sun's image in facets whose slopes scatter about the normal as a bell curve does.
fn glitter(water: Water, ray: vec3f) -> f32 {
    let halfway = normalize(sky.toward_sun - ray);
    let roughness = LEAST_ROUGHNESS + 1.2 * water.facet.roughness;
    let facing = max(dot(water.normal, halfway), 0.01);
    let share = exp((1 - 1 / (facing * facing)) / roughness) / roughness;
    // Few facets are turned just so, and those few are bright.
    let sparkle = 0.25 + 5 * smoothstep(0.15, 0.8, water.facet.grain);
    return params.glitter * 0.03 * sparkle * share * fresnel(halfway, ray, 0.02) / (abs(dot(water.normal, ray)) + 0.15);
}

// The share of the water that is foam: on breaking crests and steep rings, in the wake and around what floats.
fn foam_cover(water: Water, shore: f32) -> f32 {
    let whitecaps = smoothstep(0.45, 1.0, waves.state) * smoothstep(0.12, 0.55, water.facet.crests);
    let collar = 0.7 * saturate(1 - shore / COLLAR_WIDTH);
    let spray = 9 * max(water.rings.z - 0.035, 0);
    let amount = 1 - exp(-1.2 * whitecaps - water.rings.w - spray - collar);
    return smoothstep(0.8, 1.5, water.facet.lace + amount) * saturate(4 * amount);
}

// The light that the water sends up from within, which is greener where the sun shines through a wave.
fn body_color(water: Water, ray: vec3f) -> vec3f {
    let falling = 1.3 * skylight() + 0.25 * sky.sunlight * sky.toward_sun.y;
    // An eye that looks down, away from the bright sky, adapts to the water.
    let daylight = falling * mix(1, ADAPTED / (0.3 + falling.g), smoothstep(0.15, 0.8, -camera.axes[2].y));
    let raised = saturate(0.4 + 0.6 * water.point.y / (waves.crest + 0.1));
    let facing = saturate(0.25 - 2.2 * dot(water.normal.xz, ray.xz));
    let sunlit = clamp(1 + 3 * dot(water.normal.xz, sky.toward_sun.xz) * -ray.y, 0.4, 2);
    let backlight = sky.sunlight * 0.16 * saturate(0.4 + 0.6 * dot(ray, sky.toward_sun));
    // Bubbles pale the water under foam and in the crests of rings.
    let churned = 0.35 * (1 - exp(-water.rings.w)) + 0.9 * (1 - exp(-12 * max(water.rings.z, 0)));
    return DEEP_WATER * daylight * sunlit + THIN_WATER * (0.6 * daylight + backlight) * (raised * raised * facing + churned);
}

fn water_color(water: Water, ray: vec3f, range: f32, mirrored: Layer, sunken: Layer) -> vec3f {
    let body = body_color(water, ray);
    let below = mix(body, sunken.light + sunken.through * body, 0.8 * exp(-ABSORPTION * min(sunken.range, 100)));
    let above = mirrored.light + mirrored.through * mirrored_sky(reflect(ray, water.normal));
    var color = mix(below, above, fresnel(water.normal, ray, HEAD_ON_MIRROR));
    // Where there is glitter the mirrored ray points at the sun, so what it meets casts the shadow.
    color += sky.sunlight * mirrored.through * glitter(water, ray);

    let foam_light = 1.6 * skylight() + 0.35 * sky.sunlight * saturate(0.25 + dot(water.normal, sky.toward_sun));
    color = mix(color, FOAM * foam_light, foam_cover(water, min(mirrored.shore, sunken.shore)));
    color = with_pulses(color, water.point, 0.4 + 1.2 * saturate(water.facet.lace));

    // The last pixels below the horizon are all haze, which gives it a smooth edge.
    let clear = exp(-sky.haze * range) * saturate(-ray.y / (1.5 * pixel_angle()));
    return mix(air_color(normalize(vec3f(ray.x, 1e-4, ray.z))), color, clear);
}

// A ring dims the light under it, or on a sunlit sail it would be white.
fn with_pulses(light: vec3f, point: vec3f, brightness: f32) -> vec3f {
    let rings = pulse_light(point, PULSE_WIDTH);
    return light / (1 + 8 * rings.x + rings.y) + brightness * params.pulse_color * dot(rings, vec2f(2.5, 0.12));
}
