// A triangle over the whole target, which adds one level to each channel.

@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2(index % 2, index / 2)) * 4 - 1, 0, 1);
}

@fragment
fn one_level() -> @location(0) vec4f {
    return vec4f(1.0 / 255);
}
