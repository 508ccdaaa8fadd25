// A small figure in a hooded cloak, with a lantern. In its own space z is forward and its soles are at y = 0.
#include <shapes>

const FIGURE_CENTRE = vec3f(0, 1.1, 0);  // of a sphere that holds it
const FIGURE_RADIUS = 1.45;
const HEAD = vec3f(0, 1.62, 0.04);
const FACE = vec3f(0, 1.6, 0.1);
const HAND = vec3f(0.42, 1.08, 0.56);
const FIGURE_STEPS = 40;

const CLOAK = vec3f(0.75, 0.07, 0.035);
const TRIM = vec3f(0.95, 0.62, 0.18);
const BOOTS = vec3f(0.03, 0.025, 0.04);
const FLAME = vec3f(1, 0.5, 0.14);

struct Wanderer {
    axes: mat3x3f,
    height: f32,  // metres above the water
    stride: f32,  // metres by which one foot is ahead, and the other behind
    billow: f32,  // from 0 to 1: how far the cloak streams out
}
#data wanderer: Wanderer

fn lantern_in_hand() -> vec3f {
    return HAND + vec3f(0, -0.26, 0.2 * wanderer.stride - 0.08 * wanderer.billow);
}

fn lantern_position() -> vec3f {
    return wanderer.axes * lantern_in_hand() + vec3f(0, wanderer.height, 0);
}

fn lantern_light(point: vec3f, normal: vec3f) -> vec3f {
    let toward = lantern_position() - point;
    return FLAME * 1.5 * saturate(0.3 + 0.7 * dot(normal, normalize(toward))) / (0.5 + dot(toward, toward));
}

fn lantern_halo(start: vec3f, ray: vec3f) -> vec3f {
    let aside = cross(lantern_position() - start, ray);
    return FLAME * 0.012 / (0.015 + dot(aside, aside));
}

// The height of the cloak's hem, which waves, and lifts behind.
fn hem(point: vec3f) -> f32 {
    return 0.5 + 0.025 * sin(9 * point.x + 8 * wanderer.stride) - 0.3 * wanderer.billow * min(point.z, 0);
}

// The distances to the cloak, to the legs and face, and to the lantern.
fn figure_parts(point: vec3f) -> vec3f {
    let drop = saturate(1.45 - point.y);
    let body = point.xz + vec2f(0, 0.3 * wanderer.billow * drop * drop);
    let gown = max(0.85 * (length(body) - 0.17 - 0.36 * drop), max(hem(point) - point.y, point.y - HEAD.y));
    let peak = capsule_distance(point, HEAD + vec3f(0, 0.15, -0.15), vec3f(0, 2.12 - 0.2 * wanderer.billow, -0.5), 0.025);
    let hood = max(smooth_union(distance(point, HEAD) - 0.36, peak, 0.3), 0.25 - distance(point, FACE + vec3f(0, 0, 0.22)));
    let sleeve = capsule_distance(point, vec3f(0.18, 1.2, 0.05), HAND, 0.07);
    let cloak = smooth_union(smooth_union(gown, sleeve, 0.12), hood, 0.06);

    let side = select(-1.0, 1.0, point.x > 0);
    let foot = vec3f(0.16 * side, 0.03 + 0.3 * max(-side * wanderer.stride, 0), side * wanderer.stride);
    let leg = capsule_distance(point, vec3f(0.14 * side, 0.7, 0), foot, 0.065);
    let lantern = lantern_in_hand();
    let strap = capsule_distance(point, HAND, lantern, 0.015);
    let dark = min(min(leg, strap), distance(point, FACE) - 0.26);
    return vec3f(cloak, dark, capsule_distance(point, lantern, lantern - vec3f(0, 0.05, 0), 0.11));
}

fn figure_distance(point: vec3f) -> f32 {
    let parts = figure_parts(point);
    return min(parts.x, min(parts.y, parts.z));
}

fn figure_color(point: vec3f, ray: vec3f) -> vec3f {
    let parts = figure_parts(point);
    if parts.z < min(parts.x, parts.y) {
        return 5 * FLAME;
    }
    var slope = vec3f(0);
    for (var i = 0u; i < 4; i++) {
        let corner = vec3f(vec3u(i, i >> 1, i ^ (i >> 1) ^ 1) & vec3u(1)) * 2 - 1;
        slope += corner * figure_distance(point + 0.01 * corner);
    }
    let normal = wanderer.axes * normalize(slope + vec3f(0, 1e-9, 0));
    let above_hem = point.y - hem(point);
    let trimmed = smoothstep(0.05, 0.07, above_hem) - smoothstep(0.14, 0.16, above_hem);
    let albedo = select(BOOTS, mix(CLOAK, TRIM, trimmed), parts.x < parts.y);
    let sky = vec3f(0.22, 0.24, 0.45) * (0.7 + 0.5 * normal.y) + 0.5 * AFTERGLOW * saturate(-normal.x);
    let rim = 0.5 * MOONLIGHT * fresnel(normal, ray, 0) * saturate(0.4 + normal.x + normal.y);
    let eyes = 1 - smoothstep(0.035, 0.05, length((vec2f(abs(point.x), point.y) - vec2f(0.09, FACE.y + 0.02)) * vec2f(1, 0.7)));
    let lamplight = lantern_light(wanderer.axes * point + vec3f(0, wanderer.height, 0), normal);
    return albedo * (sky + 0.6 * lamplight) + rim + select(0, 2 * eyes, parts.y < parts.x && point.z > FACE.z) * MOONLIGHT;
}

// The figure's colour along a ray, and the share of the pixel that it covers.
fn trace_wanderer(world_start: vec3f, world_ray: vec3f, limit: f32) -> vec4f {
    let start = (world_start - vec3f(0, wanderer.height, 0)) * wanderer.axes;
    let ray = world_ray * wanderer.axes;
    let middle = dot(FIGURE_CENTRE - start, ray);
    let aside = start + middle * ray - FIGURE_CENTRE;
    let half_chord = sqrt(max(FIGURE_RADIUS * FIGURE_RADIUS - dot(aside, aside), 0));
    let end = min(middle + half_chord, limit);
    let pixel_width = length(camera.eye) / (camera.zoom * frame.size.y);

    // The closest pass gives the outline a soft edge.
    var closest = vec2f(pixel_width, 0);
    var range = max(middle - half_chord, 0);
    for (var i = 0; i < FIGURE_STEPS && range < end && closest.x > 0.1 * pixel_width; i++) {
        let gap = figure_distance(start + range * ray);
        closest = select(closest, vec2f(gap, range), gap < closest.x);
        range += gap;
    }
    if closest.x >= pixel_width {
        return vec4f(0);
    }
    return vec4f(figure_color(start + closest.y * ray, world_ray), saturate((1 - closest.x / pixel_width) / 0.9));
}
