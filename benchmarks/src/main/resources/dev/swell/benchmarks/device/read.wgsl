// Each workgroup adds up 256 KiB of the working set, going round a smaller one several times.

@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<storage> data: array<vec4u>;

// Workgroups that read the same part are at different places in it, or they would share what one of them has cached.
fn read(workgroup: u32, thread: u32, turn: u32) -> vec4u {
    let row = workgroup * 64 + (turn + ((workgroup * 0x9e3779b1) >> 26)) % 64;
    return data[(row * 256 + thread) & (arrayLength(&data) - 1)];
}

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) workgroup: vec3u, @builtin(local_invocation_index) thread: u32) {
    let w = workgroup.x;
    var sum = vec4u();
    for (var i = 0u; i < 64; i += 4) {
        sum += read(w, thread, i) + read(w, thread, i + 1) + read(w, thread, i + 2) + read(w, thread, i + 3);
    }
    out[w * 256 + thread] = dot(sum, vec4(1u));
}
