// Streaks of rain in the air, in three veils around the eye.
#include <random>
#include <water>

const RAIN_SPEED = 8.0;   // metres a second
const RAIN_PERIOD = 16.0; // metres after which a veil repeats, a whole number of times in the water's clock
const STREAK = 0.5;       // metres from one drop's head to the next one's, at most

fn rain_veil(ray: vec3f, metres: f32, columns: f32, lean: f32) -> f32 {
    let height = metres * ray.y / max(length(ray.xz), 0.2);
    let around = (atan2(ray.x, ray.z) + lean * height / metres) / radians(360) * columns;
    let column = u32(floor(around + 2 * columns) % columns);
    let fallen = (height + RAIN_SPEED * water.clock) / STREAK + 32 * random(vec2u(column, 0)).x;
    let drop = random(vec2u(column, u32(fallen + 1024) % u32(RAIN_PERIOD / STREAK) + 1));
    let width = pixel_angle() * columns / radians(360);
    let across = saturate(1 - abs(fract(around) - 0.2 - 0.6 * drop.x) / max(width, 0.07)) * min(0.1 / width, 1);
    let along = fract(fallen);
    return across * saturate(1 - abs(along - 0.5) / (0.15 + 0.3 * drop.y)) * step(drop.z, 0.55 * water.rain);
}

fn with_rain(light: vec3f, ray: vec3f, range: f32) -> vec3f {
    if water.rain <= 0 {
        return light;
    }
    // The wind slants it across the camera.
    let lean = clamp(dot(water.wind, camera.axes[0].xz) / (3 * RAIN_SPEED), -0.5, 0.5);
    let streaks = rain_veil(ray, 2.5, 330, lean) * step(2.5, range) + 0.8 * rain_veil(ray, 5, 700, lean) * step(5, range)
        + 0.6 * rain_veil(ray, 10, 1300, lean) * step(10, range);
    return mix(light, 1.5 * water_skylight() + 0.25 * water.sky.sunlight, 0.3 * saturate(streaks) * saturate(3 * length(ray.xz) - 0.6));
}
