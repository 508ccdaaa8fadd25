// Copies a texture to a target of any size. The host appends <color> and sets the overrides.
@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

override TAPS: i32;          // along each side of a target pixel; 1 samples its centre
override SRGB_TARGET: bool;  // the target encodes what it is given

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
    let uv = vec2f(vec2u(index & 1, index >> 1)) * 2;
    return Corner(vec4f(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
    let pixel = vec2f(dpdx(corner.uv.x), abs(dpdy(corner.uv.y)));
    if TAPS == 1 && !SRGB_TARGET {
        return textureSampleLevel(source, bilinear, corner.uv, 0);
    }
    // Light adds up linearly: averaging encoded values would dim every thin highlight.
    var sum = vec4f(0);
    for (var tap = 0; tap < TAPS * TAPS; tap++) {
        let offset = (vec2f(vec2i(tap % TAPS, tap / TAPS)) + 0.5) / f32(TAPS) - 0.5;
        let texel = textureSampleLevel(source, bilinear, corner.uv + offset * pixel, 0);
        sum += vec4f(to_linear(texel.rgb), texel.a);
    }
    let mean = sum / f32(TAPS * TAPS);
    return vec4f(select(to_srgb(mean.rgb), mean.rgb, SRGB_TARGET), mean.a);
}
