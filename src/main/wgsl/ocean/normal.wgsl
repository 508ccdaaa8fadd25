// Which way the water faces: central differences of the detailed waves.
#include <waves>

const DETAIL_OCTAVES = 8;
// The differences span this share of the distance from the box, which blurs far waves.
const NORMAL_SPAN = 0.01;
// Over fewer cells than this the noise is as good as a plane, and one sample does for six.
const FLAT_CELLS = 0.08;

fn trough_change_along(octave: Octave, at: vec2f, reach: vec2f) -> f32 {
    return abs(signed_noise(at + reach, octave.origin, HASH).x) - abs(signed_noise(at - reach, octave.origin, HASH).x);
}

// How much an octave's trough deepens from `span` metres before a point to as far after, along each axis.
fn trough_change(octave: Octave, point: vec3f, span: f32) -> vec3f {
    let at = octave_place(octave, point);
    let u = span * octave.u.xyz;
    let v = span * octave.v.xyz;
    if FAST && span * octave.scale < FLAT_CELLS {
        let noise = signed_noise(at, octave.origin, HASH);
        let rise = noise.y * u + noise.z * v;
        return abs(noise.x + rise) - abs(noise.x - rise);
    }
    return vec3f(
        trough_change_along(octave, at, vec2f(u.x, v.x)),
        trough_change_along(octave, at, vec2f(u.y, v.y)),
        trough_change_along(octave, at, vec2f(u.z, v.z)),
    );
}

fn water_normal(point: vec3f) -> vec3f {
    let span = NORMAL_SPAN * length(point);
    var change = vec3f(0, 2 * span, 0);
    var weight = 0.5;
    for (var i = 0; i < DETAIL_OCTAVES; i++) {
        change += weight * trough_change(scene.detail[i], point, span);
        weight /= 2;
    }
    return normalize(change);
}
