// The vertex stage for a file in the original ocean's style. Its uvs run from 0 to 1 up the picture
// and at the same scale across it, so pixels stay square whatever resolution the file assumes.
@group(0) @binding(998) var<uniform> size: vec2f;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uvs: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> Corner {
    let clip = vec2f(vec2u(corner & 1, corner >> 1)) * 4 - 1;
    return Corner(vec4f(clip, 0, 1), clip * size / (2 * size.y) + 0.5);
}
