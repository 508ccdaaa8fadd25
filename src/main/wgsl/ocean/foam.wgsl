// Foam gathers where many octaves crest together.
#include <waves>

const FOAM_OCTAVES = 16;
const FOAM_FALLOFF = 1.5;                     // how much weaker each octave is than the one before
const LAST_FOAM_WEIGHT = 1.0 / 1500;
const FULL_FOAM = -0.1;                       // the sums of troughs between which foam thins to nothing
const NO_FOAM = 0.4;

const MEAN_TROUGH = 0.37;
const SHALLOW_TROUGH = 0.15;                  // octaves seldom average less
const INVISIBLE_FOAM = 0.24;                  // a sum at which foam covers under 0.04% of a pixel

// A fine grain fixed to the screen, laid out as on a picture 512 pixels high with y up.
fn foam_grain(p: vec2f) -> f32 {
    let at = (p - frame.size / 2) * vec2f(1, -1) * (512 / frame.size.y) + 256;
    return 0.005 + 0.005 * signed_noise(at * 0.6, vec2u(0), HASH).x;
}

fn foam_weight(octave: i32) -> f32 {
    return LAST_FOAM_WEIGHT * pow(FOAM_FALLOFF, f32(FOAM_OCTAVES - 1 - octave));
}

// The total weight of an octave and all that follow it.
fn weight_from(octave: i32) -> f32 {
    return (foam_weight(octave) * FOAM_FALLOFF - LAST_FOAM_WEIGHT) / (FOAM_FALLOFF - 1);
}

fn foam_octave(point: vec3f, octave: i32) -> f32 {
    return foam_weight(octave) * octave_trough(scene.foam[octave], point, HASH);
}

fn foam_pair(point: vec3f, first: i32) -> f32 {
    return foam_octave(point, first) + foam_octave(point, first + 1);
}

fn is_clear(troughs: f32, octaves_summed: i32) -> bool {
    return troughs + SHALLOW_TROUGH * weight_from(octaves_summed) > INVISIBLE_FOAM;
}

// The share of a pixel that is foam, from 0 to 1. With shortcuts, the march has summed the first five octaves.
fn foam_cover(point: vec3f, first_five: f32, p: vec2f) -> f32 {
    var troughs: f32;
    if FAST {
        if is_clear(first_five, 5) {
            return 0;
        }
        // The finest octaves are too faint to see, and count at their mean.
        troughs = first_five + foam_octave(point, 5) + foam_pair(point, 6) + foam_pair(point, 8)
            + MEAN_TROUGH * weight_from(10);
    } else {
        troughs = foam_pair(point, 0) + foam_pair(point, 2) + foam_pair(point, 4) + foam_pair(point, 6)
            + foam_pair(point, 8) + foam_pair(point, 10) + foam_pair(point, 12) + foam_pair(point, 14);
    }
    let thick = 1 - smoothstep(FULL_FOAM, NO_FOAM, troughs - foam_grain(p));
    let cubed = thick * thick * thick;
    return cubed * cubed;
}
