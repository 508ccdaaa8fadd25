// The island's bed and its shadow, as the water shows them.
#include <water>
#include "ground.wgsl"

// What the island does to a point of the water's surface.
struct Shallows {
    light: vec3f,   // of the bed, as it shows through
    hides: vec3f,   // the share of deep water's own light that the bed hides
    sunlit: f32,
    whitecap: f32,  // more of it
    foamy: f32,     // the share of the surf's foam that is left, at its very edge
}

fn shallows_at(surface: WaterSurface, ray: vec3f, blur: f32, sunlit: f32) -> Shallows {
    const DEEPEST = 12.0;        // metres through which the bed shows
    const MURK = 0.055;          // what is scattered in a metre
    const GAIN = 1.15;
    const CAUSTICS_SHOW = 0.05;  // metres in a pixel, at most
    const BOAT_SHADE = 0.8;      // the share of its shadow that lies on a shallow bed. A deep one scatters it
    const THINNEST_FOAM = 0.01;  // metres of water
    let place = surface.point.xz - island_corner;
    let shade = mapped(land_shade, place);
    var shallows = Shallows(vec3f(0), vec3f(0), sunlit * sunlit_in(shade, surface.point.y), 0, 1);
    if surface.depth > DEEPEST {
        return shallows;
    }
    let depth = max(surface.point.y - mapped(land_paint, place).w, 0);
    // Rocks tear the waves, and most as one rises.
    shallows.whitecap = shade.w * shade.w * water.height * saturate(0.7 + 2 * surface.point.y + 2 * surface.squeeze);
    shallows.foamy = max(smoothstep(0.0, THINNEST_FOAM, depth), shade.w);

    let down = refract(ray, normalize(surface.broad + vec3f(0, 1, 0)), 1 / WATER_INDEX);
    let way = depth / max(-down.y, 0.3);
    let paint = mapped(land_paint, place + way * down.xz).rgb;
    var focused = sunlit_in(shade, surface.point.y) * mix(1, sunlit, BOAT_SHADE * exp(-0.4 * depth));
    let sharp = saturate(2 - 2 * blur / CAUSTICS_SHOW) * smoothstep(0.2, 0.35, water.sky.toward_sun.y);
    if sharp > 0 {
        focused *= mix(1, water_caustics(surface.point + way * down, blur), 1.6 * sharp);
    }
    // Light comes to the bed from all the sky, and has lost the low sun's colour on the way.
    var light = light_on_ground(vec3f(0, 1, 0), focused, 1);
    light = mix(light, GAIN * vec3f(light.g), saturate(depth));
    shallows.hides = water_clarity(way + 1.2 * depth) * exp(-MURK * way) * (1 - smoothstep(0.5 * DEEPEST, DEEPEST, depth));
    shallows.light = shallows.hides * light * paint * mix(WET, vec3f(1), saturate(3 * depth));
    return shallows;
}
