// The solids as the water mirrors them, shows them and is shaded by them. Waves break these images up, so they are traced
// at half the picture's size, in three bands of one texture. That also keeps the solids' code apart from the water's.
#include <water>
#include "scouts.wgsl"
#include "solids.wgsl"
#include "water.wgsl"

const UPWARD = 0;    // what the water mirrors, or from below what is seen through it
const DOWNWARD = 1;  // what is under it
const SUNWARD = 2;   // the shadow, and the collar of foam around a solid
const BANDS = 3;

const CLEAREST = 7.0;  // metres of water through which a solid still shows

// The first two bands have the light, and the share of what is behind that it hides. Zero is no solid.
#texture images: rgba16float size 1, BANDS
#pass trace_images -> images

fn band_size() -> vec2f {
    return vec2f(textureDimensions(scouts)) * 2 - 2;
}

fn image_at(band: i32, p: vec2f) -> vec4f {
    let texel = clamp(2 * p / scouting.spacing, vec2f(0.5), band_size() - 0.5);
    return textureSampleLevel(images, clamp_sampler, (texel / band_size() + vec2f(0, f32(band))) / vec2f(1, BANDS), 0);
}

fn trace_images(texel: vec2f) -> vec4f {
    let band = i32(texel.y / band_size().y);
    let p = (texel - vec2f(0, f32(band) * band_size().y)) * scouting.spacing / 2;
    var among = solids_at(p).beside;
    let shady = band == SUNWARD && water_sun_out() > 0;
    if among == 0 && !shady {
        return vec4f(0);
    }
    let ray = camera_ray(camera, p);
    let hit = scouted(min(p, frame.size), ray, select(-1.0, 1.0, clearance_at(p) > 0)).hit;
    if hit.range >= WATER_MISS || (hit.side < 0 && band != UPWARD) {
        return vec4f(0);
    }
    let point = camera.eye + (LENS + hit.range) * ray;
    // A shadow's edge is soft, as if it were seen from farther away.
    var sight = Sight(point, water.sky.toward_sun, hit.range + 40, MISS);
    if band == SUNWARD {
        among = solids_around(point, COLLAR_WIDTH, among) | u32(shady && passes_rig(sight, 0));
    } else if band == DOWNWARD {
        among = solids_around(point, CLEAREST, among);
    }
    if among == 0 {
        return vec4f(0);
    }
    if band != SUNWARD {
        let normal = water_surface(point, hit.shift, ray, (hit.range + LENS) * pixel_angle()).broad;
        sight = Sight(point, onward(band, normal, ray, hit.side > 0), hit.range, select(MISS, CLEAREST, band == DOWNWARD));
    }

    // Only the boat is looked for all along the sun's rays, so only it casts a shadow.
    let layer = trace_solids(sight, among, select(sight.limit, 1e-4, band == SUNWARD));
    let hidden = 1 - layer.through.g;
    if band == SUNWARD {
        return vec4f(0.9 * water_sun_out() * hidden, saturate(1 - layer.shore / COLLAR_WIDTH), 0, 0);
    }
    if band == DOWNWARD {
        // The light goes down to the solid, and comes back.
        let seen = 0.8 * water_clarity(2 * layer.range) * exp(-0.55 * layer.range);
        return vec4f(seen * layer.light, seen.g * hidden);
    }
    return vec4f(with_pulses(layer.light, point + min(layer.range, 1e4) * sight.ray, hidden), hidden);
}

// The ray that goes on from the surface.
fn onward(band: i32, normal: vec3f, ray: vec3f, above: bool) -> vec3f {
    if band == DOWNWARD {
        return refract(ray, normal, 1 / WATER_INDEX);
    }
    // A ray that is sent downward meets the next wave, and rises after all.
    let out = select(refract(ray, -normal, WATER_INDEX), reflect(ray, normal), above);
    return normalize(vec3f(out.x, abs(out.y) + 1e-4, out.z));
}
