// From light of any brightness to a pixel.
#include <color>
#include <noise>

const VIGNETTE = 0.3;  // the share of light lost in the corners

// Krzysztof Narkowicz's fit of the ACES curve: highlights roll off to white.
fn tone_mapped(light: vec3f) -> vec3f {
    return saturate(light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14));
}

fn developed(light: vec3f, p: vec2f) -> vec4f {
    let off_centre = p / frame.size - 0.5;
    let exposed = max(light, vec3f(0)) * (1 - 2 * VIGNETTE * dot(off_centre, off_centre));
    // Half a level of noise hides the bands in a smooth sky.
    let dither = noise_corners(floor(p), vec2u(0), HASH_STABLE).x / 510;
    return vec4f(to_srgb(tone_mapped(exposed)) + dither, 1);
}
