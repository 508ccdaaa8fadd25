// Copies a texture to a target of any size. The host sets the overrides, and appends <color> and
// a function source_at that calls sampled, enlarged or blended.
@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

override TAPS: i32;            // along each side of a target pixel; 1 samples its centre
override LINEAR_SOURCE: bool;  // the source gives linear light, as one of an sRGB format does
override LINEAR_TARGET: bool;  // the target takes it

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
    let uv = vec2f(vec2u(index & 1, index >> 1)) * 2;
    return Corner(vec4f(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv);
}

fn sampled(uv: vec2f) -> vec4f {
    return textureSampleLevel(source, bilinear, uv, 0);
}

// These four were tuned to bring the built-in effects, from 70% scale, nearest to their full pictures.
const SHARPENING = 0.5;      // of the second difference, midway between two texels
const SMOOTHING = 0.45;      // of the second difference along an edge
const EDGE_REACH = 0.8;      // texels to each side along an edge
const SPECKLE_WEIGHT = 1.8;  // how much a bend in the brightness counts against its slope
const FAINTEST_EDGE = 2.0 / 255;
const BRIGHTNESS = vec4f(0.25, 0.5, 0.25, 0);

// A bilinear sample that is sharpened across an edge and smoothed along it, which takes out both the blur and the stairs.
// Speckle has no direction, and sharpening would only make it flicker, so it is left as it is.
fn enlarged(uv: vec2f) -> vec4f {
    let size = vec2f(textureDimensions(source));
    let texel = 1 / size;
    let middle = sampled(uv);
    let left = sampled(uv - vec2f(texel.x, 0));
    let right = sampled(uv + vec2f(texel.x, 0));
    let above = sampled(uv - vec2f(0, texel.y));
    let below = sampled(uv + vec2f(0, texel.y));
    let bend_x = 2 * middle - left - right;
    let bend_y = 2 * middle - above - below;

    let gradient = vec2f(dot(right - left, BRIGHTNESS), dot(below - above, BRIGHTNESS));
    let slope = length(vec3f(gradient, FAINTEST_EDGE));
    let edge = slope / (slope + SPECKLE_WEIGHT * abs(dot(bend_x + bend_y, BRIGHTNESS)));
    let along = vec2f(-gradient.y, gradient.x) * texel * (EDGE_REACH / slope);
    let smoothed = sampled(uv + along) + sampled(uv - along) - 2 * middle;

    // A bilinear sample blurs most midway between texels, and not at all on one.
    let between = fract(uv * size - 0.5);
    let blur = 4 * SHARPENING * between * (1 - between);
    let color = middle + edge * (blur.x * bend_x + blur.y * bend_y + SMOOTHING * smoothed);
    // Keeping within the neighbours leaves no halo.
    let least = min(middle, min(min(left, right), min(above, below)));
    return clamp(color, least, max(middle, max(max(left, right), max(above, below))));
}

// NaN becomes 0, as it does in 8 bits, so that it cannot spread through the caller's later passes.
fn finite_texel(at: vec2f) -> vec4f {
    let texel = textureLoad(source, clamp(vec2i(at), vec2i(0), vec2i(textureDimensions(source)) - 1), 0);
    let is_nan = (bitcast<vec4u>(texel) & vec4u(0x7fffffff)) > vec4u(0x7f800000);
    return select(clamp(texel, vec4f(-1e38), vec4f(1e38)), vec4f(0), is_nan);
}

// The same as sampled, for floats, which not every adapter filters. Rounding the place keeps a copy of one size exact.
fn blended(uv: vec2f) -> vec4f {
    let at = round(uv * vec2f(textureDimensions(source)) * 64) / 64 - 0.5;
    let low = floor(at);
    let share = at - low;
    if all(share == vec2f(0)) {
        return finite_texel(low);
    }
    let above = mix(finite_texel(low), finite_texel(low + vec2f(1, 0)), share.x);
    return mix(above, mix(finite_texel(low + vec2f(0, 1)), finite_texel(low + 1), share.x), share.y);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
    let pixel = vec2f(dpdx(corner.uv.x), abs(dpdy(corner.uv.y)));
    if TAPS == 1 && LINEAR_SOURCE == LINEAR_TARGET {
        return source_at(corner.uv);
    }
    // Light adds up linearly: averaging encoded values would dim every thin highlight.
    var sum = vec4f(0);
    for (var tap = 0; tap < TAPS * TAPS; tap++) {
        let offset = (vec2f(vec2i(tap % TAPS, tap / TAPS)) + 0.5) / f32(TAPS) - 0.5;
        let texel = source_at(corner.uv + offset * pixel);
        sum += vec4f(select(to_linear(texel.rgb), texel.rgb, LINEAR_SOURCE), texel.a);
    }
    let mean = sum / f32(TAPS * TAPS);
    return vec4f(select(to_srgb(mean.rgb), mean.rgb, LINEAR_TARGET), mean.a);
}
