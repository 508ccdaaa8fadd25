// Traces and lights the island, and its bed as the water shows it.
#include <fresnel>
#include <noise>
#include <water>
#include "layer.wgsl"
#include "survey.wgsl"

// The corner of the island's maps.
#data island_corner: vec2f

const SUMMIT = 28.0;  // metres that no ground passes

// Two roofs lie over the ground, which are nowhere steeper than these slopes. So a ray above one can stride.
const STEEP_ROOF = 1.3;
const GENTLE_ROOF = 0.22;

// The share of the sun that reaches a height, over a texel of `land_shade`.
fn sunlit_in(shade: vec4f, height: f32) -> f32 {
    return smoothstep(-1.0, 1.0, (height - shade.x) / shade.y);
}

// The ranges between which a ray is in a box around the dry land, or around all of the bed too.
fn island_span(sight: Sight, with_bed: bool) -> vec2f {
    const LAND_MIDDLE = vec3f(131, SUMMIT / 2 - 1, 136);
    const LAND_HALF_SIZE = vec3f(86, SUMMIT / 2 + 1, 88);
    let middle = select(LAND_MIDDLE, vec3f(1, 0, 1) * MAP_METRES / 2, with_bed);
    let half_size = select(LAND_HALF_SIZE, vec3f(MAP_METRES / 2, SUMMIT, MAP_METRES / 2), with_bed);
    return span_in_box(sight.start - middle - vec3f(island_corner.x, 0, island_corner.y), sight.ray, half_size, sight.limit);
}

// Whether the water that a ray from the eye meets is worth a look for the island's image. A steep ray's is too faint.
fn may_mirror_island(ray: vec3f) -> bool {
    let level = normalize(vec3f(ray.x, 1e-4, ray.z));
    let span = island_span(Sight(vec3f(camera.eye.x, 0, camera.eye.z), level, 0, MISS), false);
    return span.x < span.y && ray.y < 0.05 && -ray.y * span.x < 2 * (SUMMIT + camera.eye.y);
}

// The range at which a ray meets the ground or passes closest to it, and the share of the pixel that the ground covers.
fn march_island(sight: Sight, span: vec2f) -> vec2f {
    const STEPS = 80;
    const REFINEMENTS = 3;
    const LONGEST_STEP = 0.8;  // metres, under the roofs
    let start = vec3f(sight.start.xz - island_corner, sight.start.y);
    let level = length(sight.ray.xz);
    var before = vec2f(span.x, 0);
    var beyond = vec2f(0);
    var closest = vec2f(0, 1);
    var range = span.x;
    var refinements = 0;
    for (var i = 0; i < STEPS && before.x < span.y && refinements < REFINEMENTS; i++) {
        let point = start + range * sight.ray.xzy;
        let ground = mapped(relief, point.xy);
        let gaps = point.z - ground.xyz;
        if gaps.x > 0 {
            before = vec2f(range, gaps.x);
        } else {
            beyond = vec2f(range, gaps.x - 1e-6);
        }
        if beyond.y < 0 {
            range = mix(before.x, beyond.x, before.y / (before.y - beyond.y));
            refinements++;
        } else {
            let width = pixel_width(sight, range);
            let pixels = gaps.x / (width * (1 + 1.5 * ground.w));
            closest = select(closest, vec2f(range, pixels), pixels < closest.y);
            let slopes = vec3f(mix(0.6, 3, ground.w), STEEP_ROOF, GENTLE_ROOF);
            let strides = gaps / max(slopes * level - sight.ray.y, vec3f(0.01));
            // Steps lengthen, so that even a grazing ray lands.
            let stride = max(max(min(strides.x, LONGEST_STEP), strides.y), strides.z);
            range = min(range + stride + width * (1.5 + 0.004 * f32(i * i)) + 0.02, span.y);
        }
    }
    if beyond.y < 0 {
        return vec2f(range, 1);
    }
    return vec2f(closest.x, 1 - closest.y);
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

fn shade_island(sight: Sight, range: f32, submerged: bool) -> vec3f {
    const LICHEN = vec3f(0.5, 0.3, 0.06);
    const TIDE_LINE = vec3f(0.045, 0.042, 0.035);
    let point = sight.start + range * sight.ray;
    let place = point.xz - island_corner;
    let blur = pixel_width(sight, range);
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
        // A diver's eye makes up for the shade in which all else is drawn.
        const DIVERS_GAIN = 4.0;
        let light = light_on_ground(normal, sunlit * max(2.5 * water_caustics(point, blur) - 1.5, 0.2), shade.z);
        return DIVERS_GAIN * color * mix(light, vec3f(light.g), 0.7) * water_clarity(max(-point.y, 0));
    }
    var wet = 0.0;
    if point.y < water.crest {
        // Spray wets rock higher than the waves run up sand.
        let above = point.y - 0.5 * bare + 0.02 * grain.w - water_reach(point.xz);
        wet = dot(1 - smoothstep(vec2f(-0.06), vec2f(0.03, 0.12), above), vec2f(0.4, 0.6));
    }
    var light = light_on_ground(normal, sunlit, shade.z);
    if LAMPS {
        light += water_lamplight(point, normal);
    }
    light *= color * mix(vec3f(1), WET, wet);
    // Wet sand is a mirror.
    let film = normalize(mix(broad, normal, 0.3 + 0.7 * bare));
    let mirror = wet * wet * (1 - 0.7 * bare) * fresnel(film, sight.ray, 0.02);
    return mix(light, water_dome(reflect(sight.ray, film), 0.05), 0.5 * mirror);
}

// `submerged` is whether the sight is under the water.
fn trace_island(sight: Sight, submerged: bool) -> Layer {
    let found = march_island(sight, island_span(sight, submerged));
    if found.y <= 0 {
        return CLEAR;
    }
    return covering(shade_island(sight, found.x, submerged), found.x, found.y);
}

// What the island does to a point of the water's surface.
struct Shallows {
    light: vec3f,   // of the bed, as it shows through
    hides: vec3f,   // the share of deep water's own light that the bed hides
    sunlit: f32,
    whitecap: f32,  // in place of the surface's
}

fn shallows_at(surface: WaterSurface, ray: vec3f, blur: f32, sunlit: f32) -> Shallows {
    const DEEPEST = 12.0;        // metres through which the bed shows
    const MURK = 0.055;          // what is scattered in a metre
    const GAIN = 1.15;
    const CAUSTICS_SHOW = 0.05;  // metres in a pixel, at most
    const THINNEST_FOAM = 0.02;  // metres of water
    let place = surface.point.xz - island_corner;
    let shade = mapped(land_shade, place);
    var shallows = Shallows(vec3f(0), vec3f(0), sunlit * sunlit_in(shade, surface.point.y), surface.whitecap);
    if surface.depth > DEEPEST {
        return shallows;
    }
    let depth = max(surface.point.y - mapped(land_paint, place).w, 0);
    // Rocks tear the waves, and most as one rises.
    shallows.whitecap += shade.w * shade.w * water.height * saturate(0.7 + 2 * surface.point.y + 2 * surface.squeeze);
    shallows.whitecap *= max(smoothstep(0.0, THINNEST_FOAM, depth), shade.w);

    let down = refract(ray, normalize(surface.broad + vec3f(0, 1, 0)), 1 / WATER_INDEX);
    let way = depth / max(-down.y, 0.3);
    let paint = mapped(land_paint, place + way * down.xz).rgb;
    var focused = shallows.sunlit;
    let sharp = saturate(2 - 2 * blur / CAUSTICS_SHOW) * smoothstep(0.2, 0.35, water.sky.toward_sun.y);
    if sharp > 0 {
        focused *= mix(1, water_caustics(surface.point + way * down, blur), 1.6 * sharp);
    }
    // Light comes to the bed from all the sky, and has lost the low sun's colour on the way.
    var light = light_on_ground(vec3f(0, 1, 0), focused, 1);
    light = mix(light, GAIN * vec3f(light.g), saturate(depth));
    shallows.hides = water_clarity(way + 1.2 * depth) * exp(-MURK * way) * (1 - smoothstep(0.5 * DEEPEST, DEEPEST, depth));
    shallows.light = shallows.hides * light * paint * mix(WET, vec3f(1), saturate(3 * depth));
    return shallows;
}
