// Sunset over a calm sea.
// Controls: click the water
#include <camera>
#include <color>
#include <fresnel>
#include <noise>
#include <ripples>

#param sun_height: f32 = 0.09 in 0..0.5   // Radians above the horizon
#param chop: f32 = 0.5 in 0..2            // How rough the water is
#param glow: linear_color = #ff8a4a       // The sky around the sun

fn sky(ray: vec3f) -> vec3f {
    let sun = vec3f(0, sin(params.sun_height), cos(params.sun_height));
    let from_sun = distance(ray, sun);
    let height = abs(ray.y);
    var light = mix(vec3f(0.62, 0.2, 0.2), vec3f(0.02, 0.06, 0.2), 1 - exp(-7 * height));
    light += params.glow * (1.3 * exp(-4 * from_sun - 5 * height) + 2 * exp(-18 * from_sun));
    let cloud = fractal_noise(ray.xz / (height + 0.06) * vec2f(0.6, 1.3) + vec2f(0.03 * frame.time, 0), 4);
    light = mix(light, 0.03 + params.glow * 0.7 * exp(-3 * from_sun), 0.8 * smoothstep(0.52, 0.8, cloud));
    return light + vec3f(9, 6, 3) * (1 - smoothstep(0.03, 0.034, from_sun));
}

// Where the ray through a pixel meets the water, in metres.
fn on_water(camera: Camera, p: vec2f) -> vec2f {
    let ray = camera_ray(camera, p);
    return camera.eye.xz + ray.xz * camera.eye.y / max(-ray.y, 1e-3);
}

fn water_slope(camera: Camera, at: vec2f) -> vec2f {
    var slope = vec2f(0);
    for (var size = 1.0; size < 12; size *= 2.1) {
        let drift = vec2f(sin(size * 9), 1) * frame.time * 0.3 * sqrt(size);
        slope += 0.1 * params.chop * noise_slope(at * vec2f(0.6, 1) * size + drift);
    }
    for (var i = 0u; i < frame.ripple_count; i++) {
        let ripple = ripple_at(i);
        let away = at - on_water(camera, ripple.centre);
        let ring = length(away) - 0.9 * ripple.age;
        slope += away / (length(away) + 0.1) * 0.2 * ripple.amplitude * sin(16 * ring) * exp(-5 * ring * ring - 1.5 * ripple.age);
    }
    return slope;
}

// Swell calls this for each pixel. p counts pixels from the top left, and the result is sRGB.
fn pixel(p: vec2f) -> vec4f {
    let camera = camera_orbit(vec3f(0, 1.5, 0), 0.02, 0, 1, 1.2);
    let ray = camera_ray(camera, p);
    var light = sky(ray);
    if ray.y < 0 {
        // Far waves are smaller than a pixel, so they are flattened and do not flicker.
        let slope = water_slope(camera, on_water(camera, p)) * smoothstep(-0.03, 0.12, -ray.y);
        let normal = normalize(vec3f(-slope.x, 1, -slope.y));
        light = mix(vec3f(0.002, 0.016, 0.035), sky(reflect(ray, normal)), fresnel(normal, ray, 0.02));
    }
    return vec4f(to_srgb(1 - exp(-1.3 * light)), 1);
}
