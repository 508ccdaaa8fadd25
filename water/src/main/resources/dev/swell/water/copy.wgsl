// Keeps what the scene has at each pixel in 8 bytes: the light, as three mantissas and an exponent, and the nearness,
// whose last eight bits are these. An empty pixel in the air is all zeros, and so need not be written.

const SUBMERGED = 1u;     // this part of the lens is under water
const LIDDED = 2u;        // a lid hides the surface
const MENISCUS_BIT = 2u;  // three bits: how near the waterline on the lens is
const GAPS_BIT = 5u;      // three bits: the eighths of the pixel that things leave uncovered
const ALL_FLAGS = 255u;

const MENISCUS_ROWS = 9;
const MURKY = 1000.0;     // metres of water through which nothing shows

@group(1) @binding(4) var scene_color: SceneTexture;
@group(1) @binding(5) var scene_depth: SceneTexture;
@group(1) @binding(6) var lids: texture_2d<f32>;

struct Copy {
    light: u32,
    nearness: f32,
    flags: u32,
}

fn copy_at(texel: vec2i) -> Copy {
    let bits = textureLoad(copied, texel, 0);
    return Copy(bits.x, bitcast<f32>(bits.y & ~ALL_FLAGS), bits.y & ALL_FLAGS);
}

fn packed_light(light: vec3f) -> u32 {
    let exponent = ceil(log2(max(max(light.r, light.g), max(light.b, 2e-5))));
    let parts = min(vec3u(light * exp2(-exponent) * 511 + 0.5), vec3u(511));
    return parts.r | (parts.g << 9) | (parts.b << 18) | (u32(exponent + 16) << 27);
}

fn light_of(copy: Copy) -> vec3f {
    return vec3f((vec3u(copy.light) >> vec3u(0, 9, 18)) & vec3u(511)) * (exp2(f32(copy.light >> 27) - 16) / 511);
}

fn covered_share(copy: Copy) -> f32 {
    return select(0, 1 - f32(copy.flags >> GAPS_BIT) / 8, copy.nearness > 0);
}

// Water climbs the lens a little, and that line is dark.
fn meniscus(copy: Copy) -> f32 {
    return max(1 - 0.17 * f32((copy.flags >> MENISCUS_BIT) & 7), 0.2);
}

// The flags of a lens that is partly in the water. At each row, the pixels beside outvote a speck of a folded crest.
fn waterline(pixel: vec2f) -> u32 {
    let apart = max(camera.size.y / 150, 3);
    let middle = min(max(pixel.x, apart), camera.size.x - apart);
    var votes = 0u;
    for (var i = 0u; i < 3 * MENISCUS_ROWS; i++) {
        let offset = vec2f(f32(i / MENISCUS_ROWS) - 1, f32(i % MENISCUS_ROWS) - MENISCUS_ROWS / 2);
        votes |= u32(seen_from_below(vec2f(middle, pixel.y) + offset * vec2f(apart, max(camera.size.y / 900, 0.5)))) << i;
    }
    const ROWS = (1u << MENISCUS_ROWS) - 1;
    let sides = (vec3u(votes) >> vec3u(0, MENISCUS_ROWS, 2 * MENISCUS_ROWS)) & vec3u(ROWS);
    let below = (sides.x & sides.y) | (sides.z & (sides.x | sides.y));
    let submerged = (below >> (MENISCUS_ROWS / 2)) & 1;
    return submerged * SUBMERGED | (min(countOneBits(below ^ (submerged * ROWS)), 7) << MENISCUS_BIT);
}

struct Lens {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) side: f32,
    @location(1) @interpolate(flat, either) level: f32,  // of the water at the eye
}

@vertex
fn lens(@builtin(vertex_index) index: u32) -> Lens {
    let level = water_height(camera.eye.xz);
    return Lens(corner(index), eye_side_of(level), level);
}

@fragment
fn copy_scene(lens: Lens) -> @location(0) vec2u {
    let pixel = lens.position.xy;
    let texel = vec2i(pixel);
    var flags = select(0, SUBMERGED, lens.side < 0);
    if lens.side == 0 && !stays_dry(pixel, lens.level) {
        flags = waterline(pixel);
    }
    if camera.masked != 0 && nearness_of(pixel, textureLoad(lids, texel, 0).x) > hit_nearness(texel) {
        flags |= LIDDED;
    }

    var light = vec3f(0);
    var nearness = 1e30;
    if (flags & SUBMERGED) == 0 {
        // Water shows at the samples that things do not cover, so the farthest is the one to keep.
        var farthest = 0;
        for (var i = 0; i < SAMPLES; i++) {
            let own = nearness_of(pixel, textureLoad(scene_depth, texel, i).x);
            farthest = select(farthest, i, own < nearness);
            nearness = min(nearness, own);
        }
        if nearness > 0 {
            light = loaded(textureLoad(scene_color, texel, farthest).rgb);
        } else if flags == 0 {
            discard;
        }
    } else {
        // All samples are seen through the water, so those with things in them are averaged.
        var count = 0u;
        var distances = 0.0;
        for (var i = 0; i < SAMPLES; i++) {
            let own = nearness_of(pixel, textureLoad(scene_depth, texel, i).x);
            if own > 0 {
                count++;
                distances += min(1 / own, MURKY);
                light += loaded(textureLoad(scene_color, texel, i).rgb);
            }
        }
        light /= f32(max(count, 1));
        nearness = f32(count) / max(distances, 1e-9);
        flags |= min(8 - 8 * count / SAMPLES, 7) << GAPS_BIT;
    }
    return vec2u(packed_light(light), (bitcast<u32>(nearness) & ~ALL_FLAGS) | flags);
}
