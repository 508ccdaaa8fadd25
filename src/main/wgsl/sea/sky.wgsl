// The sky, its clouds and the sun.
#include <waves>

const CLOUD_OCTAVES = 7;
const MIRRORED_CLOUD_OCTAVES = 3;
const SHADING_OCTAVES = 4;   // of those, the ones that give a cloud a lit and a shaded side
const CURVATURE = 0.16;      // bends the layer of cloud down to meet the horizon
const SUN_RADIUS = 0.014;    // radians; larger than life
const DOME_SIZE = 128;       // texels

// Colours are linear light.
struct Sky {
    toward_sun: vec3f,
    cover: f32,      // the share of the sky that is cloud
    sunlight: vec3f,
    haze: f32,       // extinction per metre
    zenith: vec3f,
    horizon: vec3f,
    glow: vec3f,     // added around the sun
    clouds: array<Octave, CLOUD_OCTAVES>,  // lengths are in heights of the layer
}
#data sky: Sky

// The whole sky but the sun's disc, drawn small once a frame for whatever mirrors it.
#texture dome: rgba16float size DOME_SIZE, DOME_SIZE
#pass paint_dome -> dome

// The light from all of the sky that falls on a level surface.
fn skylight() -> vec3f {
    return 0.6 * sky.zenith + 0.35 * sky.horizon + 0.08 * sky.glow;
}

fn air_color(ray: vec3f) -> vec3f {
    let up = max(ray.y, 0);
    let off_sun = 1 - dot(ray, sky.toward_sun);
    let low = exp(-8.5 * up);
    // Mixing square roots passes through a clean pale blue, where mixing the light itself gives grey.
    let root = mix(sqrt(sky.zenith), sqrt(sky.horizon), low);
    let glow = 0.55 * exp(-3.5 * off_sun) * low + 0.22 * exp(-28 * off_sun) + 2.2 / (1 + 1500 * off_sun);
    return root * root + sky.glow * glow;
}

// The clouds' light, and the share of the sky behind that they hide. `spread` is a pixel's angle.
fn cloud_layer(ray: vec3f, air: vec3f, octaves: i32, spread: f32) -> vec4f {
    let range = 1 / (max(ray.y, 0) + CURVATURE);
    let point = ray * range;
    let blur = spread * range * range;
    // A step toward the sun as it appears in the layer: there the lit edge is.
    let sunward = sky.toward_sun / (sky.toward_sun.y + CURVATURE) - point;
    let step = 0.16 * sunward / (length(sunward) + 0.5);

    var density = 0.0;
    var thickening = 0.0;
    var weight = 0.5;
    for (var i = 0; i < octaves; i++) {
        let octave = sky.clouds[i];
        let shown = weight * saturate(1.5 - 2 * blur * octave.scale);
        let here = octave_noise(octave, point, HASH_STABLE).x;
        density += shown * here;
        if i < SHADING_OCTAVES {
            thickening += shown * (octave_noise(octave, point + step, HASH_STABLE).x - here);
        }
        weight *= 0.56;
    }
    let depth = max(density + 1.5 * sky.cover - 0.72, 0);
    let off_sun = 1 - dot(ray, sky.toward_sun);
    let lit = exp(-2.6 * depth) * saturate(0.55 - 3.2 * thickening);
    let shade = mix(skylight(), air, 0.35) * (0.42 + 0.6 * exp(-1.8 * depth) - 0.7 * thickening);
    let light = shade + sky.sunlight * lit * (0.34 + 0.6 * exp(-9 * off_sun));
    return vec4f(light, smoothstep(0.0, 0.24 + 25 * spread, depth) * smoothstep(0.0, 0.11, ray.y));
}

// With fewer than all the octaves it leaves the sun's disc out: glitter stands for that.
fn sky_color(ray: vec3f, octaves: i32, spread: f32) -> vec3f {
    let air = air_color(ray);
    let cloud = cloud_layer(ray, air, octaves, spread);
    let disc = 1 - smoothstep(0.8 * SUN_RADIUS, 1.15 * SUN_RADIUS, distance(ray, sky.toward_sun));
    let sun = select(0, 9 * disc * (1 - cloud.a) * (1 - smoothstep(0.7, 0.9, sky.cover)), octaves == CLOUD_OCTAVES);
    return mix(air, cloud.rgb, cloud.a) + sun * sky.sunlight;
}

// The dome is a stereographic map: the zenith in its middle, the horizon on its rim.
fn paint_dome(p: vec2f) -> vec4f {
    let at = p * (2.0 / DOME_SIZE) - 1;
    let ray = normalize(vec3f(2 * at.x, max(1 - dot(at, at), 0), 2 * at.y));
    return vec4f(sky_color(ray, MIRRORED_CLOUD_OCTAVES, 2.0 / DOME_SIZE), 1);
}

fn mirrored_sky(ray: vec3f) -> vec3f {
    return textureSampleLevel(dome, clamp_sampler, 0.5 + 0.5 * ray.xz / (1 + abs(ray.y)), 0).rgb;
}
