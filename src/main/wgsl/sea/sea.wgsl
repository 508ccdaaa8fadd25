// A boat to sail on the open sea, from noon to sunset and from calm to storm.
// Controls: W A S D or arrows to sail
// Controls: click to drop a ripple
// Controls: right-click to send a pulse
// Controls: drag to orbit
// Controls: wheel to zoom
#param preset: choice = golden in golden|noon|sunset|calm|storm // sets the sun, the sea state and the clouds
#param sun: f32 = 6.2|62|1.6|11|15 in 0..70 // degrees above the horizon: 70 is noon and 0 sunset
#param sea_state: f32 = 0.41|0.45|0.3|0.02|1 in 0..1 // from calm to storm
#param clouds: f32 = 0.48|0.36|0.47|0.42|0.92 in 0..1 // from clear to overcast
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
#param seed: i32 = 1 in 0..9999 // scatters the things

#include <camera>
#include "../scenery/film.wgsl"
#include "sky.wgsl"
#include "solids.wgsl"
#include "surface.wgsl"
#include "water.wgsl"

// The world's origin is on the mean water level under the boat, so that numbers stay small on any voyage.
#data camera: Camera

// The angle that a pixel spans, in radians.
fn pixel_angle() -> f32 {
    return 1 / (camera.zoom * frame.size.y);
}

fn pixel(p: vec2f) -> vec4f {
    let ray = camera_ray(camera, p);
    let range = trace_surface(camera.eye, ray);
    var water: Water;
    if range < MISS {
        water = water_at(camera.eye + range * ray, ray, range);
    }

    // The solids seen directly, mirrored in the water and through it. One loop, so that they compile once.
    var direct = CLEAR;
    var mirrored = CLEAR;
    var sunken = CLEAR;
    let nearby = solids_near(camera.eye, ray);
    let looks = select(0, select(1, 3, range < MISS), nearby != 0);
    for (var look = 0; look < looks; look++) {
        var sight = Sight(camera.eye, ray, 0, range);
        if look > 0 {
            sight = Sight(water.point, select(water.downward, water.upward, look == 1), range, MISS);
        }
        let layer = trace_solids(sight, nearby);
        if look == 0 {
            direct = layer;
        } else if look == 1 {
            mirrored = layer;
        } else {
            sunken = layer;
        }
    }

    var behind: vec3f;
    if range < MISS {
        behind = water_color(water, ray, range, mirrored, sunken);
    } else {
        behind = sky_color(ray, CLOUD_OCTAVES, pixel_angle());
    }
    return developed(direct.light + direct.through * behind, p);
}
