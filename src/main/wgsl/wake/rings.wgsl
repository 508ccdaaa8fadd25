// Each ripple is a train of elliptical rings that spreads fast, then slowly, and fades.
#include <waves>
#include "drops.wgsl"
#include "../scenery/discs.wgsl"

const RING_SQUASH = vec3f(1, 1, 2);  // the rings are half as long in z as in x
const CENTRE_LIFT = vec3f(0, 0.5, 0);
const NOISE_SHIFT = 0.7;             // metres for each unit of noise
const MEAN_RING = 0.2;               // the mean of a ring train's profile

struct Water {
    waver: array<Octave, 2>,
    breeze: Octave,
    travelled: f32,  // the fraction of a metre that the rings have moved outward
}
#data water: Water

// The share of its last radius that a ripple has reached.
fn spread(life: f32) -> f32 {
    return 1 - (1 - life) * (1 - life) * (1 - life);
}

// One ripple's opacity, from 0 to 1, at an offset from its centre. Its `life` runs from 0 to 1.
// The rings give way to their mean as `blur`, in metres, nears their spacing.
fn ring_train(offset: vec3f, life: f32, noise: f32, blur: f32) -> f32 {
    let away = length((offset + NOISE_SHIFT * noise - CENTRE_LIFT) * RING_SQUASH);
    let eased = spread(life);
    let opacity = sin(radians(180) * eased);
    let sawtooth = 2 * abs(fract(away - water.travelled) - 0.5);
    let rings = mix(sawtooth * sawtooth * sawtooth * sawtooth, MEAN_RING, saturate(4 * blur - 0.5));
    // A newborn ripple has no radius to divide by.
    return rings * opacity * saturate(1 - away / max(params.radius * eased, 1e-6));
}

struct Spot {
    point: vec3f,
    noise: f32,
    blur: f32,
}

fn spot_at(place: vec2f, blur: f32) -> Spot {
    let point = vec3f(place.x, 0, place.y);
    let noise = 0.7 * octave_noise(water.waver[0], point, HASH_STABLE).x + 0.3 * octave_noise(water.waver[1], point, HASH_STABLE).x;
    return Spot(point, 0.5 * params.noise * noise, blur);
}

// A ripple's shape is its centre's height, its life, the factor on its size and its strength.
// Screen blending multiplies what each ripple leaves uncovered, so the logarithms of that can be summed.
fn disc_value(ripple: Disc, spot: Spot) -> vec4f {
    let centre = vec3f(ripple.centre.x, ripple.shape.x, ripple.centre.y);
    let size = ripple.shape.z;
    let cover = ripple.shape.w * ring_train((spot.point - centre) / size, ripple.shape.y, spot.noise, spot.blur / size);
    let outward = spot.point.xz - ripple.centre;
    return vec4f(cover * outward * inverseSqrt(dot(outward, outward) + 0.1), log2(max(1 - cover, 1e-4)), 0);
}

// The ripples' blended opacity, from the sum of their values.
fn ring_cover(sum: vec4f) -> f32 {
    return saturate(1 - exp2(sum.z));
}
