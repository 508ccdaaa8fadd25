struct Light { centre: vec2f, radius: f32, power: f32 }

@group(0) @binding(0) var<uniform> light: Light;

@vertex
fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2(i & 1, i >> 1)) * 4 - 1, 0, 1);
}

@fragment
fn shade(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let away = distance(pixel.xy, light.centre) / light.radius;
    let glow = light.power * vec3f(6, 2.4, 0.6) / pow(1 + away * away, 1.5);
    return vec4f(1 - exp(-glow - vec3f(0.002, 0.004, 0.012)), 1);
}
