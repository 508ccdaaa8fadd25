// The lighthouse's two beams, and the glow of its lantern, in the air.
#include "lighthouse.wgsl"

struct Lights {
    lantern: vec3f,
    dark: f32,    // from 0 by day to 1 at night
    beam: vec3f,  // the way that one points. The other is opposite
}
#data lights: Lights

// The light that the air scatters along a unit ray, as far as a range.
fn beams_along(ray: vec3f, range: f32) -> vec3f {
    const SPREAD = 0.045;   // radians
    const APERTURE = 0.5;   // metres
    const REACH = 260.0;    // metres in which a beam fades to a third
    const BEAM_GAIN = 0.55;
    const HALO_GAIN = 1.1;
    const FLASH_GAIN = 9.0;
    let toward = lights.lantern - camera.eye;
    // The places where the ray and the beams' line pass closest.
    let cosine = dot(ray, lights.beam);
    let sine_squared = max(1 - cosine * cosine, 1e-4);
    let on_ray = max((dot(toward, ray) - cosine * dot(toward, lights.beam)) / sine_squared, 0);
    let on_beam = dot(on_ray * ray - toward, lights.beam);
    let width = APERTURE + SPREAD * abs(on_beam);
    let off = (on_ray * ray - toward - on_beam * lights.beam) / width;
    let crossing = inverseSqrt(sine_squared + 0.04);
    let seen = smoothstep(-1.5, 1.5, (range - on_ray) / (width * crossing));
    let beam = BEAM_GAIN * exp(-dot(off, off) - abs(on_beam) / REACH) * crossing * seen / (0.6 + 0.7 * width);

    let aside = distance(toward, ray * max(dot(toward, ray), 0));
    let facing = abs(dot(normalize(toward.xz), lights.beam.xz));
    let halo = (HALO_GAIN + FLASH_GAIN * pow(facing, 200.0)) / (1 + aside * aside) * saturate((range - length(toward)) / 4 + 1.6);
    return lights.dark * (1 + 2 * water.rain) * (beam + 0.5 * halo) * LAMP_LIGHT;
}
