@group(0) @binding(0) var<storage, read_write> out: array<vec4u>;
@group(0) @binding(1) var<storage> data: array<vec4u>;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) workgroup: vec3u, @builtin(local_invocation_index) thread: u32) {
    let i = workgroup.x * 512 + thread;
    let first = data[i];
    let second = data[i + 256];
    out[i] = first;
    out[i + 256] = second;
}
