// Where each pixel meets the surface. The depth is `camera.near` times the nearness, so the water reaches the horizon in
// any projection. The colour is the sideways shift in 32 bits, whose last is 1 where the surface is seen from below.

const WIDEST_SHIFT = 3.0;  // times `water.crest`

struct MeshPoint {
    @builtin(position) position: vec4f,
    @location(0) shift: vec2f,  // as a share of the widest
}

// Square rings, each with cells twice as large as the last. Toward its edge a ring's odd vertices slide onto the even
// ones, so that it meets the next with no crack (Strugar, 2009).
@vertex
fn mesh_point(@builtin(vertex_index) index: u32, @builtin(instance_index) ring_index: u32) -> MeshPoint {
    let ring = camera.rings[ring_index];
    let row = 2 * u32(camera.half_ring) + 1;
    let node = vec2u(index % row, index / row);
    let unmoved = ring.xy + (vec2f(node) - camera.half_ring) * ring.z;
    let cells = max(abs(unmoved.x), abs(unmoved.y)) / ring.z;
    let slide = saturate((cells - 0.65 * camera.half_ring) / (0.35 * camera.half_ring - 2));
    let rest = unmoved - slide * ring.z * vec2f(node % 2);
    let shift = water_shift(rest, ring.z * (1 + slide));
    return MeshPoint(clip_of(vec3f(rest.x, 0, rest.y) + shift - camera.eye), shift.xz / (WIDEST_SHIFT * water.crest));
}

@fragment
fn mesh_hit(point: MeshPoint, @builtin(front_facing) front: bool) -> @location(0) u32 {
    leave_hulls_dry(point.position);
    return (pack2x16snorm(point.shift) & ~1u) | u32(front == (camera.mirrored != 0));
}

fn hit_nearness(texel: vec2i) -> f32 {
    return textureLoad(hit_depths, texel, 0).x / camera.near;
}

fn hit_shift(texel: vec2i) -> vec2f {
    return unpack2x16snorm(textureLoad(hit_shifts, texel, 0).x & ~1u) * WIDEST_SHIFT * water.crest;
}

// With no surface in sight, a ray stays on one side.
fn seen_from_below(pixel: vec2f) -> bool {
    let texel = texel_of(pixel);
    let ends_below = camera.eye.y + MESH_REACH * normalize(way_through(pixel)).y < 0;
    return select((textureLoad(hit_shifts, texel, 0).x & 1) != 0, ends_below, hit_nearness(texel) == 0);
}
