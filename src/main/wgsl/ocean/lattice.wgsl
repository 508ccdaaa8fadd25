// The part of each shape octave's lattice that rays can reach, hashed once a frame. The classic march then reads a
// cell in one load, in place of four sines. The stable hash is too cheap for this to pay.
#include <waves>

const LATTICE_THREADS = 256u;

// A square of cells, centred on the octave's origin.
struct Patch {
    first: u32,   // its first cell in `lattice`
    side: u32,    // an odd number
    centre: f32,  // 2^23 plus the place of its middle cell, so that the low bits of a sum are a place
    pitch: f32,   // `side` again
}

// A cell's blend of its corners, as the factors of 1, x, y and x * y.
#scratch lattice: array<vec4f>
#compute hash_lattice over 1

@compute @workgroup_size(LATTICE_THREADS)
fn hash_lattice(@builtin(global_invocation_id) id: vec3u) {
    let firsts = vec4u(scene.patches[1].first, scene.patches[2].first, scene.patches[3].first, scene.patches[4].first);
    let octave = dot(vec4u(vec4u(id.x) >= firsts), vec4u(1));
    let square = scene.patches[octave];
    let place = id.x - square.first;
    let cell = vec2f(vec2u(place % square.side, place / square.side)) - f32(square.side / 2);
    let corner = noise_corners(cell, scene.shape[octave].origin, HASH);
    let rise = corner.yw - corner.xz;
    if id.x < arrayLength(&lattice) {
        lattice[id.x] = vec4f(corner.x, rise.x, corner.z - corner.x, rise.y - rise.x);
    }
}

// What signed_noise gives for a shape octave.
fn lattice_noise(square: Patch, at: vec2f) -> f32 {
    let cell = floor(at);
    let f = at - cell;
    let ease = f * f * (3 - 2 * f);
    let blend = lattice[bitcast<u32>(cell.y * square.pitch + cell.x + square.centre) & 0x7fffff];
    return blend.x + blend.y * ease.x + (blend.z + blend.w * ease.x) * ease.y;
}
