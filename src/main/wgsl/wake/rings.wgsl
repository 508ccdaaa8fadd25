// Each ripple is a train of elliptical rings that spreads fast, then slowly, and fades.
#include <camera>
#include <waves>

const RING_SQUASH = vec3f(1, 1, 2);  // the rings are half as long in z as in x
const CENTRE_LIFT = 0.5;             // metres
const NOISE_SHIFT = 0.35;            // the most metres by which each unit of `noise` moves a ring along each axis
const MEAN_RING = 0.2;               // the mean of a ring train's profile
const LEAST_FALL = 1e-4;             // of a unit ray that meets the water

struct Water {
    waver: array<Octave, 2>,
    breeze: Octave,
    travelled: f32,  // the fraction of a metre that the rings have moved outward
}
#data water: Water

// A ripple at one moment. In its own units of length, the rings are 1 apart along x.
struct Train {
    centre: vec2f,   // x and z, in metres
    per_metre: f32,  // its own units
    lift: f32,       // of its centre above the water
    peak: f32,       // its opacity at the centre
    fading: f32,     // the share of that which it loses for each unit outward
}

// A ripple's `life` runs from 0 to 1, and `size` is the metres between its rings.
fn train_of(centre: vec3f, life: f32, size: f32, strength: f32) -> Train {
    let spread = 1 - (1 - life) * (1 - life) * (1 - life);
    // A newborn ripple has no radius to divide by.
    let fading = 1 / max(params.radius * spread, 1e-6);
    return Train(centre.xz, 1 / size, centre.y / size + CENTRE_LIFT, strength * sin(radians(180) * spread), fading);
}

// What all the ripples share at a place on the water.
struct Spot {
    place: vec2f,  // x and z, in metres
    shift: f32,    // by which the noise moves the rings
    blur: f32,     // a pixel's length, in metres
}

// The spot that is seen at a place in the picture, or a very far one for a place in the sky.
fn spot_at(p: vec2f) -> Spot {
    let ray = camera_ray(camera, p);
    let fall = max(-ray.y, LEAST_FALL);
    let range = camera.eye.y / fall;
    let point = vec3f(1, 0, 1) * (camera.eye + range * ray);
    let noise = 0.7 * octave_noise(water.waver[0], point, HASH_STABLE).x + 0.3 * octave_noise(water.waver[1], point, HASH_STABLE).x;
    return Spot(point.xz, NOISE_SHIFT * params.noise * noise, range / (fall * camera.zoom * frame.size.y));
}

// One ripple's opacity. The rings give way to their mean as a pixel's length nears their spacing.
fn train_cover(train: Train, spot: Spot) -> f32 {
    let offset = (spot.place - train.centre) * train.per_metre + spot.shift;
    let away = length(vec3f(offset.x, spot.shift - train.lift, offset.y) * RING_SQUASH);
    let sawtooth = 2 * fract(away - water.travelled) - 1;
    let squared = sawtooth * sawtooth;
    let rings = mix(squared * squared, MEAN_RING, saturate(4 * spot.blur * train.per_metre - 0.5));
    return rings * train.peak * saturate(1 - away * train.fading);
}

// A blend of ripples is their push outward along x and z, and the share of the water that they leave uncovered.
const CALM = vec3f(0, 0, 1);

// Pushes add up, and opacities blend like a screen.
fn blended(a: vec3f, b: vec3f) -> vec3f {
    return vec3f(a.xy + b.xy, a.z * b.z);
}

fn with_train(blend: vec3f, train: Train, spot: Spot) -> vec3f {
    let cover = train_cover(train, spot);
    let outward = spot.place - train.centre;
    return blended(blend, vec3f(cover * inverseSqrt(dot(outward, outward) + 0.1) * outward, saturate(1 - cover)));
}

// Whether any of a ripple lies on the inner side of a plane through the eye.
fn train_reaches(train: Train, inward: vec3f) -> bool {
    let radius = length(inward.xz / RING_SQUASH.xz) / train.fading + abs(inward.x + inward.z) * NOISE_SHIFT * params.noise;
    return dot(vec3f(train.centre.x, 0, train.centre.y) - camera.eye, inward) * train.per_metre > -radius;
}
