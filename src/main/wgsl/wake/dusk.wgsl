// The evening sky, the moon and the far hills. The camera looks along +z.
#include <noise>

const TOWARD_MOON = vec3f(0.3, 0.115, 0.947);
const MOON_RADIUS = 0.026;  // radians
const MOONLIGHT = vec3f(1, 0.88, 0.7);
const NIGHT = vec3f(0.012, 0.04, 0.14);
const TWILIGHT = vec3f(0.13, 0.13, 0.33);
const AFTERGLOW = vec3f(0.95, 0.36, 0.2);
const HILLS = vec3f(0.02, 0.035, 0.1);
const RIDGES = 3;
const STAR_CELLS = 55.0;  // in a radian

fn stars(at: vec2f, blur: f32) -> f32 {
    let random = noise_corners(floor(at * STAR_CELLS) * 2, vec2u(0), HASH_STABLE);
    let offset = (fract(at * STAR_CELLS) - 0.5 - 0.35 * random.xy) / (STAR_CELLS * max(blur, 0.0007));
    return exp(-dot(offset, offset)) * smoothstep(0.7, 1.0, sin(97 * random.z)) * abs(random.w) * min(0.001 / blur, 1);
}

// Ruffled water would smear the stars into specks, so it mirrors them with less `starlight`.
fn dusk_color(ray: vec3f, starlight: f32) -> vec3f {
    let blur = 1 / (camera.zoom * frame.size.y);
    let up = max(ray.y, 0);
    let westward = exp(-2.2 * (ray.x + 0.3) * (ray.x + 0.3));
    var color = mix(NIGHT, TWILIGHT, exp(-7 * up)) + AFTERGLOW * exp(-19 * up) * (0.2 + 0.8 * westward);
    color += starlight * stars(ray.xy, blur) * smoothstep(0.06, 0.2, up);

    let off_moon = distance(ray, TOWARD_MOON);
    color += MOONLIGHT * 0.3 / (1 + 900 * off_moon * off_moon);
    if off_moon < 2 * MOON_RADIUS {
        let seas = 1.45 - 1.1 * fractal_noise(ray.xy * 70, 3);
        color = mix(color, 1.3 * MOONLIGHT * seas, saturate((MOON_RADIUS - off_moon) / blur));
    }

    // From the farthest ridge, which is highest and palest, to the nearest.
    let mist = 0.8 * TWILIGHT + 0.3 * AFTERGLOW * westward;
    for (var i = 0; i < RIDGES && up < 0.11; i++) {
        let nearness = f32(i + 1) / RIDGES;
        let along = ray.x * (4 + 2 * nearness) + 7.3 * nearness;
        var top = -0.3;
        for (var scale = 1.0; scale < 40; scale *= 2.1) {
            top += 0.6 * (1 - abs(signed_noise(vec2f(along * scale, 5 * scale + f32(i)), vec2u(0), HASH_STABLE).x)) / scale;
        }
        top *= 0.16 - 0.125 * nearness;
        let rock = mix(mist, HILLS, (0.25 + 0.7 * nearness) * (0.6 + 0.4 * saturate(up / max(top, 1e-4))));
        color = mix(color, rock, saturate((top - up) / blur + 0.5));
    }
    return color;
}
