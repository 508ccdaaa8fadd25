// Lights each pixel of the water and the sky. Air and water have pipelines of their own, so that a pixel carries only
// the code of its side. A triangle whose side the eye is not on shrinks to nothing.
#include "water.wgsl"
#include "camera.wgsl"
#include "mesh.wgsl"
#include "copy.wgsl"
#include "mirror.wgsl"

@vertex
fn lens_in_air(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(select(0, index, eye_side() >= 0));
}

@vertex
fn lens_in_water(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(select(0, index, eye_side() <= 0));
}

// What one pixel sees of the surface.
struct View {
    pixel: vec2f,
    ray: vec3f,
    stretch: f32,   // the range of a point, over its distance
    nearness: f32,  // of the surface
    copy: Copy,
}

fn view_at(pixel: vec2f) -> View {
    let way = way_through(pixel);
    let copy = copy_at(vec2i(pixel));
    return View(pixel, normalize(way), length(way), select(hit_nearness(vec2i(pixel)), 0, (copy.flags & LIDDED) != 0), copy);
}

fn range_at(view: View, nearness: f32) -> f32 {
    return select(view.stretch / max(nearness, 1e-9), WATER_MISS, nearness == 0);
}

// The depth test has the last word, sample by sample.
fn is_hidden(view: View) -> bool {
    return view.copy.nearness > 1.01 * view.nearness && covered_share(view.copy) == 1;
}

fn surface_in(view: View, range: f32) -> WaterSurface {
    let point = camera.eye + range * view.ray;
    return water_washed_surface(point, hit_shift(vec2i(view.pixel)), view.ray, range * camera.spread, wash_at(view.pixel));
}

// A thing under water, as the light that reaches it there shows it.
fn sunken_light(light: vec3f, point: vec3f, blur: f32) -> vec3f {
    let sunny = saturate(2 * water.sky.sunlight.g * water.sky.toward_sun.y);
    return light * water_clarity(max(-point.y, 0)) * mix(1, water_caustics(point, blur), 0.7 * sunny * sunlit_at(point));
}

// The pixel that is seen through the surface, of a thing so many metres behind it.
fn bent_pixel(surface: WaterSurface, behind: f32) -> vec2f {
    const BENDING = 0.45;  // metres aside, for a unit of slope and a metre behind
    const DEEPEST = 2.5;   // metres, past which it bends no more
    let aside = vec3f(surface.broad.x + 0.3 * surface.normal.x, 0, surface.broad.z + 0.3 * surface.normal.z);
    return pixel_of(surface.point - BENDING * min(behind, DEEPEST) * aside);
}

fn surface_light(view: View, range: f32) -> vec3f {
    const SURF_DEPTH = 0.45;  // metres
    const SURF_FOAM = 0.7;    // the share that is white at the shore
    const EDGE_DEPTH = 0.025; // metres
    const LEVELLING = 0.6;    // steadies the normal that things are mirrored by
    const FOAM_OPACITY = 8.0; // for each unit of whitecap
    let ray = view.ray;
    var surface = surface_in(view, range);
    let behind = max(range_at(view, view.copy.nearness) - range, 0);
    let depth = behind * (abs(ray.y) + 0.1);
    // A seabed has surf of its own, so this is for what stands on it.
    let shore = saturate(1 - depth / (SURF_DEPTH + 0.25 * water.height)) * saturate(4 * (surface.depth - 2 * behind * abs(ray.y) - 0.1));
    surface.whitecap += SURF_FOAM * shore * shore * shore * saturate(0.6 + 3 * surface.squeeze) * saturate(0.3 + 2 * water.height);

    var sunken = vec3f(0);
    var clear = vec3f(0);
    var bent = bent_pixel(surface, behind);
    var bed = copy_at(texel_of(bent));
    if bed.nearness > view.nearness {
        // That thing is in front of the water.
        bent = view.pixel;
        bed = view.copy;
    }
    if bed.nearness > 0 {
        let offset = way_through(bent) / bed.nearness;
        let straight = max(length(offset) - range, 0);
        // The true ray bends down, so its way is shorter than the straight one.
        let way = min(straight, 1.5 * max(surface.point.y - camera.eye.y - offset.y, 0) + 0.3 * straight);
        clear = water_clarity(way) * exp(-WATER_SCATTERING * way);
        sunken = clear * sunken_light(light_of(bed), camera.eye + offset, length(offset) * camera.spread);
    }

    var upward = reflect(ray, normalize(surface.broad + vec3f(0, LEVELLING, 0)));
    upward.y = abs(upward.y);
    let thing = mirrored_things(view.pixel, 1 / view.nearness, surface.point.y, upward);
    if SUNKEN_LAMPS {
        surface = water_lit_from_within(surface, ray);
    }
    if NIGHT {
        surface = water_lamplit(surface, ray, thing.range / max(thing.sureness, 1e-3));
    }
    // Foam and glitter lie on top. The rest of the light comes from within.
    let shade = sunlit_water(surface, ray, view.pixel);
    let sunlit = mix(shade.y, shade.x, saturate(FOAM_OPACITY * surface.whitecap + surface.surf.cover));
    let light = water_from_above(surface, ray, vec4f(thing.light, 1) * thing.sureness, sunken, clear, sunlit, shade.x / max(sunlit, 1e-3));
    // The water thins to nothing at its edge, but the foam of the surf does not.
    return water_hazed(mix(light_of(view.copy), light, saturate(depth / EDGE_DEPTH * (1 + 12 * surface.surf.cover))), ray, range);
}

// About one level of 8 bits, in the dark, where a smooth sky would show bands.
fn dither(pixel: vec2f) -> f32 {
    const LEVEL = 0.0009;
    return select(LEVEL * (jitter(pixel) - 0.5) * saturate(-20 * water.sky.toward_glow.y), 0, ENCODING == LINEAR);
}

struct Lit {
    @location(0) color: vec4f,
    @builtin(frag_depth) depth: f32,
}

// The surface from above. The sky is on the far plane, so it shows only where the scene's depth is still clear.
@fragment
fn in_air(@builtin(position) position: vec4f) -> Lit {
    let view = view_at(position.xy);
    if (view.copy.flags & SUBMERGED) != 0 || is_hidden(view) || (view.nearness == 0 && camera.with_sky == 0) {
        discard;
    }
    let range = range_at(view, view.nearness);
    var light: vec3f;
    if view.nearness > 0 {
        light = surface_light(view, range);
    } else if NIGHT {
        light = water_night_sky(view.ray, camera.spread) + dither(view.pixel);
    } else {
        light = water_sky(view.ray, camera.spread);
    }
    return Lit(stored(water_spray(light, camera.eye, view.ray, range) * meniscus(view.copy)), depth_of(view.pixel, view.nearness));
}

// The scene's things from under water. This goes over all samples, whatever their depth.
@fragment
fn in_water(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let view = view_at(position.xy);
    let share = covered_share(view.copy);
    if (view.copy.flags & SUBMERGED) == 0 || (share == 0 && view.nearness > 0) {
        discard;
    }
    let range = range_at(view, view.copy.nearness);
    let near = min(range, MURKY);
    var light = water_murk(sunken_light(light_of(view.copy), camera.eye + near * view.ray, near * camera.spread), camera.eye, view.ray, range);
    if share > 0 && share < 1 {
        light = mix(water_murk(vec3f(0), camera.eye, view.ray, WATER_MISS), light, share);
    }
    return stored(light * meniscus(view.copy));
}

// The surface from below.
@fragment
fn underside(@builtin(position) position: vec4f) -> Lit {
    let view = view_at(position.xy);
    if (view.copy.flags & SUBMERGED) == 0 || view.nearness == 0 || is_hidden(view) {
        discard;
    }
    let range = range_at(view, view.nearness);
    var surface = surface_in(view, range);
    var beyond = copy_at(texel_of(bent_pixel(surface, 2)));
    if beyond.nearness > view.nearness {
        beyond = view.copy;
    }
    let share = select(covered_share(beyond), 0, beyond.nearness > view.nearness);
    let above = water_window(surface, view.ray, vec4f(light_of(beyond), 1) * share);
    if NIGHT {
        surface = water_lamplit_underside(surface, view.ray);
    }
    let light = water_murk(water_shaded_underside(surface, view.ray, above, sunlit_at(surface.point)), camera.eye, view.ray, range);
    return Lit(stored(light * meniscus(view.copy)), depth_of(view.pixel, view.nearness));
}
