// The land and the things of the Island example. The water library draws the sea and the sky.

struct View { camera: mat4x4f, eye: vec3f, toward_sun: vec3f }

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var<uniform> model: mat4x4f;

const SUNLIGHT = vec3f(1, 0.9, 0.74);
const SKYLIGHT = vec3f(0.2, 0.28, 0.4);
const SEA_LIGHT = vec3f(0.1, 0.2, 0.2);  // what comes back up from the lagoon

fn daylight(normal: vec3f) -> vec3f {
    return SUNLIGHT * saturate(dot(normal, view.toward_sun)) + mix(SEA_LIGHT, SKYLIGHT, 0.5 + 0.5 * normal.y);
}

// ---- The land

const LAND_SQUARES = 220;  // along a side
const LAND_REACH = 220.0;  // metres from the middle
const HEADLAND = vec2f(36, 8);  // where the lighthouse stands

fn random(cell: vec2f) -> f32 {
    let bits = bitcast<vec2u>(vec2i(cell)) * vec2(1597334673u, 3812015801u);
    return f32(((bits.x ^ bits.y) * 1597334673u) >> 8) / 0x1p24;
}

// Smooth noise from 0 to 1, which changes in about a unit.
fn noise(place: vec2f) -> f32 {
    let cell = floor(place);
    let share = smoothstep(vec2f(0), vec2f(1), place - cell);
    let near = mix(random(cell), random(cell + vec2(1, 0)), share.x);
    let far = mix(random(cell + vec2(0, 1)), random(cell + 1), share.x);
    return mix(near, far, share.y);
}

fn hill(place: vec2f, middle: vec2f, radius: f32) -> f32 {
    let away = (place - middle) / radius;
    return exp(-dot(away, away));
}

// Peaks, on a beach, in a lagoon that ends at a reef.
fn ground(place: vec2f) -> f32 {
    let radius = length(place * vec2(0.85, 1.1)) + 10 * noise(place / 19) - 5;
    let shelf = mix(2.2, -3.6, smoothstep(28, 62, radius)) - 45 * smoothstep(135, 185, radius);
    let ridges = 1 - abs(2 * noise(mat2x2(0.8, 0.6, -0.6, 0.8) * place / 7.5 + 3) - 1);
    let peaks = 23 * hill(place, vec2(6, -2), 10) + 14 * hill(place, vec2(-12, 0), 10) + 6 * hill(place, vec2(-2, 8), 22);
    let crags = 0.6 + 0.36 * ridges + 0.14 * noise(place / 2.3);
    return shelf + (peaks + 3.5 * hill(place, HEADLAND, 6)) * crags;
}

struct Land { @builtin(position) clip: vec4f, @location(0) at: vec3f, @location(1) normal: vec3f }

@vertex
fn place_land(@builtin(vertex_index) i: u32) -> Land {
    let corner = array(vec2u(0), vec2u(1, 0), vec2u(0, 1), vec2u(0, 1), vec2u(1, 0), vec2u(1))[i % 6];
    let grid = 2 * vec2f(vec2(i / 6 % LAND_SQUARES, i / 6 / LAND_SQUARES) + corner) / LAND_SQUARES - 1;
    // The squares are smallest in the middle, where the hills are.
    let place = LAND_REACH * grid * mix(vec2f(0.26), vec2f(1), grid * grid);
    let at = vec3(place.x, ground(place), place.y);
    let normal = vec3(at.y - ground(place + vec2(0.5, 0)), 0.5, at.y - ground(place + vec2(0, 0.5)));
    return Land(view.camera * vec4(at, 1), at, normal);
}

@fragment
fn shade_land(land: Land) -> @location(0) vec4f {
    let normal = normalize(land.normal);
    let patches = noise(land.at.xz / 6);
    let canopy = vec2(land.at.x + 0.3 * land.at.z, land.at.y - 0.3 * land.at.z) * 1.1;
    let clumps = noise(canopy);
    let sunny_side = clumps - noise(canopy + 0.4);  // of a clump of trees

    let coral = smoothstep(0.62, 0.8, 0.8 * patches + 0.2 * clumps) * (1 - smoothstep(-3, -1.5, land.at.y));
    let sand = mix(vec3(0.8, 0.68, 0.47), vec3(0.25, 0.26, 0.16), coral);
    let forest = mix(vec3(0.015, 0.07, 0.015), vec3(0.13, 0.24, 0.03), saturate(0.7 * patches + 0.8 * sunny_side));
    let rock = vec3(0.24, 0.2, 0.16) * (0.6 + 0.6 * clumps);
    let hillside = mix(rock, forest, smoothstep(0.46, 0.56, normal.y + 0.2 * clumps));
    let color = mix(sand, hillside, smoothstep(2.1, 2.4, land.at.y + 0.7 * clumps));
    return vec4(color * daylight(normal), 1);
}

// ---- The things

const TOPSIDES = 0;
const DECK = 1;
const CABIN = 2;
const SPAR = 3;
const WIRE = 4;
const SAIL = 5;
const CRATE = 6;
const LIGHTHOUSE = 7;

const WHITE = vec3f(0.86, 0.84, 0.78);
const NAVY = vec3f(0.012, 0.035, 0.13);
const RED = vec3f(0.62, 0.045, 0.025);
const TEAK = vec3f(0.56, 0.33, 0.14);
const GLASS = vec3f(0.02, 0.04, 0.06);

struct Thing {
    @builtin(position) clip: vec4f,
    @location(0) at: vec3f,
    @location(1) normal: vec3f,
    @location(2) local: vec3f,
    @location(3) uv: vec2f,
    @location(4) @interpolate(flat, either) paint: i32,
}

@vertex
fn place_thing(
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) paint: i32,
) -> Thing {
    let at = model * vec4(position, 1);
    return Thing(view.camera * at, at.xyz, (model * vec4(normal, 0)).xyz, position, uv, paint);
}

// 1 where a value is between two others, with edges that are a pixel wide.
fn band(value: f32, low: f32, high: f32) -> f32 {
    let pixel = fwidth(value) + 1e-6;
    return saturate((value - low) / pixel + 0.5) - saturate((value - high) / pixel + 0.5);
}

// 1 on a line at each whole number. Lines that crowd blend into their mean.
fn lines(value: f32, width: f32) -> f32 {
    let pixel = fwidth(value) + 1e-6;
    let line = saturate((width / 2 - abs(value - round(value))) / pixel + 0.5);
    return mix(line, width, saturate(2 * pixel));
}

fn color_of(thing: Thing) -> vec3f {
    let height = thing.local.y;
    let from_middle = abs(thing.uv - 0.5);
    var colors: array<vec3f, 8>;
    colors[TOPSIDES] = mix(mix(NAVY, WHITE, band(height, -9, 0.16)), RED, band(height, -9, 0.08));
    colors[DECK] = TEAK * (1 - 0.45 * lines(9 * thing.local.x, 0.2));
    colors[CABIN] = mix(WHITE, GLASS, band(height, 0.8, 0.93) * (1 - lines(1.6 * thing.local.z, 0.35)));
    colors[SPAR] = TEAK * vec3(0.8, 0.6, 0.45);
    colors[WIRE] = vec3(0.12);
    colors[SAIL] = mix(WHITE, RED, band(thing.uv.y, 0.66, 0.72) + band(thing.uv.y, 0.74, 0.76))
        * (1 - 0.12 * lines(9 * thing.uv.y, 0.04));
    colors[CRATE] = TEAK * mix(1 - 0.5 * lines(5 * thing.uv.x, 0.1), 0.6, band(max(from_middle.x, from_middle.y), 0.4, 1));
    colors[LIGHTHOUSE] = mix(mix(WHITE, RED, lines(height / 4.5, 0.5)), GLASS, band(height, 11.5, 12.7));
    return colors[thing.paint];
}

@fragment
fn shade_thing(thing: Thing) -> @location(0) vec4f {
    let ray = normalize(thing.at - view.eye);
    let normal = faceForward(normalize(thing.normal), ray, thing.normal);
    var light = daylight(normal);
    if thing.paint == SAIL {
        light = 0.75 * light + 0.5 * daylight(-normal);  // cloth lets some through
    }
    let gloss = select(0.0, 0.6, thing.paint == TOPSIDES);
    let glint = gloss * pow(saturate(dot(reflect(ray, normal), view.toward_sun)), 60);
    return vec4(color_of(thing) * light + glint * SUNLIGHT, 1);
}
