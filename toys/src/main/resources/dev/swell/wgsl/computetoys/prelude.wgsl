// The names that compute.toys gives a shader. The host adds Custom and the variables.
alias int = i32;
alias uint = u32;
alias float = f32;
alias int2 = vec2<i32>; alias int3 = vec3<i32>; alias int4 = vec4<i32>;
alias uint2 = vec2<u32>; alias uint3 = vec3<u32>; alias uint4 = vec4<u32>;
alias float2 = vec2<f32>; alias float3 = vec3<f32>; alias float4 = vec4<f32>;
alias bool2 = vec2<bool>; alias bool3 = vec3<bool>; alias bool4 = vec4<bool>;
alias float2x2 = mat2x2f; alias float2x3 = mat2x3f; alias float2x4 = mat2x4f;
alias float3x2 = mat3x2f; alias float3x3 = mat3x3f; alias float3x4 = mat3x4f;
alias float4x2 = mat4x2f; alias float4x3 = mat4x3f; alias float4x4 = mat4x4f;

struct Time { elapsed: f32, delta: f32, frame: u32 }
struct Mouse { pos: vec2i, zoom: f32, click: i32, start: vec2i, delta: vec2i }
struct DispatchInfo { id: u32 }

fn keyDown(code: u32) -> bool {
    return extractBits(_keyboard[code >> 7][(code >> 5) & 3], code & 31, 1) != 0;
}

// The site takes assertions and does nothing with them.
fn assert(counter: i32, holds: bool) {}

fn passStore(layer: i32, at: vec2i, color: vec4f) {
    textureStore(pass_out, at, layer, color);
}

fn passLoad(layer: i32, at: vec2i, level: i32) -> vec4f {
    return textureLoad(pass_in, at, layer, level);
}
