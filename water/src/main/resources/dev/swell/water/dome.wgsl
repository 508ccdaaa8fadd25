// Paints the sky into its layer of the maps, for whatever mirrors it.
#include "water.wgsl"

@group(1) @binding(0) var painted: texture_storage_2d_array<rgba16float, write>;
@group(1) @binding(1) var cube: texture_cube<f32>;

fn dome_ray(texel: vec2u) -> vec3f {
    let at = ((vec2f(texel) + 0.5) / water.side - 0.5) / WATER_DOME_RIM;
    return normalize(vec3f(2 * at.x, max(1 - dot(at, at), 0), 2 * at.y));
}

@compute @workgroup_size(8, 8)
fn paint_sky(@builtin(global_invocation_id) id: vec3u) {
    let ray = dome_ray(id.xy);
    textureStore(painted, id.xy, WATER_DOME, vec4f(water_sky_with(ray, 3 / water.side, water_air(ray), vec3f(0)), 1));
}

@compute @workgroup_size(8, 8)
fn paint_cube(@builtin(global_invocation_id) id: vec3u) {
    const BRIGHTEST = 1000.0;  // so that a sun in the map stays a number in 16 bits
    let level = log2(max(2 * f32(textureDimensions(cube).x) / water.side, 1));
    let light = textureSampleLevel(cube, water_sampler, dome_ray(id.xy), level).rgb;
    textureStore(painted, id.xy, WATER_DOME, vec4f(min(light, vec3f(BRIGHTEST)), 1));
}
