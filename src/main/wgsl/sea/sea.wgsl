// A boat to sail round an island or on the open sea, from noon to night and from calm to storm.
// Controls: W A S D or arrows to sail
// Controls: Q to dive, and to come up
// Controls: click to drop a ripple
// Controls: right-click to send a pulse
// Controls: drag to orbit
// Controls: wheel to zoom
#param preset: choice = coast in coast|night|golden|noon|sunset|calm|storm // sets the place, the sky and the sea
#param water_coast: bool = true|true|false|false|false|false|false // the island, with its surf and its lighthouse
#param sun: f32 = 8|-15|6.2|62|1.6|11|15 in -30..70 // degrees above the horizon: 70 is noon, 0 sunset and -16 night
#param bearing: f32 = -27|150|-20.626|-20.626|-20.626|-20.626|-20.626 in -180..180 // the sun's degrees around it
#param sea_state: f32 = 0.28|0.22|0.41|0.45|0.3|0.02|1 in 0..1 // from calm to storm
#param wind: f32 = 0 in 0..35 // metres a second; 0 takes it from the sea state
#param clouds: f32 = 0.45|0.36|0.48|0.36|0.47|0.42|0.92 in 0..1 // from clear to overcast
#param rain: f32 = 0|0|0|0|0|0|14 in 0..100 // millimetres an hour
#param lamps: bool = false|true|false|false|false|false|false // keeps them lit. At dusk they light themselves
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
#include "beams.wgsl"
#include "images.wgsl"
#include "island.wgsl"
#include "rain.wgsl"
#include "shallows.wgsl"

const MENISCUS = 0.0025;  // metres of the lens that the waterline darkens

// Compilers copy a function into each place that calls it, so each heavy one is called from one place in a pass.
fn pixel(p: vec2f) -> vec4f {
    let ray = camera_ray(camera, p);
    let start = camera.eye + LENS * ray;
    let clearance = clearance_at(p);
    let above = clearance > 0;
    let hit = pixel_hit(p, ray, select(-1.0, 1.0, above));
    let point = start + min(hit.range, 1e6) * ray;
    var range = select(MISS, hit.range, hit.range < WATER_MISS);
    if inside_boat(point) {
        range = MISS;
    }
    var land = CLEAR;
    if WATER_COAST {
        land = island_at(p, ray, range, !above);
    }
    var direct = direct_at(p, select(range, land.range, land.through < 0.5));
    // Under the water a solid is in shade.
    direct.light *= select(0.3, 1.0, above);
    if WATER_COAST {
        direct = Layer(direct.light + direct.through * land.light, select(land.range, direct.range, direct.through < land.through), direct.through * land.through, MISS);
    }

    var light = vec3f(0);
    if direct.through < 0.01 {
        // Nothing behind it shows.
    } else if range < MISS {
        var surface = surface_at(p, ray, point, hit);
        var upward = image_at(UPWARD, p);
        if above {
            let sunken = image_at(DOWNWARD, p);
            let sunward = image_at(SUNWARD, p);
            surface.whitecap += sunward.y * sunward.y * saturate(0.1 + 0.7 * water.height + 6 * surface.whitecap);
            if LAMPS {
                surface = water_lamplit(surface, ray, WATER_MISS);
            }
            var shallows = Shallows(vec3f(0), vec3f(0), 1 - sunward.x, 0, 1);
            if WATER_COAST {
                shallows = shallows_at(surface, ray, range * pixel_angle(), shallows.sunlit);
                surface.whitecap += shallows.whitecap;
                surface.surf.cover *= shallows.foamy;
                upward += (1 - upward.a) * mirrored_island(surface, ray, range);
            }
            let below = sunken.rgb + (1 - sunken.a) * shallows.light;
            light = water_from_above(surface, ray, upward, below, mix(shallows.hides, vec3f(1), sunken.a), shallows.sunlit, params.glitter);
            light = water_hazed(light, ray, range);
        } else {
            if LAMPS {
                surface = water_lamplit_underside(surface, ray);
            }
            light = water_from_below(surface, ray, upward);
        }
        light = with_pulses(light, point, select(0.6, saturate(0.8 + 3 * surface.squeeze) + 0.3, above));
    } else if above && LAMPS {
        light = water_night_sky(ray, pixel_angle());
    } else if above {
        light = water_sky(ray, pixel_angle());
    }

    let solid = direct.through < 0.5;
    let nearest = select(range, direct.range, solid);
    if WATER_COAST && above && direct.through < 1 {
        direct.light = (1 - direct.through) * water_hazed(direct.light / (1 - direct.through), ray, direct.range);
    }
    light = direct.light + direct.through * light;
    if above {
        // A solid has only a part of the spray in front of it.
        let veil = between_scouts(sprays, p) * select(1, saturate(nearest / min(range, 100) - 0.1), solid);
        if LAMPS {
            light += water_halos(start, ray, nearest + 0.3, 1);
        }
        if LAMPS && WATER_COAST {
            light += beams_along(ray, nearest);
        }
        light = with_rain(veil.rgb + (1 - veil.a) * light, ray, nearest);
    } else {
        light = water_murk(light, start, ray, nearest);
    }
    return developed(exposure() * light * mix(0.3, 1, smoothstep(0.0, MENISCUS, abs(clearance))), p);
}

// With no sky in the picture a camera opens up, and the more in dim light.
fn exposure() -> f32 {
    let dim = 1 - smoothstep(0.1, 1.0, water_daylight(1).g);
    return 1 + (0.15 + 0.9 * dim) * smoothstep(0.25, 0.75, -camera.axes[2].y);
}
