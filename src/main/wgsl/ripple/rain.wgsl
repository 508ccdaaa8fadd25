// Raindrops. Their rings are much finer than a ripple's and die close by, so a pixel visits only those in its tile.
#include "ring.wgsl"

const RAIN_TILES = 16u;  // along each side of the picture

// A ring train's width and its wavelength both grow as it spreads. In picture heights.
const FIRST_WIDTH = 0.009;
const WIDENING = 0.24;
const FIRST_WAVELENGTH = 0.012;
const LENGTHENING = 0.075;

const RAIN_PUSH = 0.4;  // against a ripple's, since these waves are so much steeper
const TOWARD_SKYLIGHT = vec2f(-0.6, -0.8);

#data raindrop_count: u32
#data raindrops: array<vec4f>  // as ring_of gives them, tile by tile
#data rain_starts: array<u32>  // each tile's first drop, and one more for the end of the last

fn raindrop_wave(drop: vec4f, at: vec2f) -> vec3f {
    let ahead = ring_range(drop, at) - drop.z;
    let across = ahead / (FIRST_WIDTH + WIDENING * drop.z);
    let window = max(1 - across * across, 0);
    // On water, short waves outrun the train that they belong to, so they crowd toward its front.
    let turns = ahead * (1 + 0.25 * across) / (FIRST_WAVELENGTH + LENGTHENING * drop.z) + 9 * drop.z;
    let size = drop.w * window * window;
    let outward = (at - drop.xy) * inverseSqrt(squared_length(at - drop.xy));
    let slope = size * sin(radians(360) * turns);
    let height = size * cos(radians(360) * turns);
    // The side of a wave that faces the light glints most.
    return vec3f(RAIN_PUSH * slope * outward, 0.55 * height + 0.6 * slope * dot(outward, TOWARD_SKYLIGHT));
}

fn rain_field(p: vec2f) -> vec3f {
    let tile = min(vec2u(p / frame.size * f32(RAIN_TILES)), vec2u(RAIN_TILES - 1));
    let index = tile.y * RAIN_TILES + tile.x;
    var field = vec3f(0);
    for (var i = rain_starts[index]; i < rain_starts[index + 1]; i++) {
        field += raindrop_wave(raindrops[i], p / frame.size.y);
    }
    return field;
}
