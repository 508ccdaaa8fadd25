// How the island's ground looks from near.
#include <fresnel>
#include <noise>
#include <water>
#include "survey.wgsl"

// The corner of the island's maps.
#data island_corner: vec2f

// The share of the sun that reaches a height, over a texel of `land_shade`.
fn sunlit_in(shade: vec4f, height: f32) -> f32 {
    return smoothstep(-1.0, 1.0, (height - shade.x) / shade.y);
}

// The grain of the ground that its maps are too coarse for: how its height rises along each axis, and that height.
// Each octave lies in the plane that the ground most nearly does, and changes planes at a slope of its own.
fn grain_at(point: vec3f, normal: vec3f, blur: f32, bare: f32) -> vec4f {
    const OCTAVES = 5;
    const BEDDING = 1.5;  // how much finer it is up a cliff than along it
    var turn = vec2f(0.8, 0.6);
    var size = select(0.9, 2.1, bare > 0.5);
    var sum = vec4f(0);
    for (var i = 0; i < OCTAVES && size > 1.5 * blur; i++) {
        let along = vec3f(turn.x, 0, turn.y);
        let across = vec3f(-turn.y, 0, turn.x);
        let level = normal.y > 0.6 + 0.15 * turn.x;
        let first = select(along, across, !level && abs(dot(normal, along)) > abs(dot(normal, across)));
        let second = select(vec3f(0, BEDDING, 0) + 0.3 * along, across, level);
        let noise = signed_noise(vec2f(dot(point, first), dot(point, second)) / size, vec2u(0), HASH_STABLE);
        // Rock is creased where the noise passes through zero.
        let crease = mix(1, clamp(noise.x * size / (3 * blur), -1, 1), bare);
        let shown = saturate(size / (1.5 * blur) - 1);
        sum += shown * vec4f(crease * (noise.y * first + noise.z * second), mix(noise.x, 2 * sqrt(abs(noise.x)) - 1.2, bare));
        turn = mat2x2f(0.28, 0.96, -0.96, 0.28) * turn;
        size *= 0.43;
    }
    return sum;
}

// The light that white, matte ground gives back.
fn light_on_ground(normal: vec3f, sunlit: f32, openness: f32) -> vec3f {
    const SUN_GAIN = 0.95;
    const HIGH_SUN_LOSS = 0.45;  // as a camera stops down at noon
    const SKY_GAIN = 1.2;
    const SUN_FILL = 0.07;  // the share of the sun that the sky and the ground send into its shadows
    let fill = (SKY_GAIN * water_skylight() + SUN_FILL * water.sky.sunlight) * (0.75 + 0.25 * normal.y) * openness;
    let gain = SUN_GAIN * (1 - HIGH_SUN_LOSS * water.sky.toward_sun.y) * mix(0.3, 1, water_sun_out());
    return fill + gain * sunlit * water.sky.sunlight * saturate(0.06 + dot(normal, water.sky.toward_sun));
}

const WET = vec3f(0.58, 0.55, 0.5);  // the share of its colour that wet ground keeps

// The light from a point of the ground along a ray, for a pixel so many metres wide. `reach` is that of the waves there.
fn ground_light(point: vec3f, ray: vec3f, blur: f32, reach: vec2f, submerged: bool) -> vec3f {
    const LICHEN = vec3f(0.5, 0.3, 0.06);
    const TIDE_LINE = vec3f(0.045, 0.042, 0.035);
    let place = point.xz - island_corner;
    let apart = max(0.7 * map_texel, blur);
    let east = mapped(relief, place + vec2f(apart, 0));
    let west = mapped(relief, place - vec2f(apart, 0));
    let north = mapped(relief, place + vec2f(0, apart));
    let south = mapped(relief, place - vec2f(0, apart));
    let broad = normalize(vec3f(west.x - east.x, 2 * apart, south.x - north.x));
    // A texel of the paint would be smeared down a sheer face.
    let sheer = 1 - smoothstep(0.2, 0.5, broad.y);
    let bare = max((east.w + west.w + north.w + south.w) / 4, sheer);
    var color = mix(mapped(land_paint, place).rgb, mix(DARK_STONE, PALE_STONE, 0.55), 0.85 * sheer);
    // The darker a plant, the leafier.
    let leafy = (1 - bare) * (1 - smoothstep(0.1, 0.3, color.b)) * (1 + 1.6 * saturate(1.4 - 12 * color.g));

    let grain = grain_at(vec3f(place.x, point.y, place.y), broad, blur, bare);
    let bumps = mix(0.02 + 0.07 * leafy, 0.17, bare) * grain.xyz;
    let normal = normalize(broad - bumps + broad * dot(broad, bumps));
    color *= max(1 + mix(0.035 + 0.15 * leafy, 0.24, bare) * grain.w, 0.25);
    // The rock lies in beds, which dip.
    let beds = signed_noise(vec2f(1.3 * point.y + 0.22 * place.x + 0.08 * grain.w, 0.07 * place.y), vec2u(0), HASH_STABLE).x;
    color *= 1 + bare * beds * vec3f(0.36, 0.3, 0.24) * saturate(2 - 3 * blur);
    let stain = point.y + 0.4 * grain.w;
    color = mix(color, LICHEN, 0.4 * bare * smoothstep(0.3, 1.2, grain.w) * smoothstep(2.0, 3.0, stain) * saturate(2 * broad.y));
    color = mix(color, TIDE_LINE, 0.9 * bare * (1 - smoothstep(0.7, 1.7, stain)) * step(-0.5, point.y));

    let shade = mapped(land_shade, place);
    let sunlit = sunlit_in(shade, point.y + 0.25 + 0.6 * bare);
    if submerged {
        const DIVERS_GAIN = 1.2;
        let light = light_on_ground(normal, sunlit * max(2.5 * water_caustics(point, blur) - 1.5, 0.2), shade.z);
        return DIVERS_GAIN * color * mix(light, vec3f(light.g), 0.7) * water_clarity(max(-point.y, 0));
    }
    // Spray wets rock higher than the waves run up sand.
    let above = point.y - 0.5 * bare + 0.02 * grain.w - reach;
    let wet = dot(1 - smoothstep(vec2f(-0.06), vec2f(0.03, 0.12), above), vec2f(0.4, 0.6));
    var light = light_on_ground(normal, sunlit, shade.z);
    if LAMPS {
        light += water_lamplight(point, normal);
    }
    light *= color * mix(vec3f(1), WET, wet);
    // Wet sand is a mirror.
    let film = normalize(mix(broad, normal, 0.3 + 0.7 * bare));
    let mirror = wet * wet * (1 - 0.7 * bare) * fresnel(film, ray, 0.02);
    return mix(light, water_dome(reflect(ray, film), 0.05), 0.5 * mirror);
}
