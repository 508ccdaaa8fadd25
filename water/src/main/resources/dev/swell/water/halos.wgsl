// Adds the glow around each lamp to the finished picture, on a square that just holds it.

struct Halo {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) lamp: u32,
}

@vertex
fn halo_corner(@builtin(vertex_index) index: u32, @builtin(instance_index) number: u32) -> Halo {
    const FILLS_PICTURE = 1.1;  // its radii from the eye
    let lamp = water.lighting.lamps[number];
    let side = vec2f((vec2u(0x32u, 0x2cu) >> vec2u(index)) & vec2u(1)) * 2 - 1;
    let offset = lamp.position - camera.eye;
    let range = length(offset);
    if range < FILLS_PICTURE * lamp.halo_radius {
        return Halo(vec4f(side, 0.5, 1), number);
    }
    let across = normalize(cross(offset, select(vec3f(0, 1, 0), vec3f(1, 0, 0), abs(offset.y) > 0.9 * range)));
    let half_side = lamp.halo_radius * range * inverseSqrt(range * range - lamp.halo_radius * lamp.halo_radius + 1e-9);
    let clip = clip_of(offset + half_side * (side.x * across + side.y * cross(offset, across) / range));
    // No far plane cuts it off, and no near one but the eye's own.
    return Halo(vec4f(clip.xy, 0.5 * clip.w - 1e-4, clip.w), number);
}

@fragment
fn halo(halo: Halo) -> @location(0) vec4f {
    let view = view_at(halo.position.xy);
    let lamp = water.lighting.lamps[halo.lamp];
    let on_its_side = ((view.copy.flags & SUBMERGED) != 0) == (lamp.sunken != 0);
    let light = water_halo(lamp, camera.eye, view.ray, range_at(view, max(view.nearness, view.copy.nearness)));
    return vec4f(stored(light).rgb * f32(on_its_side), 0);
}
