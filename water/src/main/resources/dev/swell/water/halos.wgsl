// Adds the glow around each lamp to the finished picture, on twelve triangles that just hold it.

struct Halo {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) lamp: u32,
}

// Two unit vectors at right angles to a third.
fn across(axis: vec3f) -> mat2x3f {
    let first = normalize(cross(axis, select(vec3f(0, 1, 0), vec3f(1, 0, 0), abs(axis.y) > 0.9)));
    return mat2x3f(first, cross(axis, first));
}

// A corner of a hexagon that holds the unit circle.
fn hexagon(corner: u32) -> vec2f {
    let angle = f32(corner % 6) * 1.04719755;
    return 1.1547006 * vec2f(cos(angle), sin(angle));
}

// No far plane cuts it off, and no near one but the eye's own.
fn unclipped(offset: vec3f) -> vec4f {
    let clip = clip_of(offset);
    return vec4f(clip.xy, 0.5 * clip.w - 1e-4, clip.w);
}

// The first six triangles make a hexagon that faces the eye.
fn around_ball(offset: vec3f, radius: f32, triangle: u32, corner: u32) -> vec4f {
    const FILLS_PICTURE = 1.1;  // its radii from the eye
    let range = length(offset);
    let side = hexagon(triangle + corner) * f32(corner < 2 && triangle < 6);
    if range < FILLS_PICTURE * radius {
        return vec4f(1.5 * side, 0.5, 1);
    }
    return unclipped(offset + across(offset / range) * side * radius * range * inverseSqrt(range * range - radius * radius + 1e-9));
}

// The twelve triangles make a pyramid. Only those that face away are kept, so it is covered once from inside too.
fn around_beam(offset: vec3f, lamp: WaterLamp, cosine: f32, triangle: u32, corner: u32) -> vec4f {
    let axis = normalize(lamp.beam.xyz);
    let widening = sqrt(1 - cosine * cosine) / cosine;
    let behind = 3 * water_halo_core(lamp, length(offset)) / widening;
    let apex = offset - behind * axis;
    let base = offset + lamp.halo_radius * axis;
    let rim = across(axis) * (widening * (behind + lamp.halo_radius));
    let one = base + rim * hexagon(triangle);
    let other = base + rim * hexagon(triangle + 1);
    let tip = select(base, apex, triangle < 6);
    let normal = cross(one - tip, other - tip);
    let faces_away = dot(normal, tip) * dot(normal, tip - (apex + base) / 2) > 0;
    return unclipped(select(tip, select(one, other, corner == 1), corner < 2 && faces_away));
}

@vertex
fn halo_corner(@builtin(vertex_index) index: u32, @builtin(instance_index) number: u32) -> Halo {
    const NARROW = 0.7;  // the cosine of a beam's half-angle, at least
    let lamp = water.lighting.lamps[number];
    let offset = lamp.position - camera.eye;
    let cosine = -lamp.beam.w / (length(lamp.beam.xyz) + 1e-9);
    if cosine > NARROW && lamp.halo_radius > 0 {
        return Halo(around_beam(offset, lamp, cosine, index / 3, index % 3), number);
    }
    return Halo(around_ball(offset, lamp.halo_radius, index / 3, index % 3), number);
}

@fragment
fn halo(halo: Halo) -> @location(0) vec4f {
    let view = view_at(halo.position.xy);
    let lamp = water.lighting.lamps[halo.lamp];
    let on_its_side = ((view.copy.flags & SUBMERGED) != 0) == (lamp.sunken != 0);
    let light = water_halo(lamp, camera.eye, view.ray, range_at(view, max(view.nearness, view.copy.nearness)));
    return vec4f(stored(light).rgb * f32(on_its_side), 0);
}
