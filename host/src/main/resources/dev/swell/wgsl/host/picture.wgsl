// The picture that stands in when no image is given: pebbles under clear, sunlit water.
#include <color>
#include <noise>

const PEBBLES_PER_HEIGHT = 8.5;
const SUN = vec3f(-0.48, -0.58, 0.66);
const ABSORPTION = vec3f(1.7, 0.72, 0.6);  // per unit of depth; red goes first
const DEEP_WATER = vec3f(0.002, 0.04, 0.07);

fn random(cell: vec2f, seed: u32) -> vec4f {
    return noise_corners(cell * 2, vec2u(seed * 7919, seed * 104729), HASH_STABLE) * 0.5 + 0.5;
}

fn stone_color(pick: f32) -> vec3f {
    var stones = array(
        vec3f(0.80, 0.74, 0.62), vec3f(0.20, 0.23, 0.26), vec3f(0.78, 0.36, 0.17), vec3f(0.50, 0.50, 0.47),
        vec3f(0.86, 0.58, 0.27), vec3f(0.10, 0.13, 0.16), vec3f(0.90, 0.86, 0.78), vec3f(0.47, 0.21, 0.14),
    );
    return stones[min(u32(pick * 8), 7u)];
}

// Lays a layer of pebbles, about one to a cell of `at`, and their shadows over what is below.
fn lay_pebbles(below: vec3f, at: vec2f, layer: u32, share: f32, blur: f32) -> vec3f {
    var color = below;
    for (var i = 0; i < 9; i++) {
        let cell = floor(at) + vec2f(vec2i(i % 3, i / 3) - 1);
        let place = random(cell, layer);
        let look = random(cell, layer + 50);
        if look.w > share {
            continue;
        }
        let turn = mat2x2f(cos(place.z * 6.3), sin(place.z * 6.3), -sin(place.z * 6.3), cos(place.z * 6.3));
        let radii = mix(0.36, 0.56, place.w) * vec2f(1, mix(0.62, 0.92, look.x));
        let offset = at - cell - 0.28 - 0.44 * place.xy;
        let local = turn * offset / radii;
        let rim = length(local) + 0.2 * (value_noise(local * 0.9 + place.xy * 90) - 0.5);
        let shadow = length(turn * (offset + 0.16 * SUN.xy) / radii);
        color *= mix(0.22, 1.0, smoothstep(0.7, 1.4, shadow));

        let dome = sqrt(max(1 - rim * rim, 0));
        let normal = normalize(vec3f(local * turn * 0.8, dome + 0.2));
        let grain = 0.62 + 0.5 * fractal_noise(local * 2.5 + look.xy * 70, 4) + 0.26 * value_noise(offset * 75);
        let vein = 1 - smoothstep(0.0, 0.05, abs(local.x + 0.45 * fractal_noise(local * 1.5 + 9, 3) - look.x * 5 + 0.6));
        let albedo = mix(stone_color(look.y) * grain, vec3f(0.85, 0.82, 0.76), 0.6 * vein);
        let lit = albedo * (0.14 + 0.16 * dome + 0.9 * max(dot(normal, SUN), 0));
        color = mix(lit, color, smoothstep(1 - blur, 1 + blur, rim));
    }
    return color;
}

// The net of light that a wavy surface focuses on the bed: bright where two cells meet.
fn caustic(at: vec2f) -> f32 {
    let bent = at + 0.75 * vec2f(fractal_noise(at * 1.1, 2), fractal_noise(at * 1.1 + 31, 2));
    var nearest = vec2f(9);
    for (var i = 0; i < 9; i++) {
        let cell = floor(bent) + vec2f(vec2i(i % 3, i / 3) - 1);
        let gap = distance(bent, cell + 0.1 + 0.8 * random(cell, 99).xy);
        nearest = vec2f(min(nearest.x, gap), min(nearest.y, max(nearest.x, gap)));
    }
    let edge = nearest.y - nearest.x;
    return (exp(-edge * 22) + 0.45 * exp(-edge * 6)) * (0.25 + 1.6 * nearest.x * nearest.x);
}

fn pixel(p: vec2f) -> vec4f {
    let at = p / frame.size.y;
    let bed = at * PEBBLES_PER_HEIGHT;
    let blur = 2 * PEBBLES_PER_HEIGHT / frame.size.y;
    var color = vec3f(0.34, 0.28, 0.19) * (0.4 + 0.8 * value_noise(at * 420));
    color = lay_pebbles(color, bed * 3.1 + 5, 1, 1, blur * 3.1) * 0.85;
    color = lay_pebbles(color, bed * 1.7 + 11, 2, 0.95, blur * 1.7) * 0.92;
    color = lay_pebbles(color, bed, 3, 0.7, blur);

    let depth = 0.05 + 2.6 * smoothstep(0.0, 2.4, 0.75 * at.x + 0.9 * (1 - at.y) + 0.3 * value_noise(at * 2));
    let light = 0.36 + 1.5 * caustic(at * 4.2) + 0.45 * caustic(at * 7.9 + 17);
    let clear = exp(-ABSORPTION * depth);
    return vec4f(to_srgb(color * light * clear + DEEP_WATER * (1 - exp(-1.3 * depth))), 1);
}
