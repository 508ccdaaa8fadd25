// The lighthouse and its keeper's cottage, in metres from the middle of the box that holds them.
#include <noise>
#include <shapes>

const TOWER_FOOT = vec3f(-3.5, -7, 0);  // where it meets the ground
const GALLERY = 10.4;                   // metres above that
const LANTERN_RADIUS = 1.0;
const LANTERN_HEIGHT = 12.0;
const LANTERN_EAVES = 12.7;
const COTTAGE = vec3f(6.2, 0, -0.3);    // from the tower's foot
const COTTAGE_HALF_SIZE = vec3f(3.2, 2.5, 2.1);

const WHITEWASH = vec3f(0.88, 0.86, 0.8);
const TOWER_RED = vec3f(0.62, 0.045, 0.025);
const SLATE = vec3f(0.3, 0.085, 0.045);
const SHUTTERS = vec3f(0.03, 0.16, 0.3);
const PLINTH = vec3f(0.33, 0.29, 0.25);
const LAMP_LIGHT = vec3f(1, 0.72, 0.36);

fn drum_distance(radius: f32, height: f32, outer: f32, half_height: f32) -> f32 {
    return max(radius - outer, abs(height) - half_height);
}

fn tower_distance(point: vec3f) -> f32 {
    let radius = length(point.xz);
    let flare = 0.5 * smoothstep(GALLERY - 1.1, GALLERY + 0.2, point.y);
    let shaft = max(0.85 * (radius - 2.05 + 0.075 * point.y - flare), point.y - GALLERY);
    let plinth = max(radius - 2.3, point.y - 0.7);
    let floor = drum_distance(radius, point.y - GALLERY, 2, 0.09);
    let lantern = drum_distance(radius, point.y - LANTERN_EAVES + 1.5, LANTERN_RADIUS, 1.5);
    let roof = max(0.72 * (point.y - LANTERN_EAVES - 1.1 + 0.88 * radius), LANTERN_EAVES - point.y);
    let finial = length(vec2f(radius, point.y - LANTERN_EAVES - 1.2)) - 0.17;
    let rails = length(vec2f(radius - 1.9, abs(point.y - GALLERY - 0.72) - 0.22));
    let posts = max(length(vec2f(radius - 1.9, 1.9 * spoke_angle(point, 14))), abs(point.y - GALLERY - 0.5) - 0.45);
    return min(min(min(shaft, plinth), min(floor, lantern)), min(min(roof, finial), min(rails, posts) - 0.012));
}

// The radians around the tower from the nearest of so many spokes.
fn spoke_angle(point: vec3f, spokes: f32) -> f32 {
    let sector = radians(360) / spokes;
    return sector * abs(fract(atan2(point.x, point.z + 1e-6) / sector) - 0.5);
}

// How far a point of the cottage is above the slope of its roof.
fn above_roof(point: vec3f) -> f32 {
    return 0.78 * (point.y - COTTAGE_HALF_SIZE.y - 0.8 * (COTTAGE_HALF_SIZE.z - abs(point.z)));
}

fn cottage_distance(point: vec3f) -> f32 {
    let beside = abs(point.xz) - COTTAGE_HALF_SIZE.xz;
    let walls = max(max(beside.x, beside.y), above_roof(point));
    let roof = max(max(beside.x, beside.y) - 0.25, abs(above_roof(point) - 0.05) - 0.07);
    return min(min(walls, roof), box_distance(point - vec3f(2.4, 4.2, 0), vec3f(0.35, 0.8, 0.3)));
}

fn lighthouse_distance(point: vec3f) -> f32 {
    return min(tower_distance(point - TOWER_FOOT), cottage_distance(point - TOWER_FOOT - COTTAGE));
}

// 1 within a pane of a half size.
fn pane(offset: vec2f, half_size: vec2f, blur: f32) -> f32 {
    let outside = abs(offset) - half_size;
    return 1 - beyond(0, max(outside.x, outside.y), blur);
}

fn tower_bands(height: f32, blur: f32) -> vec3f {
    return mix(TOWER_RED, WHITEWASH, beyond(1.05, abs(abs(height - 5.6) - 2.1), blur));
}

fn windowed(wall: vec3f, window: f32) -> Paint {
    return Paint(mix(wall, IRON, window), 0.15 + 0.85 * window, 2.2 * lights.dark * window * CABIN_LAMP, 0);
}

fn lighthouse_paint(local: vec3f, blur: f32) -> Paint {
    let point = local - TOWER_FOOT;
    let weathering = 0.78 + 0.22 * value_noise(vec2f(3 * (point.x + point.z), 0.35 * point.y));
    if point.x > 2.5 {
        let at = point - COTTAGE;
        if above_roof(at) > -0.04 && at.y < 4.35 {
            return matte(SLATE * weathering * (1 - 0.4 * ruled(at.y, 0.25, 0.05, blur)));
        }
        let along = select(at.z, at.x - 2 * clamp(round(at.x / 2), -1, 1), abs(at.x) < COTTAGE_HALF_SIZE.x - 0.1);
        let under_eaves = 1 - 0.55 * smoothstep(-0.6, -0.1, above_roof(at)) * step(at.y, 4.2);
        let shutters = pane(vec2f(along, at.y - 1.5), vec2f(0.58, 0.46), blur);
        let glass = pane(vec2f(abs(along), abs(at.y - 1.5)) - vec2f(0.16, 0.21), vec2f(0.13, 0.18), blur);
        let frame = pane(vec2f(along, at.y - 1.5), vec2f(0.34, 0.46), blur);
        return windowed(mix(WHITEWASH * weathering, SHUTTERS, shutters - frame) * under_eaves, glass);
    }
    if point.y > GALLERY - 0.1 {
        let glazed = pane(vec2f(length(point.xz), point.y - LANTERN_HEIGHT), vec2f(LANTERN_RADIUS + 0.2, 0.62), blur)
            * beyond(0.04, spoke_angle(point, 8), blur);
        let frame = select(TOWER_RED, IRON, length(point.xz) > 1.6);
        return Paint(mix(frame, IRON, glazed), 0.8, glazed * mix(0.7, 7, lights.dark) * LAMP_LIGHT, 0);
    }
    let wall = mix(PLINTH, tower_bands(point.y, blur) * weathering, beyond(0.72, point.y, blur))
        * (1 - 0.16 * ruled(point.y, 0.42, 0.04, blur)) * (1 - 0.45 * smoothstep(GALLERY - 1.3, GALLERY - 0.2, point.y));
    return windowed(wall, pane(vec2f(1.6 * spoke_angle(point.zyx, 3), abs(point.y - 5.6) - 2.1), vec2f(0.2, 0.38), blur));
}
