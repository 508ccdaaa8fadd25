// Stockham's FFT of lines of LENGTH points, which lie STRIDE apart. A thread holds POINTS of a line in registers and
// transforms them there; between such stages the threads of a line trade points through workgroup memory.
//
// An axis too long for one workgroup takes two passes, which are two stages of the same algorithm. AXIS_STRIDE is the
// distance between neighbours on the axis, and EARLIER the LENGTH of the pass before, or 1. Where compiling is slow, the
// rows and the columns of a square share one kernel, whose STRIDE is 0 and whose job has the stride.

struct Job {
    lines: u32,
    // 1, or -1 for the inverse, which is the forward transform between two conjugations.
    direction: f32,
    stride: u32,
}

@group(0) @binding(0) var<uniform> job: Job;
@group(0) @binding(1) var<storage, read_write> signals: array<vec2f>;
@group(0) @binding(2) var<storage> source: array<vec2f>;

const TAU = 6.283185307179586;
const THREADS_IN_LINE = LENGTH / POINTS;
const LINES = THREADS / THREADS_IN_LINE;

const COS_1 = cos(TAU / 16);
const COS_2 = cos(TAU / 8);
const COS_3 = sin(TAU / 16);
const SIXTEENTH_ROOTS = array(
    vec2f(1, 0), vec2f(COS_1, -COS_3), vec2f(COS_2, -COS_2), vec2f(COS_3, -COS_1),
    vec2f(0, -1), vec2f(-COS_3, -COS_1), vec2f(-COS_2, -COS_2), vec2f(-COS_1, -COS_3),
);

var<workgroup> traded: array<vec2f, THREADS * POINTS>;
var<private> points: array<vec2f, POINTS>;

fn stride() -> u32 {
    return select(STRIDE, job.stride, STRIDE == 0);
}

fn times(a: vec2f, b: vec2f) -> vec2f {
    return vec2f(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

// exp(-2 pi i k / n), by Taylor's series within an eighth of a turn. WGSL's sin and cos may be wrong by 2^-11.
fn root(k: u32, n: u32) -> vec2f {
    let quarters = (8 * k + n) / (2 * n);
    let x = f32(i32(4 * k) - i32(quarters * n)) * (TAU / 4 / f32(n));
    let xx = x * x;
    let sine = x + x * xx * (-1.0 / 6 + xx * (1.0 / 120 + xx * (-1.0 / 5040 + xx * (1.0 / 362880))));
    let cosine = 1 + xx * (-1.0 / 2 + xx * (1.0 / 24 + xx * (-1.0 / 720 + xx * (1.0 / 40320))));
    let turned = select(vec2f(cosine, -sine), vec2f(-sine, -cosine), (quarters & 1) != 0);
    return select(turned, -turned, (quarters & 2) != 0);
}

// root(k * power, n), in two factors that the powers from 1 to 15 share, so that six roots serve them all.
fn root_to_power(k: u32, power: u32, n: u32) -> vec2f {
    if (power < 4) | (power % 4 == 0) {
        return root(k * power, n);
    }
    return times(root(k * (power % 4), n), root(k * (power / 4 * 4), n));
}

// Transforms `apart` interleaved sets of this thread's points. Each comes out in bit-reversed order.
fn transform_points(apart: u32) {
    for (var level = 0u; level < LEVELS; level++) { // unrolled
        const reach = POINTS >> (level + 1);
        if reach >= apart {
            for (var pair = 0u; pair < PAIRS; pair++) { // unrolled
                const low = pair / reach * 2 * reach + pair % reach;
                let difference = points[low] - points[low + reach];
                points[low] += points[low + reach];
                points[low + reach] = times(difference, SIXTEENTH_ROOTS[pair % reach / apart * apart * 8 / reach]);
            }
        }
    }
}

// Where in the line point `k` goes, after a stage of this radix that follows transforms of length `done`.
fn destination(seat: u32, k: u32, done: u32, radix: u32) -> u32 {
    let apart = POINTS / radix;
    let butterfly = seat + k % apart * THREADS_IN_LINE;
    let frequency = reverseBits(k / apart) >> (32 - firstTrailingBit(radix));
    return (butterfly / done * radix + frequency) * done + butterfly % done;
}

// Threads write POINTS apart and read side by side. Folding one part of the index into the other spreads both over the
// banks of workgroup memory.
fn slot(line: u32, position: u32) -> u32 {
    if STRIDE == 1 {
        let index = line * LENGTH + position;
        return index ^ (index / POINTS % POINTS);
    }
    return (position ^ (position / POINTS % POINTS)) * LINES + line;
}

@compute @workgroup_size(THREADS)
fn fft(
    @builtin(workgroup_id) workgroup: vec3u,
    @builtin(num_workgroups) workgroups: vec3u,
    @builtin(local_invocation_index) thread: u32,
) {
    // Neighbouring threads take neighbouring points of memory: along a row, or across several columns.
    let local_line = select(thread % LINES, thread / THREADS_IN_LINE, STRIDE == 1);
    let seat = select(thread / LINES, thread % THREADS_IN_LINE, STRIDE == 1);
    let wanted = (workgroup.y * workgroups.x + workgroup.x) * LINES + local_line;
    let line = min(wanted, job.lines - 1);
    let axis_stride = select(AXIS_STRIDE, job.stride, STRIDE == 0);
    let block = line / stride() * stride() * LENGTH;
    let along_axis = line % stride() / axis_stride;
    let conjugate = vec2f(1, job.direction);

    for (var k = 0u; k < POINTS; k++) { // unrolled
        let position = seat + k * THREADS_IN_LINE;
        points[k] = load(block + line % stride() + position * stride()) * conjugate;
        if EARLIER > 1 {
            points[k] = times(points[k], root(along_axis * position, EARLIER * LENGTH));
        }
    }
    for (var stage = 0u; stage < STAGES; stage++) { // unrolled
        const done = 1u << (stage * LEVELS);
        const radix = min(POINTS, LENGTH / done);
        const apart = POINTS / radix;
        for (var k = 0u; k < POINTS; k++) { // unrolled
            if (done > 1) & (k >= apart) {
                let butterfly = seat + k % apart * THREADS_IN_LINE;
                points[k] = times(points[k], root_to_power(butterfly % done, k / apart, done * radix));
            }
        }
        transform_points(apart);
        if stage + 1 < STAGES {
            if stage > 0 {
                workgroupBarrier();
            }
            for (var k = 0u; k < POINTS; k++) { // unrolled
                traded[slot(local_line, destination(seat, k, done, radix))] = points[k];
            }
            workgroupBarrier();
            for (var k = 0u; k < POINTS; k++) { // unrolled
                points[k] = traded[slot(local_line, seat + k * THREADS_IN_LINE)];
            }
        } else if wanted < job.lines {
            let first = (along_axis / EARLIER * EARLIER * LENGTH + along_axis % EARLIER) * axis_stride;
            for (var k = 0u; k < POINTS; k++) { // unrolled
                let offset = destination(seat, k, done, radix) * EARLIER * axis_stride;
                signals[block + first + line % axis_stride + offset] = points[k] * conjugate;
            }
        }
    }
}
