// A photo through a soft lens: its highlights glow, and throw streaks.
// Controls: drop a photo on the window
#include <color>

#image photo: linear

#param threshold: f32 = 3 in 0..10               // Where a highlight starts, against the whole photo's brightness
#param glow: f32 = 1 in 0..4
#param glow_tint: linear_color = #ffd9b0
#param streak: f32 = 1 in 0..4
#param streak_tint: linear_color = #8fc0ff
#param streak_reach: vec2f = 0.6, 0 in -1..1     // Its direction and length, in picture heights

#texture highlights: rgba16float size screen / 2 mipmaps
#texture halo: rgba16float size highlights
#texture streaks: rgba16float size highlights

#pass find_highlights -> highlights
#pass spread -> halo
#pass find_highlights -> streaks
#pass smear -> streaks repeat SMEARS

const SMEARS = 7;
const LUMA = vec3f(0.3, 0.5, 0.2);
const STRAY_LIGHT = 0.035;  // what the halo adds on average, and the streaks too, as a share of white
const MOST_GAIN = 14.0;     // how much brighter than they were stored a few small highlights may be taken to be
const HALO_WIDTHS = 6;   // each twice the last
const FINEST_HALO = 1.0 / 200;  // picture heights
const SHOULDER = 0.6;    // light above this is squeezed into what is left below white

// The photo covers the picture, without stretching. A sample stands for so many pixels each way.
fn photo_at(uv: vec2f, pixels: f32) -> vec3f {
    let size = vec2f(textureDimensions(photo));
    let scale = max(frame.size.x / size.x, frame.size.y / size.y);
    return textureSampleLevel(photo, clamp_sampler, (uv - 0.5) * frame.size / (size * scale) + 0.5, log2(pixels / scale)).rgb;
}

fn to_uv(p: vec2f) -> vec2f {
    return p / vec2f(textureDimensions(highlights));
}

fn find_highlights(p: vec2f) -> vec4f {
    let light = photo_at(to_uv(p), 2);
    let start = 0.98 - 0.98 * exp(-params.threshold * dot(photo_at(vec2f(0.5), 4 * frame.size.x), LUMA));
    let excess = saturate((dot(light, LUMA) - start) / (1 - start));
    return vec4f(excess * excess * light, 1);
}

// A cubic B-spline from four bilinear samples. One alone would show a small level's squares.
fn smooth_level(uv: vec2f, wanted: u32) -> vec3f {
    let level = min(wanted, textureNumLevels(highlights) - 1);
    let size = vec2f(textureDimensions(highlights, level));
    let at = uv * size - 0.5;
    let t = fract(at);
    let first = (1 - t) * (1 - t) * (1 - t) / 6;
    let near = first + (4 + t * t * (3 * t - 6)) / 6;
    let before = (floor(at) + 0.5 - first / near) / size;
    let after = (floor(at) + 1.5 + t * t * t / 6 / (1 - near)) / size;
    var sum = vec3f(0);
    for (var i = 0; i < 4; i++) {
        let is_after = vec2(i % 2 == 1, i >= 2);
        let weight = select(near, 1 - near, is_after);
        sum += weight.x * weight.y * textureSampleLevel(highlights, clamp_sampler, select(before, after, is_after), f32(level)).rgb;
    }
    return sum;
}

// Each mip level is a blur twice as wide as the last. Their sum has the bright core and the long skirt of a real lens.
fn spread(p: vec2f) -> vec4f {
    let finest = u32(max(round(log2(FINEST_HALO * frame.size.y / 2)), 0));
    var sum = vec3f(0);
    for (var level = finest; level < finest + HALO_WIDTHS; level++) {
        sum += smooth_level(to_uv(p), level);
    }
    return vec4f(sum / HALO_WIDTHS, 1);
}

// Each repeat reaches twice as far as the last, so a few samples in each make one long, smooth streak.
fn smear(p: vec2f) -> vec4f {
    let stride = params.streak_reach * frame.size.y / frame.size / exp2(f32(SMEARS + 1 - repeat_index));
    var weights = array(1.0, 4, 6, 4, 1);
    var sum = vec4f(0);
    for (var i = 0; i < 5; i++) {
        sum += weights[i] / 16 * textureSampleLevel(streaks, clamp_sampler, to_uv(p) + f32(i - 2) * stride, 0);
    }
    return sum;
}

fn pixel(p: vec2f) -> vec4f {
    let uv = p / frame.size;
    // The last mip level is the mean of all highlights. A bright sky gets less gain than a few lamps.
    let mean = textureLoad(highlights, vec2i(), textureNumLevels(highlights) - 1).rgb;
    let gain = 1 / (1 / MOST_GAIN + dot(mean, LUMA) / STRAY_LIGHT);
    var light = photo_at(uv, 1);
    light += gain * params.glow * params.glow_tint * textureSampleLevel(halo, clamp_sampler, uv, 0).rgb;
    light += gain * params.streak * params.streak_tint * textureSampleLevel(streaks, clamp_sampler, uv, 0).rgb;
    let over = max(light - SHOULDER, vec3f(0)) / (1 - SHOULDER);
    return vec4f(to_srgb(min(light, vec3f(SHOULDER)) + (1 - SHOULDER) * (1 - exp(-over))), 1);
}
