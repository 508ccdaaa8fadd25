// The panel's triangles: a colour for each vertex, masked by the font's texture. The window prepends <color>.
@group(0) @binding(0) var<uniform> size: vec2f;  // of the target, in pixels
@group(0) @binding(1) var glyphs: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;

override SRGB_TARGET: bool;  // the target encodes what it is given

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) color: vec4f,
}

@vertex
fn vertex(@location(0) pixel: vec2f, @location(1) uv: vec2f, @location(2) color: vec4f) -> Corner {
    let clip = (pixel / size * 2 - 1) * vec2f(1, -1);
    return Corner(vec4f(clip, 0, 1), uv, vec4f(select(color.rgb, to_linear(color.rgb), SRGB_TARGET), color.a));
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
    let coverage = textureSampleLevel(glyphs, bilinear, corner.uv, 0).r;
    return vec4f(corner.color.rgb, corner.color.a * coverage);
}
