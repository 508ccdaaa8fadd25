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

// The surface with the lamps' light on it. `clear` is the metres to the thing that it mirrors, or WATER_MISS. That thing
// hides the images of the lamps that are well behind it.
fn water_lamplit(surface: WaterSurface, ray: vec3f, clear: f32) -> WaterSurface {
    const HEAPING = 0.12;         // as a slope, by which foam and crests catch a low lamp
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
        if source.position.y < 0 && lamp.toward.y < 0 {
            lit.lamps.within += lamp.light * water_clarity(lamp.range);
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
        lit.lamps.glints += lamp.light * water_image_from_below(surface, out, lamp.toward);
    }
    return lit;
}
