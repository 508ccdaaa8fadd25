// Maps of the island, which are drawn once: its relief, its colours, and for each place of the sun its shadows.
// A place on them is in metres from their corner.
#include <noise>
#include <random>
#include <water>

const MAP_METRES = 288.0;
const CONTOUR_SIDE = 289;
const LIGHTHOUSE_PLACE = vec2f(109, 179);

// For each metre: the heights of the sand, of the rock, and of the two roofs of `island.wgsl`.
#data contours: array<vec4f>

// The metres in a texel of the first two maps. The last has half as many along a side.
#data map_texel: f32

// The height, the two roofs, and the share that is bare rock.
#texture relief: rgba16float size 1, 1
#pass carve_land -> relief

// The colour, and the height again.
#texture land_paint: rgba16float size 1, 1
#pass paint_land -> land_paint

// The height below which it is in shadow, the metres over which that shadow ends, the share of the sky that it sees, and
// how near it is to rock that stands out of the sea, from 0 to 1.
#texture land_shade: rgba16float size 1, 1
#pass shade_land -> land_shade

fn mapped(map: texture_2d<f32>, place: vec2f) -> vec4f {
    return textureSampleLevel(map, clamp_sampler, place / MAP_METRES, 0);
}

fn contours_at(place: vec2f) -> vec4f {
    let at = clamp(place, vec2f(0), vec2f(MAP_METRES - 0.01));
    let i = i32(at.y) * CONTOUR_SIDE + i32(at.x);
    let t = fract(at);
    return mix(mix(contours[i], contours[i + 1], t.x), mix(contours[i + CONTOUR_SIDE], contours[i + CONTOUR_SIDE + 1], t.x), t.y);
}

// The rock, split into blocks so many metres wide. Each has the height of its middle, and leans its own way.
fn rock_blocks(place: vec2f, size: f32) -> f32 {
    const JOINTS = 22.0;  // how sharp the step from one block to the next is
    var sum = vec2f(0);
    for (var i = 0; i < 9; i++) {
        let cell = floor(place / size) + vec2f(vec2i(i % 3, i / 3) - 1);
        let chance = random(vec2u(cell + 8));
        let middle = size * (cell + 0.1 + 0.8 * chance.xy);
        let height = contours_at(middle).y + 0.16 * size * (chance.z - 0.3) + dot(place - middle, 0.6 * chance.wx - vec2f(0.2, 0.3));
        sum += exp(-JOINTS * distance(place, middle) / size) * vec2f(height, 1);
    }
    return sum.x / sum.y;
}

// From 0 to 1: how much of a bush grows at a place. The keeper has cleared the lighthouse's.
fn bushes_at(place: vec2f, height: f32) -> f32 {
    let thickets = smoothstep(0.5, 0.68, fractal_noise(place / 13 + 4, 3));
    return thickets * smoothstep(2.8, 4.5, height) * smoothstep(11.0, 20.0, distance(place, LIGHTHOUSE_PLACE));
}

// What is added here only raises the ground, so that there is water wherever it shows none.
fn carve_land(texel: vec2f) -> vec4f {
    if !WATER_COAST {
        return vec4f(0);
    }
    let place = texel * map_texel;
    let given = contours_at(place);
    var height = max(given.x, given.y);
    var bare = 0.0;
    if given.y > given.x - 1.5 {
        // Turf covers the level tops, above the reach of the sea.
        let rise = vec2f(contours_at(place + vec2f(1, 0)).y - contours_at(place - vec2f(1, 0)).y,
            contours_at(place + vec2f(0, 1)).y - contours_at(place - vec2f(0, 1)).y) / 2;
        let patches = fractal_noise(place / 3.5, 3) - 0.5;
        let exposed = max(smoothstep(0.55, 0.8, length(rise) + 0.8 * patches), 1 - smoothstep(3.2, 4.4, given.y + 3 * patches));
        var blocks = 0.0;
        for (var i = 0; i < 2; i++) {
            blocks += (0.62 - 0.24 * f32(i)) * rock_blocks(place, 5 - 3 * f32(i));
        }
        let room = 1 + length(rise);
        let rock = given.y + exposed * clamp(blocks - given.y + 0.4 * room, 0, room);
        bare = exposed * smoothstep(0.0, 0.12, rock - given.x);
        height = max(given.x, rock);
    }
    if height > 2.8 {
        let clumps = fractal_noise(place / 1.25, 2);
        height += (1 - bare) * bushes_at(place, height) * sqrt(smoothstep(0.3, 0.8, clumps)) * 0.95;
    }
    return vec4f(height, given.zw, bare);
}

const SAND = vec3f(0.66, 0.53, 0.34);
const WEED = vec3f(0.05, 0.085, 0.04);
const GRASS = vec3f(0.1, 0.15, 0.035);
const DRY_GRASS = vec3f(0.23, 0.21, 0.065);
const BUSH = vec3f(0.032, 0.062, 0.02);
const GORSE = vec3f(0.42, 0.32, 0.02);
const HEATHER = vec3f(0.2, 0.1, 0.13);
const DARK_STONE = vec3f(0.17, 0.15, 0.14);
const PALE_STONE = vec3f(0.5, 0.41, 0.31);

fn paint_land(texel: vec2f) -> vec4f {
    if !WATER_COAST {
        return vec4f(0);
    }
    let place = texel * map_texel;
    let ground = mapped(relief, place);
    let height = ground.x;
    if height < -20 {
        return vec4f(WEED, height);
    }
    let broad = fractal_noise(place / 16 + 30, 5);
    let fine = fractal_noise(place / 1.3, 3);
    let given = contours_at(place);
    let added = height - max(given.x, given.y);
    var color = SAND * (0.86 + 0.28 * broad);
    if height < 0 {
        color = mix(color, WEED, 0.85 * smoothstep(0.66, 0.74, broad + 0.14 * fine - 0.3 * saturate(1 + height / 3.5)));
    } else {
        // Wrack lies along the line of the highest tides.
        color *= 1 - 0.6 * exp(-200 * pow(abs(height - 0.75 - 0.5 * broad), 2.0)) * smoothstep(0.4, 0.6, fine);
        var turf = mix(DRY_GRASS, GRASS, smoothstep(0.3, 0.6, broad + 0.25 * fine - 0.45 + 0.35 * smoothstep(2.0, 6.0, height)));
        turf = mix(turf, HEATHER, 0.6 * smoothstep(0.62, 0.8, broad + 0.3 * fine - 0.15) * smoothstep(9.0, 14.0, height));
        let bush = mix(BUSH, GORSE, 0.7 * smoothstep(0.6, 0.75, fine) * smoothstep(0.4, 0.6, broad));
        turf = mix(turf, bush, smoothstep(0.0, 0.25, max(added, 0.3 * bushes_at(place, height))));
        color = mix(color, turf * (0.75 + 0.5 * fine), smoothstep(1.6, 1.9, height + 2.2 * (fine - 0.5) + 1.5 * (broad - 0.5)));
    }
    // What stands proud is bleached, and the joints are dark.
    let stone = mix(DARK_STONE, PALE_STONE, saturate(0.5 * added + 1.6 * (broad - 0.5) + 0.1));
    let rock = mix(WEED, stone, smoothstep(-1.5, 0.0, height));
    return vec4f(mix(color, rock, ground.w), height);
}

fn shade_land(texel: vec2f) -> vec4f {
    const SUN_STEPS = 30;
    const SKY_SAMPLES = 14;
    const PENUMBRA = 0.03;       // radians
    const TOWER = vec2f(1.7, 21); // the lighthouse's radius, and the height of its top
    if !WATER_COAST {
        return vec4f(0);
    }
    let place = 2 * texel * map_texel;
    let height = mapped(relief, place).x;
    let level = length(water.sky.toward_sun.xz) + 1e-4;
    let sunward = water.sky.toward_sun.xz / level;
    let rise = water.sky.toward_sun.y / level;

    let toward = LIGHTHOUSE_PLACE - place;
    let to_tower = dot(toward, sunward);
    let behind_tower = to_tower > 0 && distance(toward, to_tower * sunward) < TOWER.x;
    var shadow = vec2f(select(height - 2, max(TOWER.y - rise * to_tower, height - 2), behind_tower), 1);
    var along = 0.9;
    for (var i = 0; i < SUN_STEPS; i++) {
        let top = mapped(relief, place + along * sunward).x - rise * along;
        shadow = select(shadow, vec2f(top, along), top > shadow.x);
        along = 1.15 * along + 0.25;
    }
    // A long shadow would end at the map's edge.
    let inside = 1 - smoothstep(0.36, 0.5, length(place / MAP_METRES - 0.5));

    var hidden = 0.0;
    var awash = 0.0;
    for (var i = 0; i < SKY_SAMPLES && height > -8; i++) {
        let away = 0.6 + 0.03 * f32(i * i);
        let ground = mapped(relief, place + away * vec2f(cos(2.4 * f32(i)), sin(2.4 * f32(i))));
        let slope = (ground.x - height) / away;
        awash += 2 * ground.w * smoothstep(-1.2, 0.0, ground.x) / SKY_SAMPLES;
        hidden += max(slope, 0) * inverseSqrt(1 + slope * slope) / SKY_SAMPLES;
    }
    let blur = 0.3 + PENUMBRA * shadow.y;
    return vec4f(mix(-2 * blur - 2, shadow.x, inside), blur, saturate(1 - 1.3 * hidden), saturate(awash));
}
