// Finds what the coast does to the surface, for every few pixels of a row. The fronts of waves lie mostly along the rows,
// so they stay sharp. The three textures hold a WaterWash, in its order.

@group(1) @binding(14) var wash_gains: texture_2d<f32>;
@group(1) @binding(15) var wash_slopes: texture_2d<f32>;
@group(1) @binding(16) var wash_drifts: texture_2d<f32>;

struct WashTexels {
    @location(0) gains: vec4f,
    @location(1) slopes: vec4f,
    @location(2) drifts: vec4f,
}

@fragment
fn find_wash(@builtin(position) position: vec4f) -> WashTexels {
    const SOFTENING = 1.5;  // times a pixel's blur
    let texel = texel_of(vec2f(position.x * camera.size.x / camera.wash_columns, position.y));
    let nearness = hit_nearness(texel);
    if nearness == 0 {
        return WashTexels(vec4f(1, 1, 1, WATER_NO_BED), vec4f(0), vec4f(0));
    }
    let way = way_through(vec2f(texel) + 0.5) / nearness;
    let point = camera.eye + way;
    let wash = water_wash(point.xz - hit_shift(texel), point.y, SOFTENING * length(way) * camera.spread * sqrt(water_stretch(normalize(way))));
    return WashTexels(vec4f(wash.gains, wash.depth), vec4f(wash.slope, wash.white, wash.rising), vec4f(wash.drift, wash.heaps, wash.roller));
}

fn wash_at(pixel: vec2f) -> WaterWash {
    // The sampler repeats, so it is kept from the two ends of the row.
    let inset = 0.5 / camera.wash_columns;
    let uv = vec2f(clamp(pixel.x / camera.size.x, inset, 1 - inset), pixel.y / camera.size.y);
    let gains = textureSampleLevel(wash_gains, water_sampler, uv, 0);
    let slopes = textureSampleLevel(wash_slopes, water_sampler, uv, 0);
    var drifts = vec4f(0);
    if slopes.z > 0 {
        drifts = textureSampleLevel(wash_drifts, water_sampler, uv, 0);
    }
    return WaterWash(gains.xyz, gains.w, slopes.xy, slopes.z, slopes.w, drifts.xy, drifts.z, drifts.w);
}
