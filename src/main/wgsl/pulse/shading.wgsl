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
const SPILL = 0.14;   // the share of a ring's light that falls on the surface around it

fn night_sky(ray: vec3f) -> vec3f {
    let toward = dot(ray, TOWARD_LIGHT) - 1;
    return mix(MIST, 0.7 * SKYLIGHT, saturate(2 * ray.y)) + LIGHT * smoothstep(0.0, 0.25, ray.y) * (0.7 * exp(4 * toward) + 9 * exp(90 * toward));
}

fn albedo_of(contact: Contact, place: vec2f, blur: f32) -> vec3f {
    let mottle = 0.75 + 0.4 * value_noise(place * 2.3 + contact.normal.xz * 9) + 0.15 * value_noise(place * 14) * saturate(1 - 14 * blur);
    if contact.polish == FLOOR_POLISH {
        let slab = 1 + 0.2 * noise_corners(floor(place / PAVING), vec2u(0), HASH_STABLE).x;
        return SLATE * slab * mottle * (1 - 0.8 * line_cover(PAVING * square_edge(place / PAVING), 0.04, PAVING, blur));
    }
    // A block's edges are worn pale.
    return select(LIMESTONE * mottle * (1 + 0.5 * saturate(1 - contact.edge / 0.05)), 0.05 * BRASS, contact.polish == SPHERE_POLISH);
}

// The light that reaches the eye through a place in the picture.
fn light_through(p: vec2f) -> vec3f {
    let tile = tile_at(p);
    var among = tile.seen;
    var start = camera.eye;
    var ray = camera_ray(camera, p);
    var light = vec3f(0);
    var share = vec3f(1);
    var travelled = 0.0;
    for (var bounce = 0; bounce < 2 && share.r > 0.03; bounce++) {
        let contact = trace_stones(start, ray, among);
        if contact.range >= MISS {
            break;
        }
        travelled += contact.range;
        let point = start + contact.range * ray;
        let blur = travelled / (camera.zoom * frame.size.y * sqrt(abs(dot(contact.normal, ray)) + 0.01));
        let place = surface_place(contact.local, contact.facing);
        let albedo = albedo_of(contact, place, blur);
        let voxel = voxel_at(point);
        let open = openness(point, contact.normal, voxel.near);
        let sun = saturate(dot(contact.normal, TOWARD_LIGHT));
        let rings = params.intensity * pulse_light(point, params.width);
        let falling = SKYLIGHT * (0.75 + 0.25 * contact.normal.y) * open
            + LIGHT * sun * sunniness(point, contact.normal, select(0, voxel.sunward, sun > 0))
            + params.color * SPILL * rings.y * open;
        let color = albedo * falling + params.color * emissive_at(place, blur) * rings.x;

        let clear = exp(-dot(point.xz, point.xz) / (MIST_RANGE * MIST_RANGE) * 3);
        light += share * mix(MIST, color, clear);
        let tint = select(vec3f(0.6), BRASS, contact.polish == SPHERE_POLISH);
        share *= clear * tint * fresnel(contact.normal, ray, contact.polish) * f32(contact.polish > BLOCK_POLISH);
        start = point + 0.002 * contact.normal;
        ray = reflect(ray, contact.normal);
        among = tile.mirrored;
        if bounce == 0 && contact.polish == SPHERE_POLISH {
            among = stones_along(start, ray);
        }
    }
    return light + share * night_sky(ray);
}
