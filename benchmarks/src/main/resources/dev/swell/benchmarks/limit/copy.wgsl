// The memory's limit: reads 128 MiB and writes as much, which is more than a GPU's cache holds.
const VECTORS = 8388608;

#scratch source: array<vec4u> size VECTORS
#scratch copied: array<vec4u> size VECTORS
#compute copy over VECTORS

@compute @workgroup_size(256)
fn copy(@builtin(global_invocation_id) id: vec3u) {
    copied[id.x] = source[id.x] + id.x;
}

fn pixel(p: vec2f) -> vec4f {
    return vec4f(copied[0]);
}
