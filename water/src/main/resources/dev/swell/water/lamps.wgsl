// The scene's lamps, on the water and on other things. A shader that calls none of this compiles none of it.

// A lamp as one point has it.
struct WaterLampRay {
    toward: vec3f,
    range: f32,
    size: f32,     // the square of the angle of its radius, up to 1
    light: vec3f,  // what a white, matte surface that faces it gives back
}

fn water_lamp_ray(lamp: WaterLamp, point: vec3f) -> WaterLampRay {
    let offset = lamp.position - point;
    let squared = dot(offset, offset) + 1e-8;
    let nearness = inverseSqrt(squared);
    let beam = saturate(lamp.beam.w - nearness * dot(offset, lamp.beam.xyz));
    let falloff = 1 / (squared + lamp.radius * lamp.radius);
    return WaterLampRay(nearness * offset, nearness * squared, lamp.radius * lamp.radius * falloff, lamp.light * (beam * beam * falloff));
}

// What a white, matte surface gives back of the lamps' light.
fn water_lamplight(point: vec3f, normal: vec3f) -> vec3f {
    var sum = vec3f(0);
    let count = water.lighting.lamp_count;
    for (var i = 0u; i < count; i++) {
        let lamp = water_lamp_ray(water.lighting.lamps[i], point);
        sum += lamp.light * saturate(dot(normal, lamp.toward));
    }
    return sum;
}

// The radius within which a halo gets no brighter, from so far away.
fn water_halo_core(lamp: WaterLamp, range: f32) -> f32 {
    const NARROWEST = 0.0008;  // radians, so that a far lamp does not flicker
    return lamp.radius + NARROWEST * range;
}

// The share of a halo that is left at a distance from its lamp.
fn water_halo_left(lamp: WaterLamp, squared_distance: f32) -> f32 {
    let left = saturate(1 - squared_distance / (lamp.halo_radius * lamp.halo_radius + 1e-9));
    return left * left;
}

// The angle from a lamp that a ray spans within its beam, weighted by the beam's strength. It is all in the plane of the
// two. Angles and the ray's `ends` are measured from its nearest point, and `axis` is the beam's, toward there and along it.
fn water_beam_crossed(lamp: WaterLamp, axis: vec2f, least: f32, ends: vec2f) -> f32 {
    const STEPS = 4;
    let edge = -lamp.beam.w / (length(axis) + 1e-9);
    if edge >= 1 {
        return 0;
    }
    var span = atan(ends / least);
    if edge > 0 {
        span = clamp(atan2(axis.y, axis.x) + acos(edge) * vec2f(-1, 1), span.xx, span.yy);
    }
    var sum = 0.0;
    for (var i = 0; i < STEPS; i++) {
        let angle = mix(span.x, span.y, (f32(i) + 0.5) / STEPS);
        let way = vec2f(cos(angle), sin(angle));
        let beam = saturate(lamp.beam.w + dot(axis, way));
        sum += beam * beam * water_halo_left(lamp, least * least / max(way.x * way.x, 1e-9));
    }
    return sum * (span.y - span.x) / STEPS;
}

// The light of one lamp that the haze or the water scatters into a ray. Each metre scatters as the inverse square of its
// distance, which sums to the angle that the ray spans from the lamp, over their least distance.
fn water_halo(lamp: WaterLamp, start: vec3f, ray: vec3f, range: f32) -> vec3f {
    const IN_AIR = 0.02;        // times the root of the haze's extinction, so that a clear night shows it too
    const IN_WATER = 0.3;       // times the water's scattering
    const GLARE = 4.0;          // of the bulb's radii, within which it is brighter still
    let offset = lamp.position - start;
    let along = dot(offset, ray);
    let end = min(range, 1e5);
    let aside = offset - along * ray;
    let core = water_halo_core(lamp, abs(along));
    let least = sqrt(dot(aside, aside) + core * core);
    let nearest = clamp(along, 0, end);
    let passing = offset - nearest * ray;
    var angle: f32;
    if all(lamp.beam.xyz == vec3f(0)) {
        angle = water_halo_left(lamp, dot(passing, passing)) * atan2(end * least, least * least + along * (along - end));
    } else {
        angle = water_beam_crossed(lamp, vec2f(-dot(aside, lamp.beam.xyz) / least, dot(ray, lamp.beam.xyz)), least, vec2f(-along, end - along));
    }
    let sum = lamp.light * (lamp.halo * angle / least);
    if lamp.sunken != 0 {
        let way = nearest + length(passing);
        return IN_WATER * WATER_SCATTERING * sum * water_clarity(way) * exp(-WATER_SCATTERING * way);
    }
    let haze = water_extinction();
    return IN_AIR * sqrt(haze) * (1 + GLARE * core / least) * sum * exp(-haze * nearest);
}

// The glow around the lamps along a unit ray, to add to what is so far away. `side` is 1 in the air, and -1 under water.
fn water_halos(start: vec3f, ray: vec3f, range: f32, side: f32) -> vec3f {
    var sum = vec3f(0);
    let count = water.lighting.lamp_count;
    for (var i = 0u; i < count; i++) {
        let lamp = water.lighting.lamps[i];
        let aside = cross(lamp.position - start, ray);
        if dot(aside, aside) < lamp.halo_radius * lamp.halo_radius && (lamp.sunken != 0) == (side < 0) {
            sum += water_halo(lamp, start, ray, range);
        }
    }
    return sum;
}

// The surface with the light of the lamps that are above it. `clear` is the metres to the thing that it mirrors, or
// WATER_MISS. That thing hides the images of the lamps that are well behind it.
fn water_lamplit(surface: WaterSurface, ray: vec3f, clear: f32) -> WaterSurface {
    const HEAPING = 0.12;  // as a slope, by which foam and crests catch a low lamp
    const GAIN = 1.6;
    const BRIGHTEST_GLINT = 6.0;
    var lit = surface;
    let count = water.lighting.lamps_in_air;
    if count == 0 {
        return lit;
    }
    let glints = water_glints(surface);
    for (var i = 0u; i < count; i++) {
        let lamp = water_lamp_ray(water.lighting.lamps[i], surface.point);
        lit.lamps.falling += lamp.light * saturate(HEAPING + dot(surface.normal, lamp.toward));
        // A near lamp has a wide image.
        let width = lamp.size / 4;
        let halfway = normalize(lamp.toward - ray);
        if water_may_glint(surface, halfway, glints.broad + width) {
            let shown = saturate(4 * (clear + 1) / lamp.range - 1.5) * exp(-water_extinction() * lamp.range);
            lit.lamps.glints += lamp.light * (shown * water_image(surface, glints, ray, lamp.toward, halfway, width));
        }
    }
    let sum = GAIN * lit.lamps.glints;
    lit.lamps.glints = sum / (1 + max(sum.r, max(sum.g, sum.b)) / BRIGHTEST_GLINT);
    return lit;
}

// The same for an eye under the surface, which sees the lamps above it through Snell's window.
fn water_lamplit_underside(surface: WaterSurface, ray: vec3f) -> WaterSurface {
    var lit = surface;
    let out = water_ray_out(surface, ray);
    let count = water.lighting.lamp_count;
    for (var i = 0u; i < count; i++) {
        let lamp = water_lamp_ray(water.lighting.lamps[i], surface.point);
        lit.lamps.falling += lamp.light * abs(lamp.toward.y);
        lit.lamps.glints += lamp.light * (water_image_from_below(surface, out, lamp.toward) * f32(water.lighting.lamps[i].sunken == 0));
    }
    return lit;
}

// The surface, from above, with the glow of the lamps that are under it. Even with none, this code slows a large shader.
fn water_lit_from_within(surface: WaterSurface, ray: vec3f) -> WaterSurface {
    const THROUGH_FOAM = 0.3;  // the share of their light that foam lets through
    var lit = surface;
    let count = water.lighting.lamp_count;
    for (var i = water.lighting.lamps_in_air; i < count; i++) {
        let source = water.lighting.lamps[i];
        let lamp = water_lamp_ray(source, surface.point);
        lit.lamps.within += water_halo(source, surface.point, refract(ray, surface.normal, 1 / WATER_INDEX), WATER_MISS);
        lit.lamps.falling += THROUGH_FOAM * lamp.light * water_clarity(lamp.range);
    }
    return lit;
}
