// The texture that a ring lights up as it passes.
#image picture: linear = none

const CELL = 0.42;          // metres across a hexagon or a square
const LINE = 0.035;         // metres
const BETWEEN_LINES = 0.07; // the glow there, as a share of a line's
const PICTURE_SIZE = 4.0;   // metres

// A place on a surface, seen along whichever axis it faces most.
fn surface_place(local: vec3f, facing: vec3f) -> vec2f {
    let size = abs(facing);
    return select(select(local.xy, local.zy, size.x > size.z), local.xz, size.y > max(size.x, size.z));
}

// The distance to the nearest edge of a honeycomb whose cells are 1 across.
fn hexagon_edge(at: vec2f) -> f32 {
    const PERIOD = vec2f(1, sqrt(3.0));
    let first = abs(fract(at / PERIOD) - 0.5) * PERIOD;
    let second = PERIOD / 2 - first;
    let nearer = select(second, first, dot(first, first) < dot(second, second));
    return 0.5 - max(nearer.x, dot(nearer, PERIOD / 2));
}

fn square_edge(at: vec2f) -> f32 {
    let inset = 0.5 - abs(fract(at) - 0.5);
    return min(inset.x, inset.y);
}

// 1 on a line and 0 off it, given the distance to its middle. Too fine for a pixel, it fades to its mean.
fn line_cover(edge: f32, width: f32, spacing: f32, blur: f32) -> f32 {
    return mix(saturate((width / 2 - edge) / blur + 0.5) * min(width / blur, 1), 2 * width / spacing, saturate(2 * blur / spacing));
}

// `blur` is a pixel's width in metres.
fn emissive_at(place: vec2f, blur: f32) -> vec3f {
    if stones.textured != 0 {
        let texels = vec2f(textureDimensions(picture));
        let per_metre = texels.y / PICTURE_SIZE;
        return textureSampleLevel(picture, repeat_sampler, place * vec2f(1, -1) * per_metre / texels + 0.5, log2(blur * per_metre)).rgb;
    }
    if EMISSIVE == EMISSIVE_PLAIN {
        return vec3f(1);
    }
    let edge = CELL * select(square_edge(place / CELL), hexagon_edge(place / CELL), EMISSIVE == EMISSIVE_HEXAGONS);
    return vec3f(mix(BETWEEN_LINES, 1, line_cover(edge, LINE, CELL, blur)));
}
