// What the surface is like within one pixel: which way it faces, how rough it is and how much of it is foam.

struct WaterSurface {
    point: vec3f,
    normal: vec3f,   // upward
    broad: vec3f,    // the same without the finest waves, which would shatter an image
    roughness: f32,  // the mean square of the slopes that are too fine for this pixel
    squeeze: f32,    // how far the water is pressed together: about 0, and up to 1 in a sharp crest
    whitecap: f32,   // the share of the water around here that is foam. Add to it for a shore
    splash: f32,     // the share that raindrops whiten
    depth: f32,      // metres of water over the seabed, or about WATER_NO_BED
    surf: WaterWhite,
    rest: vec2f,     // the resting place of this water
    pixel: WaterFootprint,
    lamps: WaterLamps,  // dark until `water_lamplit` has been called
}

// The lamps' light at a point of the surface.
struct WaterLamps {
    glints: vec3f,
    falling: vec3f,  // what a white, matte surface there would give back
    within: vec3f,   // the glow of the lamps that are under it
}

// The sides of a pixel on the water.
struct WaterFootprint {
    along: vec2f,
    across: vec2f,
    blur: f32,    // their mean length, in metres
    sample: f32,  // the width of a round sample that stands for them
}

// A sample that is as long and as narrow as the pixel costs about three round ones, so only what shows it gets one.
fn water_filtered(layer: i32, tile: WaterTile, uv: vec2f, pixel: WaterFootprint, sharp: bool) -> vec4f {
    if sharp && WATER_ANISOTROPIC {
        return textureSampleGrad(water_maps, water_sampler, uv, layer, water_turned(tile, pixel.along), water_turned(tile, pixel.across));
    }
    return water_map(layer, uv, water_level(tile, pixel.sample));
}

fn water_pattern(tile: WaterTile, scale: f32, rest: vec2f, pixel: WaterFootprint) -> vec4f {
    return water_noise_at(scale * water_uv(tile, rest), scale * tile.density * pixel.sample);
}

// The mean slopes along x and z, the variance that filtering took from them (Olano and Baker, 2010), and the squeeze.
fn water_facets(cascade: i32, tile: WaterTile, uv: vec2f, pixel: WaterFootprint, sharp: bool) -> vec4f {
    let moments = water_filtered(WATER_SLOPES + cascade, tile, uv, pixel, sharp);
    return vec4f(moments.xy, max(moments.z - dot(moments.xy, moments.xy), 0), moments.w);
}

fn water_scaled(facets: vec4f, gain: f32) -> vec4f {
    return facets * gain * vec4f(1, 1, gain, 1);
}

// From far enough to see a tile repeat, patches of it come from another part of the tile. Two such random fields,
// weighted by a sine and a cosine, are a field of the same kind. Only the patches' rims need both.
const WATER_ELSEWHERE = vec2f(0.37, 0.61);

fn water_swap(tile: WaterTile, blur: f32, patches: f32) -> f32 {
    const RIM = 0.16;  // the share of the sea that has both
    return smoothstep(0.0, RIM, patches - 1 + (0.5 + RIM / 2) * saturate(1100 * blur * tile.density - 0.3));
}

fn water_varied_facets(cascade: i32, rest: vec2f, pixel: WaterFootprint, swap: f32) -> vec4f {
    let tile = water.cascades[cascade];
    let uv = water_uv(tile, rest);
    var facets = water_facets(cascade, tile, uv + step(1, swap) * WATER_ELSEWHERE, pixel, true);
    if swap > 0 && swap < 1 {
        facets = facets * vec4f(vec2f(sqrt(1 - swap)), 1 - swap, sqrt(1 - swap))
            + water_facets(cascade, tile, uv + WATER_ELSEWHERE, pixel, true) * vec4f(vec2f(sqrt(swap)), swap, sqrt(swap));
    }
    return facets;
}

fn water_whitecaps(cascade: i32, rest: vec2f, pixel: WaterFootprint, swap: f32, sharp: bool) -> f32 {
    let tile = water.cascades[cascade];
    let uv = water_uv(tile, rest) + step(0.5, swap) * WATER_ELSEWHERE;
    // Foam is patchy anyway, so each field's gives out before the other's begins.
    return min(abs(6 * swap - 3), 1) * water_filtered(WATER_SHIFTS + cascade, tile, uv, pixel, sharp).w;
}

// From so high that many tiles show at once, two fields are too few. Each cell then takes its whitecaps from a place of
// its own. This is the way to that, and the share of its foam that a cell keeps as it changes over.
fn water_shuffle(rest: vec2f, altitude: f32) -> vec3f {
    const LOWEST = 0.25;
    const CELLS = 12u;    // along the first cascade's tile
    if altitude <= LOWEST {
        return vec3f(0, 0, 1);
    }
    // Coordinates wrap at four tiles.
    let cell = vec2u(4 * f32(CELLS) * fract(water_uv(water.cascades[0], rest) / 4));
    let chance = water_hash(vec3u(cell, 0));
    let changed = 24 * (altitude / LOWEST - 1.05 - chance.z);
    return vec3f(step(0, changed) * chance.xy / water.cascades[1].density, min(abs(changed), 1));
}

// Jarzynski and Olano's pcg3d (2020).
fn water_hash(seed: vec3u) -> vec3f {
    var v = seed * 1664525u + 1013904223u;
    v += v.yzx * v.zxy;
    v ^= v >> vec3u(16);
    v += v.yzx * v.zxy;
    return vec3f(v >> vec3u(8)) / 16777216;
}

// The slopes and the whiteness of the rings of single raindrops, which are finer than the wakes' map. Each cell has one at a time.
fn water_rain_rings(uv: vec2f, layer: u32) -> vec3f {
    const CELLS = 8u;
    const DROPS_A_SECOND = 1.5;
    let at = uv * f32(CELLS) + f32(layer) * vec2f(0.37, 0.71);
    let cell = vec2u(vec2i(floor(at))) % CELLS;
    let life = water.clock * DROPS_A_SECOND + water_hash(vec3u(cell, layer)).x;
    let drop = water_hash(vec3u(cell, layer + 4 * (u32(life) % u32(DROPS_A_SECOND * WATER_CLOCK_PERIOD)) + 4));
    let age = fract(life);
    let offset = fract(at) - 0.35 - 0.3 * drop.xy;
    let radius = length(offset) + 1e-4;
    let across = clamp((radius - 0.27 * sqrt(age)) / 0.08, -1, 1);
    let window = (1 - across * across) * (1 - age) * (1 - age) * step(drop.z, 2 * water.rain);
    return window * vec3f(offset / radius * sin(5.5 * across), max(cos(5.5 * across), 0) * (0.1 + 0.5 * saturate(1 - 6 * age)));
}

// Wakes bend the light this much more than they should, or a breeze would hide them.
const WATER_WAKE_CONTRAST = 1.6;

// How many times as long as wide a pixel is on the water. The faces that are seen lean toward the eye, so a pixel covers
// less of them than of a plane.
fn water_stretch(ray: vec3f) -> f32 {
    return max(select(0.75, 0.3, water.plain != 0) / (abs(ray.y) + 0.012), 1);
}

// The surface at a point of it, seen along a unit ray by a pixel that is `width` metres wide there.
fn water_surface(point: vec3f, shift: vec2f, ray: vec3f, width: f32) -> WaterSurface {
    return water_washed_surface(point, shift, ray, width, water_wash(point.xz - shift, point.y, width * sqrt(water_stretch(ray))));
}

// The same where the coast's part is known.
fn water_washed_surface(point: vec3f, shift: vec2f, ray: vec3f, width: f32, wash: WaterWash) -> WaterSurface {
    const CREST_STEEPENING = 0.6;  // the share of the squeeze by which slopes steepen
    const RAIN_ROUGHNESS = 0.012;  // the mean square slope that a downpour adds
    const RAIN_RING_SLOPE = 0.6;
    const WHITECAP_WIND = 4.0;     // metres a second, under which there are none
    const FRAYING = vec2f(2.2, 0.7);  // metres by which a unit of slope of the two finer cascades shifts foam
    const SHELTERED_RIPPLES = vec2f(0.15, 0.4);  // what any shelter leaves of the slopes of those two
    const GUSTS_REPEAT = 1.0;      // metres
    let rest = point.xz - shift;
    let outward = normalize(ray.xz + vec2f(1e-6, 0));
    let stretch = water_stretch(ray);
    let blur = width * sqrt(stretch);
    let pixel = WaterFootprint(outward * width * stretch, vec2f(outward.y, -outward.x) * width, blur, select(blur, width * stretch, water.plain != 0));

    var surf = WaterWhite();
    if wash.white > 0.02 {
        // A pixel covers far less of a bore's front than of level water.
        let facing = clamp(1.5 * dot(wash.slope, ray.xz) + 0.2 * wash.roller, 1 / stretch, 1);
        surf = water_surf_white(wash, rest, outward * width / facing, pixel.across);
    }

    // The far side of a breaker is mostly hidden. What shows of it would mirror the shore in specks.
    let swell = wash.slope + outward * max(-dot(wash.slope, outward) - 0.3 * abs(ray.y), 0);

    // Gusts roughen the water in patches, most plainly in light air. Their mean is 1.
    var patches = water_noise_at(water_uv(water.gusts, rest), blur * water.gusts.density);
    // This is the width of a pixel right under the eye. From high up, a pattern ten times as large takes over.
    let altitude = width * abs(ray.y);
    if altitude > GUSTS_REPEAT {
        let large = water_noise_at(water_uv(water.cascades[0], rest) / 4, blur * water.cascades[0].density / 4);
        patches = mix(patches, vec4f(large.x, 0.5 * (large.y + large.w), large.zw), saturate(altitude / GUSTS_REPEAT - 1));
    }
    let gust = 1 + water.gustiness * (2 * smoothstep(0.2, 0.8, patches.y) - 1);
    let gusty = vec4f(vec2f(sqrt(gust)), gust, sqrt(gust));
    let long_swap = water_swap(water.cascades[1], blur, patches.z);
    let short_swap = water_swap(water.cascades[2], blur, patches.w);
    let long = water_scaled(water_facets(0, water.cascades[0], water_uv(water.cascades[0], rest), pixel, false), wash.gains.x)
        + water_scaled(water_varied_facets(1, rest, pixel, long_swap), wash.gains.y);
    let middle = water_scaled(water_varied_facets(2, rest, pixel, short_swap), max(wash.gains.z, SHELTERED_RIPPLES.x));
    var short = water_varied_facets(3, rest, pixel, water_swap(water.cascades[3], blur, 1 - patches.w));
    // Close to the eye, the last cascade is laid again at a smaller scale for the ripples that are finer than it.
    let close = saturate(2 - 30 * blur);
    short.z += water.roughness - close * water.capillary_slopes;
    if close > 0 {
        let capillaries = water_facets(3, water.capillaries, water_uv(water.capillaries, rest), pixel, false);
        let share = close * water.capillary_slopes / water.shortest_slopes;
        short += vec4f(sqrt(share) * capillaries.xy, share * capillaries.z, 0);
    }
    short = water_scaled(short * gusty, mix(SHELTERED_RIPPLES.y, 1, wash.gains.z));

    // Crests are steeper than their resting places say, and ripples crowd on them.
    let squeeze = long.w + middle.w + 0.5 * short.w;
    let steepening = 1 / max(1 - CREST_STEEPENING * squeeze, 0.45) - 0.02;
    let wake = water_wake_with(point.xz, blur, water.wakes.plainest);
    // Churned water is slick.
    let calming = 1 / (1 + 2 * max(wake.w, 0));
    var slope = steepening * (long.xy + middle.xy + calming * short.xy) + WATER_WAKE_CONTRAST * wake.xy + swell;
    var roughness = long.z + middle.z + short.z;
    var splash = 0.0;
    if water.rain > 0 {
        let shown = saturate(1.5 - 24 * blur);
        let uv = water_uv(water.lace, rest);
        if shown > 0 {
            let rings = shown * (water_rain_rings(uv, 0) + water_rain_rings(uv, 1) + water_rain_rings(uv, 2));
            slope += RAIN_RING_SLOPE * rings.xy;
            splash = rings.z;
        }
        roughness += RAIN_ROUGHNESS * water.rain * (1 - 0.8 * shown);
    }
    let broad = steepening * (long.xy + 0.6 * middle.xy + 0.25 * short.xy) + wake.xy + swell;

    var whitecap = max(wake.w, 0);
    if water.wind_speed > WHITECAP_WIND {
        // Small waves fray the edge of a patch of foam.
        let frayed = rest + FRAYING.x * middle.xy + FRAYING.y * short.xy;
        let shuffle = water_shuffle(rest, altitude);
        var foam = shuffle.z * (water_whitecaps(1, frayed + shuffle.xy, pixel, long_swap, true)
            + water_whitecaps(2, rest + 0.5 * short.xy + shuffle.xy, pixel, short_swap, false) * 2 * patches.z);
        if water.streaking > 0 {
            let line = water_noise_at(vec2f(1, 12) * water_uv(water.streaks, frayed + shuffle.xy), 8 * water.streaks.density * pixel.sample).y;
            foam += water.streaking * 6 * pow(line, 5.0);
        }
        // Foam gathers on the large crests, and thins in the troughs.
        let gathering = clamp(1 + 2 * point.y / (water.height + 0.01), 0.25, 2);
        whitecap += foam * gust * gathering * min(wash.gains.y * wash.gains.y, 1) + smoothstep(0.85, 1.45, (long.w + middle.w) / water.spilling);
    }
    whitecap *= clamp(1 + 3 * middle.w + 2.2 * short.w, 0.15, 1.9);

    return WaterSurface(point, normalize(vec3f(-slope.x, 1, -slope.y)), normalize(vec3f(-broad.x, 1, -broad.y)),
        roughness, squeeze + clamp(5 * wake.z, -0.3, 0.8) + wash.rising, whitecap, splash, wash.depth, surf, rest, pixel, WaterLamps());
}

// From 0 where a pixel is narrow enough for lace and single glints, to 1 where it shows only their means.
fn water_afar(surface: WaterSurface) -> f32 {
    const NEAR = 0.15;  // metres in a pixel
    const FAR = 1.2;
    return smoothstep(NEAR, FAR, surface.pixel.blur);
}

// The share of a pixel that foam hides.
fn water_foam(surface: WaterSurface) -> f32 {
    return max(water_whitecap_foam(surface), surface.surf.cover);
}

// From afar it is the whitecap's own; from near that is drawn as lace.
fn water_whitecap_foam(surface: WaterSurface) -> f32 {
    let whitecap = 1.15 * surface.whitecap / (1 + surface.whitecap);
    let far = water_afar(surface);
    if whitecap < 0.001 || far >= 1 {
        return saturate(whitecap);
    }
    let coarse = water_pattern(water.lace, 0.25, surface.rest, surface.pixel);
    let fine = water_pattern(water.lace, 1, surface.rest + 0.5 * coarse.zw, surface.pixel);
    const LACE_MIX = vec4f(0.34, 0.3, 0.2, 0.16);  // fine and coarse walls, fine and coarse blotches
    const BUBBLES_SHOW = 0.05;                     // metres in a pixel, at most
    var lace = dot(LACE_MIX, vec4f(fine.x, coarse.x, fine.w, coarse.w));
    if surface.pixel.blur < BUBBLES_SHOW && water.plain == 0 {
        let bubbles = water_pattern(water.lace, 4, surface.rest, surface.pixel);
        lace += (0.22 * bubbles.x + 0.12 * bubbles.w - 0.17) * saturate(2 - 40 * surface.pixel.blur);
    }
    let thickness = smoothstep(-0.05, 0.42, 0.12 + 0.86 * sqrt(whitecap) - lace);
    return mix(thickness * saturate(45 * whitecap), saturate(whitecap), far);
}

// Slopes as fine as this pixel can show, which stand in for those that are finer still. Their mean square is about 1.
fn water_sparkle(surface: WaterSurface) -> vec2f {
    const PIXELS_IN_TILE = 110;
    let tile = water.cascades[2];
    let size = clamp(log2(PIXELS_IN_TILE * surface.pixel.blur * tile.density), -7, 1.99);
    let uv = water_uv(tile, surface.rest);
    let scale = exp2(-floor(size));
    let level = log2(max(surface.pixel.blur, 0.6 * surface.pixel.sample) * scale) + tile.level;
    let finer = water_map(WATER_SLOPES + 3, scale * uv, level).xy;
    let coarser = water_map(WATER_SLOPES + 3, scale * uv / 2, level - 1).xy;
    return (sqrt(1 - fract(size)) * finer + sqrt(fract(size)) * coarser) * inverseSqrt(0.6 * water.shortest_slopes);
}
