// 8,192 multiply-adds in each thread, in eight chains that need not wait for each other. The factors come from a
// buffer, so a compiler knows nothing of them. Java declares `Number`.

@group(0) @binding(0) var<storage, read_write> out: array<i32>;
@group(0) @binding(1) var<uniform> factors: vec4i;

struct Chains {
    x: vec4<Number>,
    y: vec4<Number>,
    z: vec4<Number>,
    w: vec4<Number>,
}

fn once(c: Chains) -> Chains {
    let a = vec4<Number>(factors.xxxx);
    let b = vec4<Number>(factors.yyyy);
    let x = multiply_add(c.y, a, c.x);
    let z = multiply_add(c.w, a, c.z);
    return Chains(x, multiply_add(x, b, c.y), z, multiply_add(z, b, c.w));
}

fn eight_times(c: Chains) -> Chains {
    return once(once(once(once(once(once(once(once(c))))))));
}

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let seed = vec4<Number>(vec4(id.x % 13) + vec4(1u, 2, 3, 4));
    var c = Chains(seed, seed + 5, seed + 11, seed + 23);
    for (var i = 0; i < 16; i++) {
        c = eight_times(eight_times(eight_times(eight_times(c))));
    }
    out[id.x] = dot(vec4i(c.x) + 3 * vec4i(c.y) + 5 * vec4i(c.z) + 7 * vec4i(c.w), vec4(1));
}
