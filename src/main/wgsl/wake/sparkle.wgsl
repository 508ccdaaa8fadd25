// Points of light that twinkle on distant water. They are laid out on the picture, so none is smaller than a pixel.
#include <noise>
#include <time>

const SPARKLE_CELLS = vec2f(46, 110);  // in one picture height
const SPARKLE_RANGE = vec2f(17, 70);   // metres between which they come in
const TWINKLE_SECONDS = 6.0;

fn sparkles(p: vec2f, ray: vec3f, range: f32) -> vec3f {
    let at = p / frame.size.y * SPARKLE_CELLS;
    let random = vec4f(
        noise_corners(floor(at), vec2u(0), HASH_STABLE).x,
        noise_corners(floor(at), vec2u(911, 373), HASH_STABLE).x,
        noise_corners(floor(at), vec2u(2749, 6113), HASH_STABLE).x,
        noise_corners(floor(at), vec2u(7547, 1289), HASH_STABLE).x,
    );
    let offset = (fract(at) - 0.5 - vec2f(0.25, 0.15) * random.xy) / SPARKLE_CELLS;
    let size = vec2f(0.0024, 0.001);
    let seen = max(size, vec2f(0.7 / frame.size.y));
    let spot = exp(-dot(offset / seen, offset / seen)) * size.x * size.y / (seen.x * seen.y);
    // Whole numbers of turns, so that nothing jumps when the angle wraps.
    let twinkle = exp(9 * (sin(time_angle(TWINKLE_SECONDS) * round(2 + random.w) + 40 * random.z) - 1));
    let off_moon = ray.x - TOWARD_MOON.x;
    let moon_path = 0.16 + exp(-70 * off_moon * off_moon);
    return MOONLIGHT * params.sparkle * 3 * spot * twinkle * moon_path * smoothstep(SPARKLE_RANGE.x, SPARKLE_RANGE.y, range);
}
