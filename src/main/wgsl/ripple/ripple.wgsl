// A picture under water.
// Controls: click or drag to make ripples
// Controls: left and right change the image
#param rain: f32 = 0 in 0..400 // raindrops a second
#param frequency: f32 = 70 in 1..300 // radians of wave in one picture height
#param sharpness: f32 = 50 in 1..1000 // how closely the waves hug the front
#param speed: f32 = 0.5 in 0..4 // picture heights a second
#param decay: f32 = 1.5 in 0..10 // how fast a ripple dies, per second
#param refraction: f32 = 0.02 in 0..0.2 // how far a wave shifts the picture
#param glint: f32 = 0.42 in 0..2 // brightness of the crests
#param shadow: f32 = 0.05 in 0..1 // darkness of the troughs
#param tint: linear_color = #9bf0e2 // colour of the crests
#param ripple_click: f32 = 0.95 in 0..4 // amplitude of a click
#param ripple_drag: f32 = 0.34 in 0..4 // amplitude of a drag
#param ripple_interval: f32 = 0.042 in 0..1 // least seconds between a drag's ripples
#param ripple_capacity: i32 = 1048576 in 1..1048576 // how many of the newest ripples are kept
#param interval: f32 = 8 in 0..600 // seconds for each of several images; 0 waits for a key
#param fade: f32 = 1.2 in 0..10 // seconds that a change of image takes
#param color: choice = srgb in srgb|literal // literal leaves the light unencoded, which is darker
#param method: choice = auto in auto|direct|grid|fft // direct suits a few ripples, grid hundreds and fft a million; auto takes the fastest

#include <color>
#include "fft/convolve.wgsl"
#include "grid.wgsl"
#include "rain.wgsl"
#include "ring.wgsl"

#image photo: linear
#image leaving: linear

struct Gallery {
    leaving_share: f32,
    welcome: vec4f,  // the ring that greets a new image, as ring_of gives it
}
#data gallery: Gallery

fn direct_field(at: vec2f) -> vec3f {
    var field = vec3f(0);
    // Two to a turn, because lavapipe ends a loop after 65,535 turns.
    for (var i = 0u; i < frame.ripple_count; i += 2) {
        field += ring_wave(ring_of(ripple_at(i)), at);
        if i + 1 < frame.ripple_count {
            field += ring_wave(ring_of(ripple_at(i + 1)), at);
        }
    }
    return field;
}

// Samples an image scaled to cover the picture, and shifted by a share of the image.
fn cover(image: texture_2d<f32>, p: vec2f, shift: vec2f) -> vec3f {
    let texels = vec2f(textureDimensions(image));
    let scale = max(frame.size.x / texels.x, frame.size.y / texels.y);
    // The mip level that has one to two texels a pixel: sharp, yet none is skipped.
    let level = max(ceil(-log2(scale) - 1.001), 0);
    return textureSampleLevel(image, clamp_sampler, (p - frame.size / 2) / (texels * scale) + 0.5 + shift, level).rgb;
}

fn pixel(p: vec2f) -> vec4f {
    let at = p / frame.size.y;
    var field: vec3f;
    // The driver turns auto into one of these for each frame.
    if METHOD == METHOD_DIRECT {
        field = direct_field(at);
    } else if METHOD == METHOD_GRID {
        field = grid_field(at);
    } else {
        field = convolved_field(p);
    }
    if gallery.welcome.w > 0 {
        field += ring_wave(gallery.welcome, at);
    }
    if raindrop_count > 0 {
        field += rain_field(p);
    }

    let shift = field.xy * params.refraction;
    var light = cover(photo, p, shift);
    if gallery.leaving_share > 0 {
        light = mix(light, cover(leaving, p, shift), gallery.leaving_share);
    }
    light += params.tint * params.glint * max(field.z, 0) - params.shadow * max(-field.z, 0);
    return vec4f(select(to_srgb(light), light, COLOR == COLOR_LITERAL), 1);
}
