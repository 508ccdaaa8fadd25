// What the coast does to the surface, for every few pixels. In a large shader those sums cost three times as much, so
// they have a pass of their own. Its texture holds the three parts of a WaterWash side by side.
#include <water>
#include "scouts.wgsl"

#texture washes: rgba16float size 1, 1
#pass find_wash -> washes

fn find_wash(texel: vec2f) -> vec4f {
    const SOFTENING = 1.5;  // times a pixel's blur
    if !WATER_COAST {
        return vec4f(0);
    }
    let part = floor(texel.x / scouting.wash_size.x);
    let p = (texel - vec2f(part * scouting.wash_size.x, 0)) / scouting.wash_size * frame.size;
    let ray = camera_ray(camera, p);
    let hit = pixel_hit(p, ray, select(-1.0, 1.0, clearance_at(p) > 0));
    if hit.range >= WATER_MISS {
        return select(vec4f(0), vec4f(1, 1, 1, 1e4), part == 0);
    }
    let point = camera.eye + (LENS + hit.range) * ray;
    let stretch = max(0.75 / (abs(ray.y) + 0.012), 1);
    let wash = water_wash(point.xz - hit.shift, point.y, SOFTENING * (LENS + hit.range) * pixel_angle() * sqrt(stretch));
    switch i32(part) {
        case 0: { return vec4f(wash.gains, min(wash.depth, 1e4)); }
        case 1: { return vec4f(wash.slope, wash.white, wash.rising); }
        default: { return vec4f(wash.drift, wash.heaps, wash.roller); }
    }
}

// The surface that a pixel's ray meets at a point.
fn surface_at(p: vec2f, ray: vec3f, point: vec3f, hit: WaterHit) -> WaterSurface {
    let width = (hit.range + LENS) * pixel_angle();
    if !WATER_COAST {
        return water_surface(point, hit.shift, ray, width);
    }
    const PART = vec2f(1.0 / 3, 0);
    let rim = 0.5 / scouting.wash_size;
    let uv = clamp(p / frame.size, rim, 1 - rim) * vec2f(PART.x, 1);
    let gains = textureSampleLevel(washes, clamp_sampler, uv, 0);
    let slopes = textureSampleLevel(washes, clamp_sampler, uv + PART, 0);
    var drifts = vec4f(0);
    if slopes.z > 0 {
        drifts = textureSampleLevel(washes, clamp_sampler, uv + 2 * PART, 0);
    }
    let wash = WaterWash(gains.xyz, gains.w, slopes.xy, slopes.z, slopes.w, drifts.xy, drifts.z, drifts.w);
    return water_washed_surface(point, hit.shift, ray, width, wash);
}
