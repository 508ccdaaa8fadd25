// Makes a mip level of every layer of the maps in one dispatch.

// On OpenGL, to sample one level would hide the others from the writes.
@group(0) @binding(0) var larger: texture_storage_2d_array<rgba16float, read>;
@group(0) @binding(1) var smaller: texture_storage_2d_array<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn shrink(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(smaller)) {
        let at = 2 * id.xy;
        let sum = textureLoad(larger, at, id.z) + textureLoad(larger, at + vec2u(1, 0), id.z)
            + textureLoad(larger, at + vec2u(0, 1), id.z) + textureLoad(larger, at + 1, id.z);
        textureStore(smaller, id.xy, id.z, sum / 4);
    }
}
