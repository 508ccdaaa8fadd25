// 1,024 sines in each thread. On a GPU sin, exp and inverseSqrt share one unit.

@group(0) @binding(0) var<storage, read_write> out: array<i32>;

fn eight_times(v: vec4f) -> vec4f {
    return sin(sin(sin(sin(sin(sin(sin(sin(v))))))));
}

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u) {
    var v = vec4f(vec4(id.x % 13) + vec4(1u, 2, 3, 4)) / 6 - 1.25;
    for (var i = 0; i < 16; i++) {
        v = 3 * eight_times(eight_times(v));
    }
    out[id.x] = i32(1000 * dot(v, vec4f(1, 2, 3, 4)));
}
