// Rings on the water: those of clicks, and the many that add up to the boat's wake. Java's Ring is the same.
#include "../scenery/discs.wgsl"

const RING_BANDS = 2.6;    // wavelengths in a ring's width
const FOAM_REACH = 0.42;   // the share of a ring's reach that its foam covers
const FAR_PALLOR = 5.0;    // the foam that stands for waves as high as their ring is wide

struct Spot {
    place: vec2f,
    blur: f32,
}

fn disc_at(index: u32) -> Disc {
    return discs[index];
}

fn spot_at(place: vec2f, blur: f32) -> Spot {
    return Spot(place, blur);
}

// The slopes along x and z, the height and the foam that one ring adds at a place.
// Its shape is its height in metres, its width in metres, its phase in radians and its foam.
fn disc_value(ring: Disc, spot: Spot) -> vec4f {
    let offset = spot.place - ring.centre;
    let width = ring.shape.y;
    // Never zero, which rounds off the cone at the centre.
    let radius = sqrt(dot(offset, offset) + 0.002 * width * width);
    let across = clamp(2 * (radius - ring.reach) / width + 1, -1, 1);
    let window = 1 - across * across;
    let phase = radians(180) * RING_BANDS * across + ring.shape.z;
    // Waves too fine for a texel fade out, and leave a pale band.
    let shown = saturate(1.5 - 3 * RING_BANDS * spot.blur / width);
    let pallor = FAR_PALLOR * (1 - shown) * window * ring.shape.x / width;
    let height = ring.shape.x * window * shown;
    let slope = -height * (4 * across * cos(phase) + window * radians(180) * RING_BANDS * sin(phase)) * 2 / width;
    let foam = saturate(1 - dot(offset, offset) / (FOAM_REACH * FOAM_REACH * ring.reach * ring.reach));
    return vec4f(slope / radius * offset, height * window * cos(phase), ring.shape.w * foam * foam + pallor);
}
