// The texture that a ring lights up as it passes.
#image picture: linear = none

const CELL = 0.42;          // metres across a hexagon or a square
const LINE = 0.035;         // metres
const BETWEEN_LINES = 0.07; // the glow there, as a share of a line's
const FADE = vec2f(0.1, 0.5);  // the shares of their spacing that a pixel spans as lines start and finish fading
const GLARE = 4.0;          // the light at which a line counts for half its share of a pixel
const PICTURE_SIZE = 4.0;   // metres

// A place on a surface, seen along whichever axis it faces most.
fn surface_place(local: vec3f, facing: vec3f) -> vec2f {
    let size = abs(facing);
    return select(select(local.xy, local.zy, size.x > size.z), local.xz, size.y > max(size.x, size.z));
}

// What a pixel covers of a surface, in metres.
struct Footprint {
    place: vec2f,
    spans: vec2f,  // along the place's axes
    blur: f32,     // the side of a square of the same area
}

// The distances to the nearest upright and slanting edges of a honeycomb whose cells are 1 across.
fn hexagon_edges(at: vec2f) -> vec2f {
    const PERIOD = vec2f(1, sqrt(3.0));
    let first = abs(fract(at / PERIOD) - 0.5) * PERIOD;
    let second = PERIOD / 2 - first;
    let nearer = select(second, first, dot(first, first) < dot(second, second));
    return 0.5 - vec2f(nearer.x, dot(nearer, PERIOD / 2));
}

fn square_edges(at: vec2f) -> vec2f {
    return 0.5 - abs(fract(at) - 0.5);
}

// The share of a pixel that two sets of lines cover, given its distances to their middles and its spans across them.
fn line_cover(edges: vec2f, spans: vec2f, width: f32) -> f32 {
    let covers = saturate(min(vec2f(width), (spans + width) / 2 - edges) / spans);
    return max(covers.x, covers.y);
}

// Lines that are too fine for a pixel fade to their mean.
fn faded(cover: f32, width: f32, spacing: f32, blur: f32) -> f32 {
    return mix(cover, 2 * width / spacing, saturate((blur / spacing - FADE.x) / (FADE.y - FADE.x)));
}

// The texture, and in `a` the factor by which its lines brighten it. `brightness` is the light that it will be given.
fn emissive_at(seen: Footprint, brightness: f32) -> vec4f {
    if stones.textured != 0 {
        let texels = vec2f(textureDimensions(picture));
        let per_metre = texels.y / PICTURE_SIZE;
        let uv = seen.place * vec2f(1, -1) * per_metre / texels + 0.5;
        return vec4f(textureSampleLevel(picture, repeat_sampler, uv, log2(seen.blur * per_metre)).rgb, 1);
    }
    if EMISSIVE == EMISSIVE_PLAIN {
        return vec4f(1);
    }
    var edges = square_edges(seen.place / CELL);
    var spans = seen.spans;
    if EMISSIVE == EMISSIVE_HEXAGONS {
        edges = hexagon_edges(seen.place / CELL);
        spans.y = length(spans * vec2f(0.5, sqrt(0.75)));
    }
    let cover = line_cover(CELL * edges, spans, LINE);
    // As with a pixel's rays, weighting each part by its darkness keeps a very bright line from filling the pixel.
    let weights = vec2f(cover, 1 - cover) / (1 + min(brightness / GLARE, 2) * vec2f(1, BETWEEN_LINES));
    let shown = faded(weights.x / (weights.x + weights.y), LINE, CELL, seen.blur);
    return vec4f(vec3f(BETWEEN_LINES), mix(1, 1 / BETWEEN_LINES, shown));
}
