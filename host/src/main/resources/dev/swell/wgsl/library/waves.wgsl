// Waves as a sum of octaves of noise, each folded at zero into sharp crests.
#include <noise>

// Maps a point in the world to a drifting lattice. Java's Octave works these out once a frame, in
// double precision, so the waves are as smooth at any time as at the start.
struct Octave {
    u: vec4f,       // the lattice's x is dot(u, vec4f(point, 1))
    v: vec4f,
    origin: vec2u,  // the whole cells that it has drifted
    scale: f32,     // the most cells that one metre along an axis crosses
}

fn octave_place(octave: Octave, point: vec3f) -> vec2f {
    return vec2f(dot(octave.u.xyz, point) + octave.u.w, dot(octave.v.xyz, point) + octave.v.w);
}

fn octave_noise(octave: Octave, point: vec3f, hash: i32) -> vec3f {
    return signed_noise(octave_place(octave, point), octave.origin, hash);
}

// How far below a crest the octave is, from 0 to 1.
fn octave_trough(octave: Octave, point: vec3f, hash: i32) -> f32 {
    return abs(octave_noise(octave, point, hash).x);
}

// The ocean's waves for a shader with no Java: the height, within half a metre of 0, that they
// have near a point. The surface is where point.y equals it. The ocean uses five octaves.
fn wave_height(point: vec3f, time: f32, octaves: i32) -> f32 {
    const METRES_TO_CELLS = 0.12;
    const DRIFT = vec3f(0, 0.06, 0.06);  // cells a second
    var at = point * METRES_TO_CELLS + DRIFT * time;
    var troughs = 0.0;
    for (var i = 0; i < octaves; i++) {
        at = vec3f(at.y + at.z, at.z - at.y, 2 * at.x) * inverseSqrt(2.0);
        troughs = 2 * troughs + abs(signed_noise(at.xy, vec2u(0), HASH_STABLE).x);
        at *= 2;
    }
    return 0.5 - troughs / exp2(f32(octaves));
}
