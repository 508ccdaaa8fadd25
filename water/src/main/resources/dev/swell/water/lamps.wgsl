// The scene's lamps, on the water and on other things. A shader that calls none of this compiles none of it.
//
// Each count is read before its loop: lavapipe can crash on a uniform that is first read inside one.

// A lamp as one point has it.
struct WaterLampRay {
    toward: vec3f,
    range: f32,
    light: vec3f,  // what a white, matte surface that faces it gives back
}

fn water_lamp_ray(lamp: WaterLamp, point: vec3f) -> WaterLampRay {
    let offset = lamp.position - point;
    let squared = dot(offset, offset) + 1e-8;
    let nearness = inverseSqrt(squared);
    let beam = saturate(lamp.beam.w - nearness * dot(offset, lamp.beam.xyz));
    return WaterLampRay(nearness * offset, nearness * squared, lamp.light * (beam * beam / (squared + lamp.radius * lamp.radius)));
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

// The light of one lamp that the haze or the water scatters into a ray. Each metre scatters as the inverse square of its
// distance, which sums to the angle that the ray spans from the lamp, over their least distance.
fn water_halo(lamp: WaterLamp, start: vec3f, ray: vec3f, range: f32) -> vec3f {
    const IN_AIR = 0.02;        // times the root of the haze's extinction, so that a clear night shows it too
    const IN_WATER = 0.3;       // times the water's scattering
    const GLARE = 4.0;          // of the bulb's radii, within which it is brighter still
    const NARROWEST = 0.0008;   // radians, so that a far lamp does not flicker
    let offset = lamp.position - start;
    let along = dot(offset, ray);
    let end = min(range, 1e5);
    let aside = offset - along * ray;
    let core = lamp.radius + NARROWEST * abs(along);
    let least = sqrt(dot(aside, aside) + core * core);
    let nearest = clamp(along, 0, end);
    let passing = offset - nearest * ray;
    let fade = saturate(1 - dot(passing, passing) / (lamp.halo_radius * lamp.halo_radius + 1e-9));
    // Most of it comes from the eye's side of the lamp, where the light is turned least.
    let beam = saturate(lamp.beam.w - dot(normalize(offset - clamp(along - 2 * least, 0, end) * ray + 1e-6), lamp.beam.xyz));
    let sum = lamp.light * (lamp.halo * fade * fade * beam * beam * atan2(end * least, least * least + along * (along - end)) / least);
    if lamp.sunken != 0 {
        let way = nearest + length(passing);
        return IN_WATER * WATER_SCATTERING * sum * water_clarity(way) * exp(-WATER_SCATTERING * way);
    }
    let haze = water.sky.haze + WATER_RAIN_HAZE * water.rain;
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

// The surface with the lamps' light on it. `clear` is the metres to the thing that it mirrors, or WATER_MISS. That thing
// hides the images of the lamps that are well behind it.
fn water_lamplit(surface: WaterSurface, ray: vec3f, clear: f32) -> WaterSurface {
    const HEAPING = 0.12;         // as a slope, by which foam and crests catch a low lamp
    const THROUGH_FOAM = 0.3;     // the share of a sunken lamp's light that foam lets through
    const GAIN = 1.6;
    const BRIGHTEST_GLINT = 6.0;
    var lit = surface;
    let count = water.lighting.lamp_count;
    if count == 0 {
        return lit;
    }
    let glints = water_glints(surface);
    for (var i = 0u; i < count; i++) {
        let source = water.lighting.lamps[i];
        let lamp = water_lamp_ray(source, surface.point);
        let facing = dot(surface.normal, lamp.toward);
        if source.sunken != 0 {
            lit.lamps.within += water_halo(source, surface.point, refract(ray, surface.normal, 1 / WATER_INDEX), WATER_MISS);
            lit.lamps.falling += THROUGH_FOAM * lamp.light * water_clarity(lamp.range);
            continue;
        }
        lit.lamps.falling += lamp.light * saturate(HEAPING + facing);
        // A near lamp has a wide image.
        let width = source.radius * source.radius / (4 * lamp.range * lamp.range + source.radius * source.radius);
        let halfway = normalize(lamp.toward - ray);
        if water_may_glint(surface, halfway, glints.broad + width) {
            let shown = saturate(4 * (clear + 1) / lamp.range - 1.5);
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
