// The sum of very many ripples, at a cost of ripples + pixels. docs/effect-methods.md explains it.
//
// Each layer of sources is convolved with its shape, by multiplying their Fourier transforms. The products are
// added up before they are transformed back, so only three transforms go that way: x, y and height.
#include "layers.wgsl"
#include "spectra.wgsl"
#include "spread.wgsl"
#include "transform.wgsl"

const POINTS_PER_THREAD = BLOCK / BLOCK_THREADS;
const FADED_TURNS = 0.12;
const ROW_UNITS = 0x1p15f;  // the total strength in `rows`, near the most that a half float holds

#scratch rows: array<u32>       // two half floats, by level, layer, row and frequency
#scratch columns: array<vec2f>  // by level, batch, part of the field, row and frequency
#scratch results: array<f32>    // by level, part of the field, row and column
#texture fft_field: rgba16float size 1, 1

// The driver sizes the buffers, the texture and each of these passes.
#compute tabulate_spectra over 1
#compute clear_sums over 1
#compute weigh_rings over 1
#compute spread_rings over 1
#compute transform_rows over 1
#compute convolve_columns over 1
#compute restore_rows over 1
#pass join_levels -> fft_field

// The place along its line, and the line, of a point in lines that lie end to end.
fn along(point: u32, length: u32) -> vec2u {
    return vec2u(point & (length - 1), point >> firstTrailingBit(length));
}

@compute @workgroup_size(BLOCK_THREADS) @diagnostic(off, swell.zero_workgroup)
fn transform_rows(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) group: vec3u) {
    let own = level_of(group.x, 1);
    let level = fft.levels[own.x];
    let lines = level.layers * level.nodes.y;
    for (var i = thread; i < BLOCK; i += BLOCK_THREADS) {
        let at = along(own.y * BLOCK + i, level.period.x);
        var source = vec2i(0);
        if at.x < level.nodes.x && at.y < lines {
            let place = level.first_source + 2 * (at.y * level.nodes.x + at.x);
            source = vec2i(atomicLoad(&sources[place]), atomicLoad(&sources[place + 1]));
        }
        block[i] = vec2f(source) * (ROW_UNITS / LAYER_UNITS);
    }
    forward_fft(thread, level.period.x, 1);
    for (var i = thread; i < BLOCK; i += BLOCK_THREADS) {
        if own.y * BLOCK + i < lines * level.period.x {
            rows[level.first_row + own.y * BLOCK + i] = pack2x16float(block[i]);
        }
    }
}

// Undoes the blur of spreading a ring, and of each interpolation between here and the pixel. It fades out the
// frequencies near half a turn a cell, which the grid cannot tell from others.
fn sharpening(level: u32, turns: vec2f) -> f32 {
    let angle = radians(180) * max(abs(turns), vec2f(1e-3));
    let fine_angle = angle * fft.levels[NEAR].cell / fft.levels[level].cell;
    let spline_gain = angle.x * angle.y / (sin(angle.x) * sin(angle.y));
    let linear_gain = fine_angle.x * fine_angle.y / (sin(fine_angle.x) * sin(fine_angle.y));
    let fade = smoothstep(0, FADED_TURNS, 0.5 - length(turns));
    return fade * linear_gain * linear_gain * pow(spline_gain, select(4.0, 8.0, level == FAR));
}

// A workgroup takes a block of columns through a batch of layers.
@compute @workgroup_size(BLOCK_THREADS) @diagnostic(off, swell.zero_workgroup)
fn convolve_columns(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) group: vec3u) {
    let own = level_of(group.x, 2);
    let level = fft.levels[own.x];
    let width = BLOCK / level.period.y;
    let start = along(own.y * width, level.period.x);
    let batch = start.y;

    var sums: array<vec4f, POINTS_PER_THREAD>;
    for (var layer = batch; layer < level.layers; layer += level.batches) {
        for (var i = thread; i < BLOCK; i += BLOCK_THREADS) {
            let at = along(i, width);
            var packed = 0u;
            if at.y < level.nodes.y {
                packed = rows[level.first_row + (layer * level.nodes.y + at.y) * level.period.x + start.x + at.x];
            }
            block[i] = unpack2x16float(packed);
        }
        forward_fft(thread, level.period.y, width);
        for (var turn = 0u; turn < POINTS_PER_THREAD; turn++) {
            let i = turn * BLOCK_THREADS + thread;
            let turns = length(frequency_at(along(i, width) + vec2u(start.x, 0)));
            if turns < 0.5 {
                let shape = spectra_at(level, layer, turns);
                sums[turn] += vec4f(complex_product(block[i], shape.xy), complex_product(block[i], shape.zw));
            }
        }
    }

    for (var part = 0u; part < 3; part++) {
        for (var turn = 0u; turn < POINTS_PER_THREAD; turn++) {
            let i = turn * BLOCK_THREADS + thread;
            let turns = frequency_at(along(i, width) + vec2u(start.x, 0));
            let toward = select(turns.x, turns.y, part == 1) * inverseSqrt(squared_length(turns));
            block[i] = select(-toward * times_i(sums[turn].zw), sums[turn].xy, part == 2) * sharpening(own.x, turns);
        }
        inverse_fft(thread, level.period.y, width);
        for (var i = thread; i < width * level.nodes.y; i += BLOCK_THREADS) {
            let at = along(i, width);
            columns[level.first_column + ((3 * batch + part) * level.nodes.y + at.y) * level.period.x + start.x + at.x] = block[i];
        }
    }
}

@compute @workgroup_size(BLOCK_THREADS) @diagnostic(off, swell.zero_workgroup)
fn restore_rows(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) group: vec3u) {
    let own = level_of(group.x, 3);
    let level = fft.levels[own.x];
    let batch_size = 3 * level.nodes.y * level.period.x;
    for (var i = thread; i < BLOCK; i += BLOCK_THREADS) {
        var sum = vec2f(0);
        for (var batch = 0u; batch < level.batches; batch++) {
            sum += columns[level.first_column + batch * batch_size + min(own.y * BLOCK + i, batch_size - 1)];
        }
        block[i] = sum;
    }
    inverse_fft(thread, level.period.x, 1);
    let sides = vec2f(level.period) * level.cell;
    let scale = total_strength() / (ROW_UNITS * sides.x * sides.y);
    for (var i = thread; i < BLOCK; i += BLOCK_THREADS) {
        let at = along(own.y * BLOCK + i, level.period.x);
        if at.x < level.nodes.x && at.y < 3 * level.nodes.y {
            results[level.first_result + at.y * level.nodes.x + at.x] = block[i].y * scale;
        }
    }
}

fn result_at(level: Level, node: vec2u) -> vec3f {
    let i = level.first_result + node.y * level.nodes.x + node.x + level.nodes.x * level.nodes.y * vec3u(0, 1, 2);
    return vec3f(results[i.x], results[i.y], results[i.z]);
}

fn far_row(first: vec2u, weights: vec4f) -> vec3f {
    let far = fft.levels[FAR];
    return mat4x3f(
        result_at(far, first), result_at(far, first + vec2u(1, 0)),
        result_at(far, first + vec2u(2, 0)), result_at(far, first + vec2u(3, 0)),
    ) * weights;
}

// The near level's field, and a spline through the far one's.
fn join_levels(p: vec2f) -> vec4f {
    let far = fft.levels[FAR];
    let place = max(p - 1.5, vec2f(0)) * (fft.levels[NEAR].cell / far.cell);
    let first = min(vec2u(place), far.nodes - 4);
    let across = spline(place.x - f32(first.x));
    let field = mat4x3f(
        far_row(first, across), far_row(first + vec2u(0, 1), across),
        far_row(first + vec2u(0, 2), across), far_row(first + vec2u(0, 3), across),
    ) * spline(place.y - f32(first.y));
    // The most that a half float holds.
    return vec4f(clamp(field + result_at(fft.levels[NEAR], vec2u(p)), vec3f(-65000), vec3f(65000)), 0);
}

fn convolved_field(p: vec2f) -> vec3f {
    let near = fft.levels[NEAR];
    let uv = (p / (frame.size.y * near.cell) + 1.5) / vec2f(near.nodes);
    return textureSampleLevel(fft_field, clamp_sampler, uv, 0).xyz + vec3f(core_push(p), 0);
}
