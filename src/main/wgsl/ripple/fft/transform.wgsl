// Fast Fourier transforms of the lines in a block of workgroup memory, in place.
//
// A line has `length` complex points, `stride` apart. Both are powers of two: a stride of 1 lays the lines end to
// end, and one of BLOCK / length interleaves them. The forward transform leaves the frequencies in bit-reversed
// order and the inverse takes them so, which spares a convolution all reordering.

const BLOCK = 2048u;  // 16 KiB, which every adapter has
const BLOCK_THREADS = 256u;

var<workgroup> block: array<vec2f, BLOCK>;

fn complex_product(a: vec2f, b: vec2f) -> vec2f {
    return vec2f(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

fn times_i(a: vec2f) -> vec2f {
    return vec2f(-a.y, a.x);
}

fn phasor(angle: f32) -> vec2f {
    return vec2f(cos(angle), sin(angle));
}

// The frequency at a place in a transformed line, in turns for each point: from -1/2 up to 1/2.
fn frequency_at(place: vec2u) -> vec2f {
    return vec2f(bitcast<vec2i>(reverseBits(place))) * 0x1p-32f;
}

fn forward_fft(thread: u32, length: u32, stride: u32) {
    for (var quarter = length * stride / 4; quarter >= stride; quarter /= 4) {
        workgroupBarrier();
        split_four(thread, quarter, stride);
        split_four(thread + BLOCK_THREADS, quarter, stride);
    }
    pair_up(thread, length, stride);
    workgroupBarrier();
}

// It leaves out the division by the length.
fn inverse_fft(thread: u32, length: u32, stride: u32) {
    pair_up(thread, length, stride);
    for (var quarter = stride << (firstTrailingBit(length) % 2); quarter < length * stride; quarter *= 4) {
        workgroupBarrier();
        join_four(thread, quarter, stride);
        join_four(thread + BLOCK_THREADS, quarter, stride);
    }
    workgroupBarrier();
}

// The first of a butterfly's four points, and its twiddle factor.
struct Butterfly {
    first: u32,
    turn: vec2f,
}

fn butterfly(number: u32, quarter: u32, stride: u32) -> Butterfly {
    let within = number & (quarter - 1);
    return Butterfly(4 * number - 3 * within, phasor(radians(90) * f32(within & ~(stride - 1)) / f32(quarter)));
}

fn split_four(number: u32, quarter: u32, stride: u32) {
    let fly = butterfly(number, quarter, stride);
    let at = fly.first + quarter * vec4u(0, 1, 2, 3);
    let points = mat4x2f(block[at.x], block[at.y], block[at.z], block[at.w]);
    let sums = mat2x2f(points[0] + points[2], points[1] + points[3]);
    let gaps = mat2x2f(points[0] - points[2], times_i(points[3] - points[1]));
    let once = fly.turn * vec2f(1, -1);
    let twice = complex_product(once, once);
    block[at.x] = sums[0] + sums[1];
    block[at.y] = complex_product(sums[0] - sums[1], twice);
    block[at.z] = complex_product(gaps[0] + gaps[1], once);
    block[at.w] = complex_product(gaps[0] - gaps[1], complex_product(once, twice));
}

fn join_four(number: u32, quarter: u32, stride: u32) {
    let fly = butterfly(number, quarter, stride);
    let at = fly.first + quarter * vec4u(0, 1, 2, 3);
    let twice = complex_product(fly.turn, fly.turn);
    let points = mat4x2f(
        block[at.x],
        complex_product(block[at.y], twice),
        complex_product(block[at.z], fly.turn),
        complex_product(block[at.w], complex_product(fly.turn, twice)),
    );
    let sums = mat2x2f(points[0] + points[1], points[0] - points[1]);
    let gaps = mat2x2f(points[2] + points[3], times_i(points[2] - points[3]));
    block[at.x] = sums[0] + gaps[0];
    block[at.y] = sums[1] + gaps[1];
    block[at.z] = sums[0] - gaps[0];
    block[at.w] = sums[1] - gaps[1];
}

// The step of two points that is left over when the length is no power of four.
fn pair_up(thread: u32, length: u32, stride: u32) {
    workgroupBarrier();
    if firstTrailingBit(length) % 2 == 1 {
        for (var number = thread; number < BLOCK / 2; number += BLOCK_THREADS) {
            let at = 2 * number - (number & (stride - 1));
            let pair = mat2x2f(block[at], block[at + stride]);
            block[at] = pair[0] + pair[1];
            block[at + stride] = pair[0] - pair[1];
        }
    }
}
