// Foam gathers where many octaves crest together.
#include <waves>

const FOAM_OCTAVES = 16;
const FOAM_FALLOFF = 1.5;  // how much weaker each octave is than the one before
const FIRST_FOAM_WEIGHT = 437.89389 / 1500;  // 1.5^15 / 1500
const FULL_FOAM = -0.1;    // the sums of troughs between which foam thins to nothing
const NO_FOAM = 0.4;

// A fine grain fixed to the screen, laid out as on a picture 512 pixels high with y up.
fn foam_grain(p: vec2f) -> f32 {
    let at = (p - frame.size / 2) * vec2f(1, -1) * (512 / frame.size.y) + 256;
    return 0.005 + 0.005 * signed_noise(at * 0.6, vec2u(0), HASH).x;
}

// The share of a pixel that is foam, from 0 to 1.
fn foam_cover(point: vec3f, range: f32, p: vec2f) -> f32 {
    var troughs = 0.0;
    var weight = FIRST_FOAM_WEIGHT;
    for (var i = 0; i < FOAM_OCTAVES; i++) {
        troughs += weight * octave_trough(scene.foam[i], point, HASH);
        weight /= FOAM_FALLOFF;
    }
    let thick = 1 - smoothstep(FULL_FOAM, NO_FOAM, troughs - foam_grain(p));
    let cubed = thick * thick * thick;
    return cubed * cubed;
}
