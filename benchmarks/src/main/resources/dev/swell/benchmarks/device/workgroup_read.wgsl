// Each thread reads 512 vectors of workgroup memory, a step apart that a compiler does not know.
diagnostic(off, swell.zero_workgroup);

@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<uniform> step: vec4u;

var<workgroup> table: array<vec4u, 512>;

fn two(i: u32) -> vec4u {
    return table[i % 512] + table[(i + step.x) % 512];
}

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {
    table[thread] = vec4(4 * thread) + vec4(0u, 1, 2, 3);
    table[thread + 256] = vec4(4 * (thread + 256)) + vec4(0u, 1, 2, 3);
    workgroupBarrier();
    var sum = vec4u();
    for (var i = 0u; i < 512; i += 8) {
        let at = id.x + i * step.x;
        sum += two(at) + two(at + 2 * step.x) + two(at + 4 * step.x) + two(at + 6 * step.x);
    }
    out[id.x] = dot(sum, vec4(1u));
}
