// What the fields of drops and of hulls share: a square grid that wraps, and the way from its heights to a map.

const TAU = 6.28318530718;
const GRAVITY = 9.81;
const FINEST = 0.42;  // waves to a cell

override SIDE: u32;

@group(0) @binding(6) var<storage, read_write> signals: array<vec2f>;
@group(0) @binding(7) var map: texture_storage_2d_array<rgba16float, write>;

fn cell_index(cell: vec2u, signal: u32) -> u32 {
    return (signal * SIDE + cell.y % SIDE) * SIDE + cell.x % SIDE;
}

fn frequency_of(k: f32, depth: f32) -> f32 {
    return sqrt(GRAVITY * k * tanh(min(k * depth, 10)));
}

// The share that the grid keeps of a wave, of which there are so many to a cell.
fn passed(waves: f32) -> f32 {
    return 1 - smoothstep(0.7 * FINEST, FINEST, waves);
}

// However many waves meet, water stands only so high.
fn height_at(cell: vec2u, signal: u32, highest: f32) -> f32 {
    let height = signals[cell_index(cell, signal)].x;
    let squared = height * height / (highest * highest);
    return height * inverseSqrt(sqrt(1 + squared * squared));
}

// In a cell, by differences of the fourth order.
fn rise_at(cell: vec2u, step: vec2u, signal: u32, highest: f32) -> f32 {
    let near = height_at(cell + step, signal, highest) - height_at(cell - step, signal, highest);
    let far = height_at(cell + 2 * step, signal, highest) - height_at(cell - 2 * step, signal, highest);
    return (8 * near - far) / 12;
}

// The slopes along x and z, and the height, on a grid whose cells are so many metres wide.
fn shape_at(cell: vec2u, signal: u32, metres: f32, highest: f32) -> vec3f {
    let slope = vec2f(rise_at(cell, vec2u(1, 0), signal, highest), rise_at(cell, vec2u(0, 1), signal, highest)) / metres;
    return vec3f(slope * inverseSqrt(1 + dot(slope, slope)), height_at(cell, signal, highest));
}

// The foam that a steep crest spills.
fn spilled(shape: vec3f) -> f32 {
    return 0.6 * smoothstep(0.24, 0.57, length(shape.xy)) * smoothstep(0.0, 0.1, shape.z);
}
