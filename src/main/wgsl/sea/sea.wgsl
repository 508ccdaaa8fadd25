// A boat to sail on the open sea, from noon to sunset and from calm to storm.
// Controls: W A S D or arrows to sail
// Controls: Q to dive, and to come up
// Controls: click to drop a ripple
// Controls: right-click to send a pulse
// Controls: drag to orbit
// Controls: wheel to zoom
#param preset: choice = golden in golden|noon|sunset|calm|storm // sets the sun, the sea state, the clouds and the rain
#param sun: f32 = 6.2|62|1.6|11|15 in 0..70 // degrees above the horizon: 70 is noon and 0 sunset
#param sea_state: f32 = 0.41|0.45|0.3|0.02|1 in 0..1 // from calm to storm
#param wind: f32 = 0 in 0..35 // metres a second; 0 takes it from the sea state
#param clouds: f32 = 0.48|0.36|0.47|0.42|0.92 in 0..1 // from clear to overcast
#param rain: f32 = 0|0|0|0|14 in 0..100 // millimetres an hour
#param glitter: f32 = 1 in 0..3 // brightness of the sun on the water
#param things: choice = all in all|box|sphere|bottle|buoys|none // what floats; --image covers it
#param sink: f32 = 0 in 0..4 // metres by which the things are sunk
#param speed: f32 = 6 in 0..12 // the boat's top speed, in metres a second
#param cruise: f32 = 0.35 in 0..1 // the share of that at which it sails by itself
#param ripple_click: f32 = 0.95 in 0..4 // amplitude of a click's ripple
#param pulse_color: linear_color = #35e0ff // colour of a pulse
#param yaw: f32 = 0 in -180..180 // degrees that the camera is turned, before any drag
#param pitch: f32 = 8 in 2..80 // degrees that it looks down
#param range: f32 = 13 in 5..60 // its metres from the boat
#param dive: f32 = 0 in 0..1 // 1 takes it under the water
#param seed: i32 = 1 in 0..9999 // scatters the waves and the things

#include <water>
#include "../scenery/film.wgsl"
#include "rain.wgsl"
#include "scouts.wgsl"
#include "solids.wgsl"
#include "water.wgsl"

// The ways in which a pixel looks for solids.
const DIRECT = 0;
const SHADOW = 1;
const UPWARD = 2;    // what the water mirrors, or from below what is seen through it
const DOWNWARD = 3;

const MENISCUS = 0.0025;  // metres of the lens that the waterline darkens

fn pixel(p: vec2f) -> vec4f {
    let ray = camera_ray(camera, p);
    let start = camera.eye + LENS * ray;
    let found = scouted(p, start, ray);
    let above = found.hit.side > 0;
    let point = start + min(found.hit.range, 1e6) * ray;
    let wet = found.hit.range < WATER_MISS && !inside_boat(point);
    let range = select(MISS, found.hit.range, wet);
    var surface: WaterSurface;
    if wet {
        surface = water_surface(point, found.hit.shift, ray, (range + LENS) * pixel_angle());
    }

    // One loop for all the looks, so that the solids compile once.
    var direct = CLEAR;
    var upward = CLEAR;
    var downward = CLEAR;
    var sunlit = 1.0;
    let nearby = solids_near(camera.eye, ray);
    let shaded = wet && above && water_sun_out() > 0 && passes_boat(Sight(point, water.sky.toward_sun, 0, MISS));
    for (var look = DIRECT; look <= select(DIRECT, select(UPWARD, DOWNWARD, above), wet); look++) {
        let among = select(nearby, u32(shaded), look == SHADOW);
        if among == 0 {
            continue;
        }
        var sight = Sight(start, ray, LENS, range);
        if look != DIRECT {
            sight = Sight(point, onward(look, surface, ray, above), select(range, 40 + range, look == SHADOW), MISS);
        }
        let layer = trace_solids(sight, among);
        switch look {
            case DIRECT: { direct = layer; }
            case SHADOW: { sunlit = mix(1, layer.through.g, 0.9 * water_sun_out()); }
            case UPWARD: { upward = layer; }
            default: { downward = layer; }
        }
    }

    var light = vec3f(0);
    if wet && above {
        light = water_hazed(with_pulses(from_above(surface, ray, upward, downward, sunlit), point, saturate(0.8 + 3 * surface.squeeze) + 0.3), ray, range);
    } else if wet {
        light = with_pulses(from_below(surface, ray, upward), point, 0.6);
    } else if above {
        light = water_sky(ray, pixel_angle());
    }
    let nearest = select(range, direct.range, direct.through.g < 0.5);
    // Under the water a solid is in shade.
    light = select(0.3, 1.0, above) * direct.light + direct.through * light;
    if above {
        light = with_rain(water_spray(light, start, ray, nearest), ray, nearest);
    } else {
        light = water_murk(light, start, ray, nearest);
    }
    return developed(exposure() * light * mix(0.3, 1, smoothstep(0.0, MENISCUS, abs(found.clearance))), p);
}

// With no sky in the picture a camera opens up, and the more in dim light.
fn exposure() -> f32 {
    let dim = 1 - smoothstep(0.1, 1.0, water_daylight(1).g);
    return 1 + (0.15 + 0.9 * dim) * smoothstep(0.25, 0.75, -camera.axes[2].y);
}

// The ray that goes on from the surface.
fn onward(look: i32, surface: WaterSurface, ray: vec3f, above: bool) -> vec3f {
    if look == SHADOW {
        return water.sky.toward_sun;
    }
    if look == DOWNWARD {
        return refract(ray, surface.broad, 1 / WATER_INDEX);
    }
    // A ray that is sent downward meets the next wave, and rises after all.
    let out = select(refract(ray, -surface.broad, WATER_INDEX), reflect(ray, surface.broad), above);
    return normalize(vec3f(out.x, abs(out.y) + 1e-4, out.z));
}
