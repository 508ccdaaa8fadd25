// The land and the things of the Island example. The water library draws the sea and the sky, and its WGSL, which is
// added to this file, has every name that starts with "water".

#include <noise>
#include <random>

struct Lighting {
    shadows: array<mat4x4f, 2>,  // from the world to each layer of the shadow map
    eye: vec3f,
    darkness: f32,               // 0 by day and 1 at night
}

@group(0) @binding(0) var<uniform> to_clip: mat4x4f;
@group(0) @binding(1) var<uniform> lighting: Lighting;
@group(0) @binding(2) var shadow_map: texture_depth_2d_array;
@group(0) @binding(3) var nearer: sampler_comparison;

const SUNKEN = -0.8;  // metres: what is lower is seldom out of the water

// ---- Light

// The share of the sun that reaches a point, by the finest layer of the shadow map that has it.
fn sunlit(at: vec3f, normal: vec3f) -> f32 {
    const CLEARANCE = array(0.07, 0.5);  // metres off a surface, so that it does not shade itself
    let layer = i32(any(abs((lighting.shadows[0] * vec4(at, 1)).xy) > vec2(0.98)));
    let seen = lighting.shadows[layer] * vec4(at + CLEARANCE[layer] * normal, 1);
    return textureSampleCompareLevel(shadow_map, nearer, seen.xy * vec2(0.5, -0.5) + 0.5, layer, seen.z);
}

struct Material {
    color: vec3f,
    gloss: f32,        // from 0 to 1
    translucence: f32, // the share of the light on its far side that comes through
    glow: vec3f,
}

fn matte(color: vec3f) -> Material {
    return Material(color, 0, 0, vec3(0));
}

// What the eye sees of a surface, in the same sun, sky, lamps, haze and tones as the sea.
fn shaded(material: Material, at: vec3f, normal: vec3f, wetness: f32) -> vec4f {
    const FROM_BELOW = vec3f(0.16, 0.2, 0.17);  // the share of the daylight that the sand and the sea send back up
    const SHADOW_FADING = 0.16;                 // in a metre under water, which scatters light into it
    const WET_DARKENING = 0.45;
    let ray = normalize(at - lighting.eye);
    let facing = dot(normal, water.sky.toward_sun);
    let scattered = 1 - exp(SHADOW_FADING * min(at.y, 0));
    let sun = water.sky.sunlight * mix(sunlit(at, sign(facing) * normal), 1, scattered);
    let lamps = water_lamplight(water_point(at), normal);
    let falling = sun * max(facing, -facing * material.translucence) + lamps
        + mix(FROM_BELOW * water_daylight(1), water_skylight(), 0.6 + 0.4 * normal.y);
    var leaving = material.color * (1 - WET_DARKENING * wetness) * falling + material.glow;
    let gloss = max(material.gloss, wetness);
    if gloss > 0 {
        let bounce = reflect(ray, normal);
        let fresnel = 0.04 + 0.6 * pow(1 - saturate(-dot(ray, normal)), 5);
        leaving += gloss * (fresnel * water_dome(bounce, 0.1) + 0.5 * sun * pow(saturate(dot(bounce, water.sky.toward_sun)), 90));
    }
    // What is seen through the water gets its haze from there.
    if at.y > SUNKEN {
        leaving = water_hazed(leaving, ray, distance(at, lighting.eye));
    }
    return vec4(water_tone(leaving), 1);
}

// ---- The land

@group(0) @binding(4) var<storage> heights: array<f32>;

const SIDE = 385;  // as in Terrain.java
const CELL = 2.0;
const CORNER = -384.0;
const LAND_SQUARES = 228;  // along a side, as in Painter.java

fn ground(node: vec2i) -> f32 {
    let inside = clamp(node, vec2(0), vec2(SIDE - 1));
    return heights[inside.y * SIDE + inside.x];
}

// Each instance is a strip between two rows. Away from the island, where the bed is smooth, it skips heights.
fn land_node(i: u32, row: u32) -> vec2i {
    let steps = vec2i(vec2(i / 2, row + i % 2)) - LAND_SQUARES / 2;
    return SIDE / 2 + 4 * steps - 3 * clamp(steps, vec2(-88), vec2(88));
}

fn land_point(node: vec2i) -> vec3f {
    return vec3(CORNER + CELL * f32(node.x), ground(node), CORNER + CELL * f32(node.y));
}

@vertex
fn cast_land(@builtin(vertex_index) i: u32, @builtin(instance_index) row: u32) -> @builtin(position) vec4f {
    return to_clip * vec4(land_point(land_node(i, row)), 1);
}

struct Land {
    @builtin(position) clip: vec4f,
    @location(0) at: vec3f,
    @location(1) normal: vec3f,
    @location(2) reach: vec2f,  // the heights to which the last waves came, and to which the highest come
}

@vertex
fn place_land(@builtin(vertex_index) i: u32, @builtin(instance_index) row: u32) -> Land {
    let node = land_node(i, row);
    let at = land_point(node);
    let fall = vec2(ground(node - vec2(1, 0)) - ground(node + vec2(1, 0)), ground(node - vec2(0, 1)) - ground(node + vec2(0, 1)));
    // The surf is dear to ask about, so that is done for each vertex of the shore, and not for each pixel.
    var reach = vec2f(0);
    if at.y > 2 * SUNKEN && at.y < water.crest {
        reach = water_reach(water_point(at).xz);
    }
    return Land(to_clip * vec4(at, 1), at, normalize(vec3(fall.x, 2 * CELL, fall.y)), reach);
}

// From 0 in a crack of a rock face to 1.
fn crags(face: vec2f) -> f32 {
    return 0.5 * sqrt(abs(2 * value_noise(face / 2.9) - 1)) + 0.32 * value_noise(face / 0.9) + 0.18 * value_noise(face / 0.3);
}

@fragment
fn shade_land(land: Land) -> @location(0) vec4f {
    let at = land.at;
    let patches = fractal_noise(at.xz / 11, 3);
    let reef = smoothstep(0.52, 0.72, patches) * (1 - smoothstep(-3.8, -2.2, at.y));
    let sand = mix(vec3(0.52, 0.41, 0.25) * (0.85 + 0.3 * patches), vec3(0.1, 0.13, 0.07), reef);
    let grass = mix(vec3(0.015, 0.04, 0.01), vec3(0.09, 0.13, 0.02), smoothstep(0.2, 0.8, patches));
    var color = mix(sand, grass, smoothstep(1.6, 1.9, at.y + 0.9 * patches - 0.3));
    var normal = normalize(land.normal);

    // Rock shows where it is steep, and near the sea where it is less so.
    let steepness = (1 - normal.y) * (1 + 5 * saturate(1.2 - abs(at.y) / 8));
    if steepness > 0.2 {
        let face = vec2(at.x + 0.7 * at.z, 0.45 * at.y);
        let relief = crags(face);
        let bump = relief - vec2(crags(face + vec2(0.3, 0)), crags(face + vec2(0, 0.3)));
        let rock = mix(vec3(0.025, 0.023, 0.022), vec3(0.2, 0.165, 0.125), smoothstep(0.2, 0.9, relief));
        let rocky = smoothstep(0.42, 0.52, steepness * (1 + relief - patches));
        color = mix(color, rock, rocky);
        normal = normalize(normal + 3.5 * rocky * vec3(bump, 0.7 * bump.x));
    }

    let wetted = smoothstep(vec2(-0.05), vec2(0.05), land.reach - at.y);
    let wetness = max(wetted.x, 0.35 * wetted.y) * smoothstep(SUNKEN, 0, at.y);
    return shaded(matte(color), at, normal, wetness);
}

// ---- The things

@group(0) @binding(5) var<storage> places: array<mat4x4f>;

// As in Model.java.
const TOPSIDES = 0;
const DECK = 1;
const CABIN = 2;
const SPAR = 3;
const IRON = 4;
const SAIL = 5;
const FLAG = 6;
const CRATE = 7;
const TOWER = 8;
const LAMP = 9;
const PLANKS = 10;
const PLASTER = 11;
const THATCH = 12;
const BARK = 13;
const FROND = 14;
const LEAVES = 15;

const WHITE = vec3f(0.74, 0.71, 0.64);
const NAVY = vec3f(0.012, 0.03, 0.1);
const RED = vec3f(0.45, 0.035, 0.02);
const TEAK = vec3f(0.34, 0.18, 0.07);
const FLAME = vec3f(1, 0.5, 0.14);
const BOAT_LENGTH = 7.0;  // metres

struct Thing {
    @builtin(position) clip: vec4f,
    @location(0) at: vec3f,
    @location(1) normal: vec3f,
    @location(2) local: vec3f,
    @location(3) uv: vec2f,
    @location(4) @interpolate(flat, either) paint: i32,
    @location(5) @interpolate(flat, either) variety: f32,  // from 0 to 1, for each copy
    @location(6) wetness: f32,
}

@vertex
fn cast_thing(@builtin(instance_index) copy: u32, @location(0) position: vec3f) -> @builtin(position) vec4f {
    return to_clip * (places[copy] * vec4(position, 1));
}

@vertex
fn place_thing(
    @builtin(instance_index) copy: u32,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) paint: i32,
) -> Thing {
    let at = places[copy] * vec4(position, 1);
    let turned = places[copy] * vec4(normal, 0);
    var wetness = 0.0;
    if paint == TOPSIDES || paint == DECK {
        wetness = water_wetness(water_point(at.xyz), BOAT_LENGTH);
    }
    return Thing(to_clip * at, at.xyz, turned.xyz, position, uv, paint, random(vec2(copy)).x, wetness);
}

// 1 where a value is between two others, with edges that are a pixel wide.
@diagnostic(off, derivative_uniformity)
fn band(value: f32, low: f32, high: f32) -> f32 {
    let pixel = fwidth(value) + 1e-6;
    return saturate((value - low) / pixel + 0.5) - saturate((value - high) / pixel + 0.5);
}

// 1 on a line at each whole number. Lines that crowd blend into their mean.
@diagnostic(off, derivative_uniformity)
fn lines(value: f32, width: f32) -> f32 {
    let pixel = fwidth(value) + 1e-6;
    let line = saturate((width / 2 - abs(value - round(value))) / pixel + 0.5);
    return mix(line, width, saturate(2 * pixel));
}

fn material_of(thing: Thing) -> Material {
    let local = thing.local;
    let uv = thing.uv;
    switch thing.paint {
        case TOPSIDES {
            return Material(mix(mix(NAVY, WHITE, band(local.y, -9, 0.16)), RED, band(local.y, -9, 0.08)), 1, 0, vec3(0));
        }
        case DECK { return matte(1.3 * TEAK * (1 - 0.45 * lines(9 * local.x, 0.2))); }
        case CABIN {
            let port = band(local.y, 0.8, 0.93) * (1 - lines(1.6 * local.z, 0.35));
            return Material(mix(WHITE, NAVY, port), 0.5, 0, port * lighting.darkness * FLAME);
        }
        case SPAR { return Material(0.8 * TEAK, 0.6, 0, vec3(0)); }
        case SAIL {
            let cloth = mix(WHITE, RED, band(uv.y, 0.66, 0.72) + band(uv.y, 0.74, 0.76));
            return Material(cloth * (1 - 0.2 * lines(9 * uv.y, 0.04)), 0, 0.5, vec3(0));
        }
        case FLAG { return Material(vec3(0.9, 0.2, 0.01), 0, 0.8, 0.2 * lighting.darkness * FLAME); }
        case CRATE {
            let frame = band(max(abs(uv.x - 0.5), abs(uv.y - 0.5)), 0.4, 1);
            return matte(TEAK * mix(1.2 - 0.6 * lines(5 * uv.x, 0.1), 0.6, frame));
        }
        case TOWER { return matte(mix(WHITE, RED, lines(local.y / 6.4, 0.5))); }
        case LAMP { return Material(vec3(0.08, 0.09, 0.1), 1, 0, 4 * lighting.darkness * FLAME); }
        case PLANKS { return matte(vec3(0.3, 0.22, 0.15) * (1 - 0.6 * lines(3 * local.z, 0.12))); }
        case PLASTER { return matte(WHITE); }
        case THATCH { return matte(vec3(0.28, 0.18, 0.08) * (1 - 0.4 * lines(4 * uv.y, 0.3))); }
        case BARK { return matte(vec3(0.17, 0.125, 0.085)); }
        case FROND { return Material(mix(vec3(0.04, 0.1, 0.012), vec3(0.14, 0.19, 0.02), thing.variety * uv.y), 0, 0.6, vec3(0)); }
        case LEAVES {
            let kind = 0.1 + 0.75 * thing.variety;
            let green = mix(vec3(0.015, 0.055, 0.016), vec3(0.12, 0.18, 0.02), kind * kind + 0.15);
            return Material(green * mix(1.2, 0.35, uv.y), 0, 0.25, vec3(0));
        }
        default { return matte(vec3(0.04)); }
    }
}

@fragment
fn shade_thing(thing: Thing) -> @location(0) vec4f {
    var normal = faceForward(normalize(thing.normal), thing.at - lighting.eye, thing.normal);
    if thing.paint == LEAVES {
        normal = normalize(normal + vec3(noise_slope(1.1 * thing.at.xy + 0.7 * thing.at.zz), 0));
    }
    return shaded(material_of(thing), thing.at, normal, thing.wetness);
}
