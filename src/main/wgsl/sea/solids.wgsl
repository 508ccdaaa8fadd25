// Traces and lights the boat and the things that float. Each is marched only within its own box.
#include <fresnel>
#include <water>
#include "beams.wgsl"
#include "boat.wgsl"
#include "ground.wgsl"
#include "layer.wgsl"
#include "lighthouse.wgsl"
#include "rig.wgsl"
#include "scouts.wgsl"
#include "things.wgsl"

const SOLID_SLOTS = 22;
const MARCH_STEPS = 48;
const COLLAR_WIDTH = 0.3;   // metres of foam around a solid
const MIRROR_MARGIN = 1.2;  // metres to either side by which waves scatter a solid's image
const ROCKING = 0.5;        // metres by which wakes may move a solid
const BOUNCE = vec3f(0.3, 0.42, 0.46);  // the share of the skylight that the water sends back up

// Java's Kind.
const BOAT = 0;
const BOX = 1;
const SPHERE = 2;
const BOTTLE = 3;
const BUOY = 4;
const LIGHTHOUSE = 5;

struct Solid {
    position: vec3f,
    kind: i32,
    half_size: vec3f,  // of a box about its origin that holds it
    reach: f32,        // metres from its position that it, or its rig, can lean out
    axes: mat3x3f,
    tint: f32,         // from 0 to 1: picks among its kind's colours
    presence: f32,     // falls to 0 in the distance
    liveliness: f32,   // the share of a ripple by which it rocks
}

// The boat is the first, and one with no reach follows the last.
struct Solids {
    textured: u32,
    all: array<Solid, SOLID_SLOTS>,
}
#data solids: Solids

// What wakes and ripples do to each solid: the slopes along x and z that tilt it, and the metres that lift it. The rest
// of its pose comes from Java, which does not know them. The last number is its share of the sun.
fn rocking_of(index: u32) -> vec4f {
    let solid = solids.all[index];
    let wake = water_wake(solid.position.xz, solid.half_size.x, false);
    var sunlit = 1.0;
    if WATER_COAST && solid.kind != LIGHTHOUSE {
        // A shadow takes it by degrees, and leaves the part of the sun that the paints count on the sky for.
        let shade = mapped(land_shade, solid.position.xz - island_corner) + vec4f(0, 0.5 * solid.reach, 0, 0);
        sunlit = mix(0.25, 1, sunlit_in(shade, solid.position.y + 0.5 * solid.reach));
    }
    return vec4f(solid.liveliness * wake.xy, min(2 * solid.liveliness, 1) * wake.z, sunlit);
}

fn rocked(index: u32) -> Solid {
    return rocked_by(index, textureLoad(nearby, vec2u(index, TILE_ROWS), 0));
}

fn rocked_by(index: u32, wake: vec4f) -> Solid {
    var solid = solids.all[index];
    solid_sunlit = wake.w;
    let up = normalize(vec3f(-wake.x, 1, -wake.y));
    // The shortest turn from the vertical to `up`.
    let lean = up.xz / (1 + up.y);
    solid.axes = mat3x3f(1 - up.x * lean.x, -up.x, -up.x * lean.y, up.x, up.y, up.z, -up.z * lean.x, -up.z, 1 - up.z * lean.y) * solid.axes;
    solid.position.y += wake.z;
    return solid;
}

// The hull keeps the water out.
fn inside_boat(point: vec3f) -> bool {
    if distance(point, solids.all[0].position) > RIG_RADIUS {
        return false;
    }
    let local = (point - solids.all[0].position) * solids.all[0].axes;
    return planking_distance(local) < -RAIL && local.y < sheer(local.z);
}

fn passes_near(sight: Sight, centre: vec3f, metres: f32) -> bool {
    let toward = centre - sight.start;
    return distance(toward, sight.ray * clamp(dot(toward, sight.ray), 0, sight.limit)) < metres;
}

fn passes_boat(sight: Sight) -> bool {
    return passes_near(sight, solids.all[0].position + solids.all[0].axes * RIG_CENTRE, RIG_RADIUS + ROCKING);
}

// The share of the sun that the island lets reach the solid that is being traced.
var<private> solid_sunlit: f32 = 1;

// The paints are made for a sun this much brighter than the water's.
fn sunlight() -> vec3f {
    return 1.68 * water.sky.sunlight * select(1, solid_sunlit, WATER_COAST);
}

struct Paint {
    albedo: vec3f,
    gloss: f32,
    lamp: vec3f,  // the light that it gives
    glass: f32,
}

fn matte(albedo: vec3f) -> Paint {
    return Paint(albedo, 0.15, vec3f(0), 0);
}

fn glossy(albedo: vec3f) -> Paint {
    return Paint(albedo, 1, vec3f(0), 0);
}

fn solid_distance(kind: i32, point: vec3f) -> f32 {
    if kind == BOAT {
        return boat_distance(point);
    }
    if WATER_COAST && kind == LIGHTHOUSE {
        return lighthouse_distance(point);
    }
    return thing_distance(kind, point);
}

// Which solids each tile of the picture can show, with a bit for each. A number of 16 bits holds 11 of them exactly.
struct Nearby {
    ahead: u32,   // on a ray from the eye
    beside: u32,  // near the upright plane of such a ray, and not below it, as a solid must be to have an image there
}

const TILE_COLUMNS = 64;
const TILE_ROWS = 36;
const TILES = vec2f(TILE_COLUMNS, TILE_ROWS);

// One more row has each solid's rocking, since a pass may read only 16 textures.
#texture nearby: rgba16float size TILE_COLUMNS, TILE_ROWS + 1
#pass sort_solids -> nearby

fn sort_solids(tile: vec2f) -> vec4f {
    let ray = camera_ray(camera, tile / TILES * frame.size);
    let angle = 0.5 * length(frame.size / TILES) * pixel_angle();
    let level = max(length(ray.xz), 1e-4);
    var bits = vec2u(0);
    for (var i = 0u; solids.all[i].reach > 0; i++) {
        let rocking = rocking_of(i);
        if tile.y > TILE_ROWS && u32(tile.x) == i {
            return rocking;
        }
        let solid = rocked_by(i, rocking);
        let toward = solid.position - camera.eye;
        let room = angle * (length(toward) + 2 * RIG_RADIUS);
        let hull = span_in_box(-toward * solid.axes, ray * solid.axes, solid.half_size + room + 0.1, MISS);
        let sails = span_in_box(-toward * solid.axes - RIG_CENTRE, ray * solid.axes, RIG_HALF_SIZE + room, MISS);
        let ahead = hull.x < hull.y || (i == 0 && sails.x < sails.y);
        // From above, water past a solid mirrors it no more, and shows it only if it is sunk.
        let past = camera.eye.y > solid.position.y + 1 && dot(toward.xz, ray.xz) > 0 && camera.eye.y + ray.y / level * length(toward.xz)
            > max(solid.position.y, water.height) + (solid.reach + MIRROR_MARGIN + room) / level;
        let beside = abs(dot(toward.xz, vec2f(ray.z, -ray.x))) < (solid.reach + MIRROR_MARGIN) * level + room && !past
            && !(WATER_COAST && solid.kind == LIGHTHOUSE);
        bits |= vec2u(vec2(ahead, beside)) << vec2u(i);
    }
    return vec4f(vec2f(bits & vec2u(2047)), vec2f(bits >> vec2u(11)));
}

fn solids_at(p: vec2f) -> Nearby {
    let parts = vec4u(textureLoad(nearby, vec2u(min(p / frame.size * TILES, TILES - 1)), 0));
    return Nearby(parts.x | (parts.z << 11), parts.y | (parts.w << 11));
}

// Those of some solids that may be within so many metres of a point.
fn solids_around(point: vec3f, metres: f32, among: u32) -> u32 {
    var bits = 0u;
    for (var left = among; left != 0; left &= left - 1) {
        let i = firstTrailingBit(left);
        bits |= u32(distance(point, solids.all[i].position) < length(solids.all[i].half_size) + ROCKING + metres) << i;
    }
    return bits;
}

// The light that a white, matte surface gives back.
fn daylight_on(normal: vec3f, openness: f32) -> vec3f {
    // The sun also fills the shadows: when low by way of the sky opposite, and when high by way of the water.
    let fill = 1.25 * water_skylight() + (0.07 + 0.2 * water.sky.toward_sun.y) * sunlight();
    return fill * mix(BOUNCE, vec3f(1), 0.6 + 0.4 * normal.y) * openness
        + 0.36 * sunlight() * saturate(dot(normal, water.sky.toward_sun) * 0.9 + 0.1) * sqrt(openness);
}

// The normal, from the corners of a tetrahedron, and how open the surface is to the sky.
fn solid_normal(kind: i32, point: vec3f, span: f32) -> vec4f {
    const PROBE = 0.16;  // metres
    var normal = vec3f(0);
    var gap = 0.0;
    for (var i = 0u; i < 5; i++) {
        let corner = vec3f(vec3u(i, i >> 1, i ^ (i >> 1) ^ 1) & vec3u(1)) * 2 - 1;
        let facing = normalize(normal + vec3f(0, 1e-12, 0));
        gap = solid_distance(kind, point + select(span * corner, PROBE * facing, i == 4));
        normal = select(normal + gap * corner, facing, i == 4);
    }
    return vec4f(normal, saturate(0.45 + 0.75 * gap / PROBE));
}

fn shade_solid(solid: Solid, sight: Sight, local: vec3f, range: f32) -> Layer {
    let blur = pixel_width(sight, range);
    let surface = solid_normal(solid.kind, local, max(0.5 * blur, 0.003));
    var paint: Paint;
    if solid.kind == BOAT {
        paint = boat_paint(local, surface.xyz, blur);
    } else if WATER_COAST && solid.kind == LIGHTHOUSE {
        paint = lighthouse_paint(local, blur);
    } else {
        paint = thing_paint(solid, local, surface.xyz, sight.ray * solid.axes, blur);
    }
    let normal = solid.axes * surface.xyz;
    let bounce = reflect(sight.ray, normal);
    // A far solid's bright rim is thinner than a pixel.
    let mirror = paint.gloss * min(fresnel(normal, sight.ray, 0.04 + 0.06 * paint.glass), 0.6 / (1 + 200 * blur));
    let surroundings = water_dome(bounce, 0.03) * mix(BOUNCE * 0.6, vec3f(1), smoothstep(-0.1, 0.1, bounce.y));
    let highlight = sunlight() * 14 * exp(160 * (dot(bounce, water.sky.toward_sun) - 1));
    var falling = daylight_on(normal, surface.w);
    if WATER_COAST && solid.kind == LIGHTHOUSE {
        falling = 0.4 * falling + 0.8 * light_on_ground(normal, 1, surface.w);
    }
    if LAMPS {
        falling += 0.5 * surface.w * water_lamplight(sight.start + range * sight.ray, normal);
    }
    let body = paint.albedo * falling * (1 - 0.8 * paint.glass);
    let light = mix(body, surroundings + highlight, mirror) + paint.lamp;
    // A ray crosses more glass toward the outline.
    let through = exp(-0.25 / (abs(dot(normal, sight.ray)) + 0.1));
    return Layer(light, range, paint.glass * (1 - mirror) * through, MISS);
}

// `start` and `ray` are the sight's, along the solid's own axes.
fn trace_solid(solid: Solid, sight: Sight, start: vec3f, ray: vec3f, limit: f32) -> Layer {
    let span = span_in_box(start, ray, solid.half_size + COLLAR_WIDTH, limit);
    let end = span.y;
    var range = span.x;
    if range >= end {
        return CLEAR;
    }

    // The closest pass, in pixels, gives the outline a soft edge.
    var closest = vec2f(1, 0);
    var shore = MISS;
    for (var i = 0; i < MARCH_STEPS && range < end && closest.x > 0.1; i++) {
        let gap = solid_distance(solid.kind, start + range * ray);
        shore = select(shore, gap, range == 0);
        let pixels = gap / pixel_width(sight, range);
        closest = select(closest, vec2f(pixels, range), pixels < closest.x);
        range += gap;
    }
    var layer = CLEAR;
    if closest.x < 1 {
        layer = shade_solid(solid, sight, start + closest.y * ray, closest.y);
        let share = saturate((1 - closest.x) / 0.9) * solid.presence;
        layer.light *= share;
        layer.through = mix(1, layer.through, share);
    }
    layer.shore = shore + (1 - solid.presence);
    return layer;
}

// All but the boat are looked for only as far as `things_limit`.
fn trace_solids(sight: Sight, among: u32, things_limit: f32) -> Layer {
    var layer = CLEAR;
    for (var left = among; left != 0; left &= left - 1) {
        let i = firstTrailingBit(left);
        if i == 0 || passes_near(sight, solids.all[i].position, length(solids.all[i].half_size) + COLLAR_WIDTH + ROCKING) {
            let solid = rocked(i);
            let start = (sight.start - solid.position) * solid.axes;
            layer = stacked(layer, trace_solid(solid, sight, start, sight.ray * solid.axes, select(things_limit, sight.limit, i == 0)));
        }
    }
    if (among & 1) != 0 {
        layer = with_rig(layer, rocked(0), sight);
    }
    return layer;
}

// 0 below an edge and 1 above it, with a step as wide as a pixel.
fn beyond(edge: f32, value: f32, blur: f32) -> f32 {
    return saturate((value - edge) / blur + 0.5);
}

// 1 on lines of a width that lie a spacing apart, fading to their mean as they grow too fine.
fn ruled(value: f32, spacing: f32, width: f32, blur: f32) -> f32 {
    let line = 1 - beyond(width / 2, abs(fract(value / spacing + 0.5) - 0.5) * spacing, blur);
    return mix(line * min(width / blur, 1), width / spacing, saturate(2 * blur / spacing));
}
