// A wanderer on still water at dusk, whose steps and leaps leave trains of rings.
// Controls: W A S D or arrows to walk
// Controls: Space to jump
// Controls: click to drop a ripple
#param radius: f32 = 7 in 1..20 // metres to which a ripple spreads
#param ring_speed: f32 = 0.36 in 0..3 // metres a second at which the rings in it travel
#param interval: f32 = 0.2 in 0.05..1 // seconds between ripples
#param trail: i32 = 9 in 1..32 // how many of them are alive at once
#param noise: f32 = 0.45 in 0..2 // how far the rings waver
#param jitter: f32 = 1 in 0..3 // how far from the feet a ripple may start
#param color: linear_color = #d8f6ff // colour of the rings
#param sparkle: f32 = 1 in 0..3 // brightness of the sparkles on distant water
#param speed: f32 = 4.5 in 0..12 // walking speed, in metres a second
#param seed: i32 = 1 in 0..9999 // chooses the jitter, and where the wanderer goes alone

#include <camera>
#include <fresnel>
#include "../scenery/film.wgsl"
#include "dusk.wgsl"
#include "sparkle.wgsl"
#include "sums.wgsl"
#include "wanderer.wgsl"

// The world's origin is on the water under the wanderer.
#data camera: Camera

const SHALLOWS = vec3f(0.004, 0.035, 0.07);
const HEAD_ON_MIRROR = 0.16;  // far more than real water, for a lake like a looking glass
const WAVE_SLOPE = 0.006;
const RING_SLOPE = 0.05;

fn pixel(p: vec2f) -> vec4f {
    let ray = camera_ray(camera, p);
    var start = camera.eye;
    var onward = ray;
    var range = MISS;
    var rings = vec3f(0);
    var normal = vec3f(0, 1, 0);
    if ray.y < -LEAST_FALL {
        range = camera.eye.y / -ray.y;
        start += range * ray;
        rings = rings_at(p);
        // Waves flatten with distance, before they are finer than a pixel.
        let breeze = octave_noise(water.breeze, start, HASH_STABLE).yz * WAVE_SLOPE / (1 + range * range / 4000);
        let slope = breeze + RING_SLOPE * rings.xy * inverseSqrt(1 + dot(rings.xy, rings.xy));
        normal = normalize(vec3f(-slope.x, 1, -slope.y));
        onward = reflect(ray, normal);
        onward.y = abs(onward.y);
    }

    var color = dusk_color(onward, select(0.8, 0.12, range < MISS));
    if range < MISS {
        let mirrored = trace_wanderer(start, onward, MISS);
        color = mix(SHALLOWS, mix(color, mirrored.rgb, mirrored.a), fresnel(normal, ray, HEAD_ON_MIRROR));
        let lamplight = lantern_light(start, normal);
        color += 0.12 * lamplight + sparkles(p, ray, range);
        color = mix(color, 0.75 * params.color + 0.8 * lamplight, pow(rings.z + 1e-6, 1.6));
    }
    let direct = trace_wanderer(camera.eye, ray, range);
    return developed(mix(color, direct.rgb, direct.a) + lantern_halo(camera.eye, ray), p);
}
