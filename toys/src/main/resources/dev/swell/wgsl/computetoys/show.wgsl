// Shows what a compute.toys shader has left in its screen, which holds linear light and may be larger than the picture.
@group(0) @binding(0) var screen: texture_2d<f32>;
@group(0) @binding(1) var<uniform> size: vec2f;

fn shown(p: vec2f) -> vec4f {
    let light = textureLoad(screen, vec2u(p / size * vec2f(textureDimensions(screen))), 0);
    return vec4f(to_srgb(max(light.rgb, vec3f(0))), light.a);
}
