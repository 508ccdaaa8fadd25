// The panel's triangles: a colour for each vertex, masked by the font's texture.
@group(0) @binding(0) var<uniform> size: vec2f;  // of the target, in pixels
@group(0) @binding(1) var glyphs: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;

override SRGB_TARGET: bool;  // the target encodes what it is given

// About how bright, in sRGB, the ground is: a picture under the dark glass, and the glass under all that is light.
const PICTURE = 0.6;
const GLASS = 0.12;
const DARKEST_INK = 0.3;

fn to_linear(srgb: vec3f) -> vec3f {
    return select(pow((srgb + 0.055) / 1.055, vec3f(2.4)), srgb / 12.92, srgb <= vec3f(0.04045));
}

// The colours are made to blend as sRGB values. This one blends to much the same in linear light.
fn for_linear_blend(color: vec4f) -> vec4f {
    let ink = max(color.r, max(color.g, color.b));
    let ground = select(GLASS, PICTURE, ink < DARKEST_INK);
    let light = to_linear(vec3f(ground, mix(ground, ink, color.a), ink));
    return vec4f(to_linear(color.rgb), (light.y - light.x) / (light.z - light.x));
}

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) color: vec4f,
}

@vertex
fn vertex(@location(0) pixel: vec2f, @location(1) uv: vec2f, @location(2) color: vec4f) -> Corner {
    let clip = (pixel / size * 2 - 1) * vec2f(1, -1);
    return Corner(vec4f(clip, 0, 1), uv, color);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
    let coverage = textureSampleLevel(glyphs, bilinear, corner.uv, 0).r;
    let color = vec4f(corner.color.rgb, corner.color.a * coverage);
    return select(color, for_linear_blend(color), SRGB_TARGET);
}
