// Each thread takes 64 bilinear samples of a 64x64 texture, each where four texels meet.

@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var repeating: sampler;

const STEP = vec2f(2, 6) / 64;

fn two(uv: vec2f) -> vec4f {
    return textureSampleLevel(picture, repeating, uv, 0) + textureSampleLevel(picture, repeating, uv + STEP, 0);
}

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u) {
    var uv = vec2f(vec2(id.x % 8, id.x / 8 % 64)) / 64;
    var sum = vec4f();
    for (var i = 0; i < 8; i++) {
        sum += two(uv) + two(uv + 2 * STEP) + two(uv + 4 * STEP) + two(uv + 6 * STEP);
        uv += 8 * STEP;
    }
    out[id.x] = u32(round(dot(sum, vec4f(255))));
}
