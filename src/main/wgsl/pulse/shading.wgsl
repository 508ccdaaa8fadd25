// Evening light, one bounce off what is polished, and the rings.
#include <fresnel>
#include <noise>
#include "../scenery/pulses.wgsl"
#include "culling.wgsl"
#include "emissive.wgsl"

const LIGHT = vec3f(0.85, 0.45, 0.22);
const SKYLIGHT = vec3f(0.055, 0.085, 0.19);
const MIST = vec3f(0.014, 0.024, 0.058);
const MIST_RANGE = 42.0;  // metres
const LIMESTONE = vec3f(0.42, 0.4, 0.4);
const SLATE = vec3f(0.075, 0.08, 0.1);
const BRASS = vec3f(1, 0.84, 0.62);
const PAVING = 2.0;   // metres across a slab
const JOINT = 0.04;   // and between two
const SPILL = 0.14;   // the share of a ring's light that falls on the surface around it

fn night_sky(ray: vec3f) -> vec3f {
    let toward = dot(ray, TOWARD_LIGHT) - 1;
    return mix(MIST, 0.7 * SKYLIGHT, saturate(2 * ray.y)) + LIGHT * smoothstep(0.0, 0.25, ray.y) * (0.7 * exp(4 * toward) + 9 * exp(90 * toward));
}

fn footprint_of(contact: Contact, travelled: f32) -> Footprint {
    let pixel = travelled / (camera.zoom * frame.size.y);
    let squareness = abs(dot(contact.facing, contact.incoming)) + 0.01;
    let slant = surface_place(contact.incoming, contact.facing) / squareness;
    return Footprint(surface_place(contact.local, contact.facing), pixel * sqrt(1 + slant * slant), pixel * inverseSqrt(squareness));
}

// A surface's colour, and in `a` the factor by which the joints of the paving darken it.
fn albedo_of(contact: Contact, seen: Footprint) -> vec4f {
    let place = seen.place;
    let mottle = 0.75 + 0.4 * value_noise(place * 2.3 + contact.normal.xz * 9) + 0.15 * value_noise(place * 14) * saturate(1 - 14 * seen.blur);
    if contact.polish == FLOOR_POLISH {
        let slab = 1 + 0.2 * noise_corners(floor(place / PAVING), vec2u(0), HASH_STABLE).x;
        let joint = line_cover(PAVING * square_edges(place / PAVING), seen.spans, JOINT);
        return vec4f(SLATE * slab * mottle, 1 - 0.8 * faded(joint, JOINT, PAVING, seen.blur));
    }
    // A block's edges are worn pale.
    let stone = LIMESTONE * mottle * (1 + 0.5 * saturate(1 - contact.edge / 0.05));
    return vec4f(select(stone, 0.05 * BRASS, contact.polish == SPHERE_POLISH), 1);
}

struct Sight {
    light: vec3f,
    unlined: vec3f,  // the same without the joints and the pattern's lines, which one ray draws smoothly
}

// What reaches the eye through a place in the picture.
fn sight_through(p: vec2f) -> Sight {
    let tile = tile_at(p);
    var among = tile.seen;
    var start = camera.eye;
    var ray = camera_ray(camera, p);
    var sight = Sight();
    var share = vec3f(1);
    var travelled = 0.0;
    // A sphere's mirror spreads a pixel wider than its footprint, so the lines in it do need more rays.
    var in_sphere = false;
    for (var bounce = 0; bounce < 2 && share.r > 0.03; bounce++) {
        let contact = trace_stones(start, ray, among);
        if contact.range >= MISS {
            break;
        }
        travelled += contact.range;
        let point = start + contact.range * ray;
        let seen = footprint_of(contact, travelled);
        let voxel = voxel_at(point);
        let open = openness(point, contact.normal, voxel.near);
        let sun = saturate(dot(contact.normal, TOWARD_LIGHT));
        let rings = params.intensity * pulse_light(point, params.width);
        let falling = SKYLIGHT * (0.75 + 0.25 * contact.normal.y) * open
            + LIGHT * sun * sunniness(point, contact.normal, select(0, voxel.sunward, sun > 0))
            + params.color * SPILL * rings.y * open;
        let scattered = albedo_of(contact, seen) * vec4f(falling, 1);
        var glow = vec4f(0);
        if rings.x > 0 {
            glow = emissive_at(seen, share.g * rings.x * length(params.color)) * vec4f(params.color * rings.x, 1);
        }
        let color = scattered.rgb * scattered.a + glow.rgb * glow.a;

        let clear = exp(-dot(point.xz, point.xz) / (MIST_RANGE * MIST_RANGE) * 3);
        sight.light += share * mix(MIST, color, clear);
        sight.unlined += share * mix(MIST, select(scattered.rgb + glow.rgb, color, in_sphere), clear);
        in_sphere = contact.polish == SPHERE_POLISH;
        share *= clear * select(vec3f(0.6), BRASS, in_sphere) * fresnel(contact.normal, ray, contact.polish) * f32(contact.polish > BLOCK_POLISH);
        start = point + 0.002 * contact.normal;
        ray = reflect(ray, contact.normal);
        among = tile.mirrored;
        if bounce == 0 && in_sphere {
            among = stones_along(start, ray);
        }
    }
    let sky = share * night_sky(ray);
    return Sight(sight.light + sky, sight.unlined + sky);
}
