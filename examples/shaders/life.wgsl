// Conway's Game of Life, on a grid whose edges meet. Cells glow as they are born, and leave embers.
// Controls: drag to sow cells
#include <color>
#include <random>

#param pace: i32 = 5 in 1..60          // Steps for each generation, at 60 steps a second
#param density: f32 = 0.3 in 0..1      // The share of cells alive at the start

const CELL = 12;  // pixels

// Red is 1 for a live cell, green is its ember, and blue is its youth.
#texture cells: rgba16float size screen / CELL
#pass live -> cells

fn cell_at(at: vec2i) -> vec4f {
    let size = vec2i(textureDimensions(cells));
    return textureLoad(cells, (at + size) % size, 0);
}

fn survives(at: vec2i) -> bool {
    let alive = cell_at(at).r;
    var neighbours = -alive;
    for (var i = 0; i < 9; i++) {
        neighbours += cell_at(at + vec2i(i % 3, i / 3) - 1).r;
    }
    return neighbours == 3 || (neighbours == 2 && alive == 1);
}

fn live(p: vec2f) -> vec4f {
    let before = cell_at(vec2i(p));
    var alive = before.r == 1;
    if frame.index % u32(params.pace) == 0 {
        alive = survives(vec2i(p));
    }
    let sown = (frame.buttons & 1) != 0 && distance(p, frame.pointer / CELL) < 3;
    if frame.index == 0 || sown {
        let luck = random(vec2u(p) + (frame.index << 12)).x;
        alive = luck < select(params.density, 0.4, sown);
    }
    let now = f32(alive);
    return vec4f(now, max(now, before.g * 0.965), max(now - before.r, before.b * 0.96), 0);
}

fn pixel(p: vec2f) -> vec4f {
    let at = p / CELL;
    let cell = cell_at(vec2i(at));
    let dot = 1 - smoothstep(-1.0, 1.0, (length(fract(at) - 0.5) - mix(0.1, 0.42, cell.g)) * CELL);
    let ember = mix(vec3f(0.01, 0.015, 0.05), vec3f(0.45, 0.04, 0.2), cell.g * cell.g);
    let flame = mix(vec3f(0.1, 0.75, 0.8), vec3f(1, 0.72, 0.3), cell.b);

    var halo = 0.0;
    for (var i = 0; i < 25; i++) {
        let other = floor(at) + vec2f(vec2i(i % 5, i / 5) - 2);
        let gap = distance(at, other + 0.5);
        halo += cell_at(vec2i(other)).g * exp(-0.7 * gap * gap);
    }
    let night = vec3f(0.002, 0.003, 0.012) + vec3f(0.016, 0.005, 0.026) * halo;
    return vec4f(to_srgb(mix(night, mix(ember, flame, cell.r), dot)), 1);
}
