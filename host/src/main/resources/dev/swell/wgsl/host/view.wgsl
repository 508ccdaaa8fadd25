// Shows a texture's numbers as colours, and sums them up. The host appends <color> and a vertex shader.
diagnostic(off, swell.debug);

// Layers side by side, in rows.
@group(0) @binding(0) var sheet: texture_2d<f32>;
@group(0) @binding(1) var<uniform> layers: vec4i;  // the width and height of one, their count, and how many are in a row
@group(0) @binding(2) var<uniform> channel: i32;   // the one that is shown as grey, or -1 for colours

struct Summary {
    least: atomic<u32>,  // both as `ordered` gives them
    greatest: atomic<u32>,
    nans: atomic<u32>,
    infinities: atomic<u32>,
    first_nan: atomic<u32>,  // its place in the sheet, row by row
}
@group(0) @binding(3) var<storage, read_write> summary: Summary;

@group(0) @binding(4) var<uniform> area: vec4f;   // the corner and the size in pixels; a negative height turns it over
@group(0) @binding(5) var<uniform> range: vec2f;  // the value that is black, and 1 over the span from there to white
@group(0) @binding(6) var<uniform> marks: vec4i;  // the texel that is pointed at, and the one that gets a ring; or -1

override LINEAR_TARGET: bool;

const ROWS_PER_THREAD = 32;
const INFINITY_BITS = 0x7f800000u;
const NAN_COLOR = vec3f(1, 0, 1);
const INFINITY_COLOR = vec3f(0, 1, 1);
const GROUND_COLOR = vec3f(0.07, 0.09, 0.11);
const RING_RADIUS = 14.0;  // pixels
const LEAST_BOX = 4.0;     // pixels from a pointed texel's middle to the box around it

fn is_in_a_layer(texel: vec2i) -> bool {
    let cell = texel / layers.xy;
    return all(texel >= vec2i(0)) && cell.x < layers.w && cell.y * layers.w + cell.x < layers.z;
}

fn shown(texel: vec2i) -> vec4f {
    let value = textureLoad(sheet, texel, 0);
    return select(vec4f(value[max(channel, 0)]), value, channel < 0);
}

// A compiler may take it that no float is a NaN, so only the bits can tell.
fn magnitude_bits(value: vec4f) -> u32 {
    let bits = bitcast<vec4u>(value) & vec4u(0x7fffffff);
    return max(max(bits.x, bits.y), max(bits.z, bits.w));
}

// Integers that are in the same order as the floats.
fn ordered(value: vec3f) -> vec3u {
    let bits = bitcast<vec3u>(value);
    return select(bits | vec3u(0x80000000), ~bits, bits >= vec3u(0x80000000));
}

@compute @workgroup_size(64)
fn summarise(@builtin(global_invocation_id) id: vec3u) {
    var least = vec3u(0xffffffff);
    var greatest = vec3u(0);
    for (var row = 0; row < ROWS_PER_THREAD; row++) {
        let texel = vec2i(id.xy) * vec2i(1, ROWS_PER_THREAD) + vec2i(0, row);
        if !is_in_a_layer(texel) {
            break;
        }
        let value = shown(texel);
        let bits = magnitude_bits(value);
        if bits > INFINITY_BITS {
            atomicAdd(&summary.nans, 1);
            atomicMin(&summary.first_nan, u32(texel.y * layers.x * layers.w + texel.x));
        } else if bits == INFINITY_BITS {
            atomicAdd(&summary.infinities, 1);
        } else {
            least = min(least, ordered(value.rgb));
            greatest = max(greatest, ordered(value.rgb));
        }
    }
    atomicMin(&summary.least, min(least.x, min(least.y, least.z)));
    atomicMax(&summary.greatest, max(greatest.x, max(greatest.y, greatest.z)));
}

fn color_of(texel: vec2i) -> vec3f {
    if !is_in_a_layer(texel) {
        return GROUND_COLOR;
    }
    let value = shown(texel);
    let bits = magnitude_bits(value);
    if bits >= INFINITY_BITS {
        return select(NAN_COLOR, INFINITY_COLOR, bits == INFINITY_BITS);
    }
    return saturate((value.rgb - range.x) * range.y);
}

// Draws a line with a dark edge, which shows on any colour, where `gap` is 0.
fn outline(below: vec3f, gap: f32, color: vec3f) -> vec3f {
    return mix(below * saturate(abs(gap) - 1.2), color, saturate(1.3 - abs(gap)));
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let texel_size = area.zw / vec2f(textureDimensions(sheet));
    let at = (position.xy - area.xy) / texel_size;
    var color = color_of(vec2i(floor(at)));
    if marks.z >= 0 {
        let gap = length((at - vec2f(marks.zw) - 0.5) * texel_size) - max(RING_RADIUS, length(texel_size));
        color = outline(color, gap, NAN_COLOR);
    }
    if marks.x >= 0 {
        let gap = abs((at - vec2f(marks.xy) - 0.5) * texel_size) - max(vec2f(LEAST_BOX), abs(texel_size) / 2 + 2);
        color = outline(color, max(gap.x, gap.y), vec3f(1));
    }
    return vec4f(select(color, to_linear(color), LINEAR_TARGET), 1);
}
