// The scene's shadow map. Java adds LAYERED_SHADOW, and `shadow_sample`, which is 1 where a place in a layer is lit.

const SHADOW_LAYERS = 4;

struct Shadow {
    layers: u32,
    to_map: array<mat4x3f, SHADOW_LAYERS>,  // from a point to its texture coordinates and depth
}

@group(1) @binding(8) var<uniform> shadow: Shadow;
@group(1) @binding(9) var shadow_sampler: sampler_comparison;

// A point in the first layer that holds it.
struct ShadowPlace {
    at: vec3f,
    layer: u32,
    strength: f32,  // falls to 0 at the edge of the last layer
}

// 0 at the edge of a layer, and 1 from a little way in.
fn shadow_holds(at: vec3f) -> f32 {
    const RIM = 0.02;  // as a share of the side
    return saturate((0.5 - max(abs(at.x - 0.5), abs(at.y - 0.5))) / RIM);
}

fn shadow_place(point: vec3f) -> ShadowPlace {
    let layers = select(1, shadow.layers, LAYERED_SHADOW);
    var layer = 0u;
    for (var i = 0u; i + 1 < layers; i++) {
        layer += u32(layer == i && shadow_holds(shadow.to_map[i] * vec4f(point, 1)) < 1);
    }
    let at = shadow.to_map[layer] * vec4f(point, 1);
    return ShadowPlace(at, layer, shadow_holds(at));
}

// A low sun throws a shadow far past the map's far plane, so what lies there is tested as if it were just inside.
fn shadow_near(place: ShadowPlace, step: vec3f) -> f32 {
    let at = place.at + step;
    return shadow_sample(at.xy, place.layer, clamp(at.z, 1e-4, 1 - 1e-4));
}

// The share of the sun that reaches a point.
fn sunlit_at(point: vec3f) -> f32 {
    let place = shadow_place(point);
    return mix(1, shadow_near(place, vec3f(0)), place.strength);
}

// The share of the sun that reaches the surface, and the share that reaches the water which is seen through it.
fn sunlit_water(surface: WaterSurface, ray: vec3f, pixel: vec2f) -> vec2f {
    const SEEN_DEPTH = 2.4;  // metres along the bent ray from which light comes back
    const TOO_FAR = 0.25;    // metres in a pixel, past which that makes no difference
    let place = shadow_place(surface.point);
    if place.strength <= 0 {
        return vec2f(1);
    }
    let on_top = shadow_near(place, vec3f(0));
    if surface.pixel.blur > TOO_FAR {
        return vec2f(mix(1, on_top, place.strength));
    }
    // The light that comes back from a depth went in somewhere else, so each wave bends and frays the shadow's edge.
    let down = refract(ray, surface.normal, 1 / WATER_INDEX);
    let sun = water_sunken_sun();
    let aside = shadow.to_map[place.layer] * vec4f(down - sun * (down.y / sun.y), 0);
    let shares = (vec2f(0, 1) + jitter(pixel)) / 2;
    let depths = SEEN_DEPTH * mix(vec2f(0.1), vec2f(1), shares * shares);
    let within = on_top + shadow_near(place, depths.x * aside) + shadow_near(place, depths.y * aside);
    return mix(vec2f(1), vec2f(on_top, within / 3), place.strength);
}
