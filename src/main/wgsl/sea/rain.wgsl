// Streaks of rain in the air, in three veils around the eye.
#include <water>

const RAIN_SPEED = 8.0;   // metres a second
const STREAK = 0.5;       // metres from one drop's head to the next one's, at most
const RAIN_PERIOD = 32u;  // streaks after which a veil repeats, a whole number of times in the water's clock

// Three random numbers of ten bits each.
fn rain_random(seed: u32) -> vec3f {
    var bits = seed * 0x9e3779b9u;
    bits = (bits ^ (bits >> 15)) * 0x85ebca6bu;
    return vec3f((vec3u(bits ^ (bits >> 13)) >> vec3u(2, 12, 22)) & vec3u(1023)) / 1024;
}

// `turns` is the way round the eye, from 0 to 1, and `rise` the ray's metres up in each metre out.
fn rain_veil(turns: f32, rise: f32, metres: f32, columns: f32) -> f32 {
    let around = turns * columns;
    let fallen = (metres * rise + RAIN_SPEED * water.clock) / STREAK + 1024 + fract(0.618034 * floor(around));
    let drop = rain_random(u32(around) * RAIN_PERIOD + u32(fallen) % RAIN_PERIOD);
    let width = pixel_angle() * (columns / radians(360));
    let across = saturate(1 - abs(fract(around) - 0.2 - 0.6 * drop.x) / max(width, 0.07)) * min(0.1 / width, 1);
    return across * saturate(1 - abs(fract(fallen) - 0.5) / (0.15 + 0.3 * drop.y)) * step(drop.z, 0.55 * water.rain);
}

fn with_rain(light: vec3f, ray: vec3f, range: f32) -> vec3f {
    if water.rain <= 0 {
        return light;
    }
    // The wind slants it across the camera.
    let lean = clamp(dot(water.wind, camera.axes[0].xz) / (3 * RAIN_SPEED), -0.5, 0.5);
    let rise = ray.y / max(length(ray.xz), 0.2);
    let turns = fract((atan2(ray.x, ray.z) + lean * rise) / radians(360));
    let streaks = rain_veil(turns, rise, 2.5, 330) * step(2.5, range) + 0.8 * rain_veil(turns, rise, 5, 700) * step(5, range)
        + 0.6 * rain_veil(turns, rise, 10, 1300) * step(10, range);
    return mix(light, 1.5 * water_skylight() + 0.25 * water.sky.sunlight, 0.3 * saturate(streaks) * saturate(3 * length(ray.xz) - 0.6));
}
