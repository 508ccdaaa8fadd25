// The things that float, each about its own origin, in metres.
#include <noise>
#include <shapes>

#image picture: linear = none

const BOX_HALF_SIZE = 0.5;
const SPHERE_RADIUS = 0.55;
const BOTTLE_RADIUS = 0.24;  // it lies along z, with its neck forward
const CORK_START = 0.74;
const LANTERN = vec3f(0, 0.98, 0);

const WHITE = vec3f(0.9, 0.88, 0.82);
const RED = vec3f(0.8, 0.05, 0.025);
const GREEN = vec3f(0.02, 0.42, 0.16);
const YELLOW = vec3f(0.95, 0.58, 0.03);
const BLUE = vec3f(0.04, 0.17, 0.6);
const RUST = vec3f(0.62, 0.22, 0.08);
const IRON = vec3f(0.05);
const CORK = vec3f(0.55, 0.33, 0.15);
const BOTTLE_GLASS = vec3f(0.22, 0.8, 0.42);

fn bottle_distance(point: vec3f) -> f32 {
    let radius = length(point.xy);
    let body = length(max(vec2f(radius - BOTTLE_RADIUS + 0.1, abs(point.z + 0.25) - 0.36), vec2f(0))) - 0.1;
    let neck = max(radius - 0.075, abs(point.z - 0.45) - 0.39);
    let lip = length(vec2f(radius - 0.08, point.z - 0.7)) - 0.03;
    return min(smooth_union(body, neck, 0.22), lip);
}

fn buoy_distance(point: vec3f) -> f32 {
    let radius = length(point.xz);
    let float = length(max(vec2f(radius - 0.26, abs(point.y) - 0.05), vec2f(0))) - 0.13;
    let tower = max(radius - 0.22 + 0.16 * point.y, abs(point.y - 0.3) - 0.58);
    let cap = max(radius - 0.12, abs(point.y - 0.88) - 0.015);
    return min(min(smooth_union(float, tower, 0.08), cap), distance(point, LANTERN) - 0.08);
}

fn thing_distance(kind: i32, point: vec3f) -> f32 {
    switch kind {
        case BOX: { return box_distance(point, vec3f(BOX_HALF_SIZE - 0.04)) - 0.04; }
        case SPHERE: { return sphere_distance(point, SPHERE_RADIUS); }
        case BOTTLE: { return bottle_distance(point); }
        default: { return buoy_distance(point); }
    }
}

// The user's image, projected along whichever axis a surface faces most, so that it covers a metre or so.
fn picture_on(point: vec3f, normal: vec3f, blur: f32) -> vec3f {
    const COVERED = 2 * SPHERE_RADIUS;
    let facing = abs(normal);
    var at = vec2f(-point.x * sign(normal.z), -point.y);
    if facing.y > max(facing.x, facing.z) {
        at = vec2f(point.x, -point.z);
    } else if facing.x > facing.z {
        at = vec2f(point.z * sign(normal.x), -point.y);
    }
    let texels = vec2f(textureDimensions(picture));
    let per_metre = min(texels.x, texels.y) / COVERED;
    return textureSampleLevel(picture, repeat_sampler, at * per_metre / texels + 0.5, log2(blur * per_metre)).rgb;
}

// The same panels and stripes as the ocean's box has.
fn box_paint(point: vec3f, normal: vec3f, blur: f32) -> Paint {
    let stripes = vec3f(ruled(point.x + 0.5, 0.333, 0.09, blur), ruled(point.y + 0.5, 0.333, 0.09, blur), ruled(point.z + 0.5, 0.333, 0.09, blur));
    let weathering = 0.7 + 0.5 * value_noise(point.xy * 7 + point.z * 5);
    return Paint(mix(BLUE, RUST, saturate(dot(stripes, 1 - abs(normal)))) * weathering, 0.6, vec3f(0), 0);
}

// A beach ball.
fn sphere_paint(point: vec3f, blur: f32) -> Paint {
    let gore = atan2(point.x, point.y + 1e-6) / radians(120) + 1.5;
    let color = select(select(BLUE, YELLOW, gore < 2), RED, gore < 1);
    let inside = (0.25 - abs(fract(gore) - 0.5)) * radians(120) * length(point.xy);
    return glossy(mix(WHITE, color, beyond(0, min(inside, length(point.xy) - 0.1), blur)));
}

// Green glass, a cork, and a rolled letter that is seen along the ray as the glass bends it.
fn bottle_paint(point: vec3f, normal: vec3f, ray: vec3f, blur: f32) -> Paint {
    if point.z > CORK_START {
        return matte(CORK);
    }
    let bent = refract(ray, normal, 1 / 1.15);
    let inner = point + bent * max(-dot(point.xy, bent.xy) / max(dot(bent.xy, bent.xy), 1e-4), 0);
    let letter = 1 - beyond(0, max(length(inner.xy) - 0.075, abs(inner.z + 0.2) - 0.34), blur);
    let paper = mix(RED, vec3f(0.8, 0.9, 0.55), beyond(0.03, abs(inner.z + 0.2), blur));
    // Sunlight gathers in the glass.
    let gathered = 0.05 * BOTTLE_GLASS * sunlight() * (1 - abs(dot(normal, ray)));
    return Paint(mix(BOTTLE_GLASS, paper, letter), 1, gathered, 1 - letter);
}

fn buoy_paint(point: vec3f, tint: f32, blur: f32) -> Paint {
    let color = select(select(YELLOW, GREEN, tint < 0.8), RED, tint < 0.5);
    if point.y > LANTERN.y - 0.075 {
        return Paint(color, 1, 2.5 * color + vec3f(0.16, 0.1, 0.02), 0);
    }
    let band = beyond(0.4, point.y, blur) - beyond(0.62, point.y, blur);
    return glossy(mix(mix(color, WHITE, band), IRON, beyond(0.84, point.y, blur)));
}

// The point, the normal and the ray are along the thing's own axes.
fn thing_paint(thing: Solid, point: vec3f, normal: vec3f, ray: vec3f, blur: f32) -> Paint {
    var paint: Paint;
    switch thing.kind {
        case BOX: { paint = box_paint(point, normal, blur); }
        case SPHERE: { paint = sphere_paint(point, blur); }
        case BOTTLE: { paint = bottle_paint(point, normal, ray, blur); }
        default: { paint = buoy_paint(point, thing.tint, blur); }
    }
    // The bottle wears the image as a label.
    if solids.textured != 0 && (thing.kind != BOTTLE || abs(point.z + 0.25) < 0.25) {
        return Paint(picture_on(point, normal, blur), 0.5, paint.lamp * (1 - paint.glass), 0);
    }
    return paint;
}
