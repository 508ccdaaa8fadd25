// One round of a radix sort, on the byte of each key at `job.shift`. `count_digits` counts each span's digits, a prefix
// sum turns the counts into where each span's keys of each digit go, and `scatter` moves them there, in order.

struct Job {
    count: u32,
    span: u32,
    spans: u32,
    shift: u32,
    with_values: u32,
}

@group(0) @binding(0) var<uniform> job: Job;
@group(0) @binding(1) var<storage> keys: array<u32>;
// Digit by digit, and within a digit span by span.
@group(0) @binding(2) var<storage, read_write> places: array<u32>;
@group(0) @binding(3) var<storage, read_write> sorted_keys: array<u32>;
@group(0) @binding(4) var<storage> values: array<u32>;
@group(0) @binding(5) var<storage, read_write> sorted_values: array<u32>;

// Where a step goes digit by digit, each thread takes one.
const DIGITS = THREADS;
const LAST_KEY = ~FLIP_ALWAYS;
const INFINITY_BITS = 0x7f800000u;

// Flipping bits makes signed numbers and floats order as unsigned numbers do. All NaNs are equal, and last.
fn digit_of(key: u32) -> u32 {
    let ordered = key ^ FLIP_ALWAYS ^ (u32(i32(key) >> 31) & FLIP_IF_NEGATIVE);
    let is_nan = (key & FLIP_IF_NEGATIVE) > INFINITY_BITS;
    return (select(ordered, ~0u, is_nan) >> job.shift) & (DIGITS - 1);
}

var<workgroup> histogram: array<atomic<u32>, DIGITS>;

@compute @workgroup_size(THREADS)
fn count_digits(group: Group, place: Place) {
    join_team(group, place);
    atomicStore(&histogram[thread], 0u);
    workgroupBarrier();
    let start = group.id.x * job.span;
    let end = min(start + job.span, job.count);
    for (var tile = start; tile < end; tile += TILE) {
        var items: array<u32, ITEMS>;
        for (var k = 0u; k < ITEMS; k++) { // unrolled
            items[k] = keys[min(tile + k * THREADS + thread, end - 1)];
        }
        for (var k = 0u; k < ITEMS; k++) { // unrolled
            if tile + k * THREADS + thread < end {
                atomicAdd(&histogram[digit_of(items[k])], 1u);
            }
        }
    }
    workgroupBarrier();
    places[thread * job.spans + group.id.x] = atomicLoad(&histogram[thread]);
}

// To rank a tile's keys, the threads form rows of LANES. A row takes a run of the tile, LANES keys at a time.
const LANES = 16u;

// All the workgroup memory that WebGPU promises. It holds first a word for each row and digit, and then the tile in
// sorted order, followed by a word for each digit.
var<workgroup> cells: array<atomic<u32>, ROWS * DIGITS>;

fn cell(index: u32) -> u32 {
    return atomicLoad(&cells[index]);
}

fn set_cell(index: u32, value: u32) {
    atomicStore(&cells[index], value);
}

fn row_cell(key: u32) -> u32 {
    return thread / LANES * DIGITS + digit_of(key);
}

// Where in the tile this thread's key number `k` comes from.
fn origin(k: u32) -> u32 {
    return (thread / LANES * ITEMS + k) * LANES + thread % LANES;
}

// Returns how many earlier keys of the row have this one's digit. The high half of the digit's word counts the row's
// keys so far, and the low half has a bit for each lane that holds the digit now.
fn rank_in_row(key: u32) -> u32 {
    let lane = thread % LANES;
    atomicAdd(&cells[row_cell(key)], (1u << LANES) + (1u << lane));
    workgroupBarrier();
    let word = cell(row_cell(key));
    workgroupBarrier();
    atomicSub(&cells[row_cell(key)], 1u << lane);
    return (word >> LANES) - countOneBits((word & 0xffff) >> lane);
}

// Turns the rows' counts of this thread's digit into places in the sorted tile. Returns where it starts and ends there.
fn place_digit(teams: u32) -> vec2u {
    var counts: array<u32, ROWS>;
    var total = 0u;
    for (var row = 0u; row < ROWS; row++) { // unrolled
        counts[row] = cell(row * DIGITS + thread) >> LANES;
        total += counts[row];
    }
    let start = workgroup_prefix(total, teams).before;
    workgroupBarrier();
    var next = start;
    for (var row = 0u; row < ROWS; row++) { // unrolled
        set_cell(row * DIGITS + thread, next);
        next += counts[row];
    }
    return vec2u(start, next);
}

// A tile is first sorted in workgroup memory, so that keys of one digit are written out side by side.
@compute @workgroup_size(THREADS)
fn scatter(group: Group, place: Place) {
    let teams = join_team(group, place);
    let start = group.id.x * job.span;
    let end = min(start + job.span, job.count);
    var next_of_digit = places[thread * job.spans + group.id.x];
    for (var tile = start; tile < end; tile += TILE) {
        var items: array<u32, ITEMS>;
        var ranks: array<u32, ITEMS>;
        for (var k = 0u; k < ITEMS; k++) { // unrolled
            let index = tile + origin(k);
            items[k] = select(LAST_KEY, keys[min(index, end - 1)], index < end);
        }
        for (var row = 0u; row < ROWS; row++) { // unrolled
            set_cell(row * DIGITS + thread, 0);
        }
        workgroupBarrier();
        for (var k = 0u; k < ITEMS; k++) { // unrolled
            ranks[k] = rank_in_row(items[k]);
        }
        workgroupBarrier();
        let digit_range = place_digit(teams);
        workgroupBarrier();
        for (var k = 0u; k < ITEMS; k++) { // unrolled
            ranks[k] += cell(row_cell(items[k]));
        }
        workgroupBarrier();
        for (var k = 0u; k < ITEMS; k++) { // unrolled
            set_cell(ranks[k], items[k]);
        }
        set_cell(TILE + thread, next_of_digit - digit_range.x);
        next_of_digit += digit_range.y - digit_range.x;
        workgroupBarrier();

        var destinations: array<u32, ITEMS>;
        for (var k = 0u; k < ITEMS; k++) { // unrolled
            let rank = k * THREADS + thread;
            let key = cell(rank);
            destinations[k] = cell(TILE + digit_of(key)) + rank;
            if tile + rank < end {
                sorted_keys[destinations[k]] = key;
            }
        }
        if job.with_values != 0 {
            for (var k = 0u; k < ITEMS; k++) { // unrolled
                items[k] = values[min(tile + origin(k), end - 1)];
            }
            workgroupBarrier();
            for (var k = 0u; k < ITEMS; k++) { // unrolled
                set_cell(ranks[k], items[k]);
            }
            workgroupBarrier();
            for (var k = 0u; k < ITEMS; k++) { // unrolled
                let rank = k * THREADS + thread;
                let value = cell(rank);
                if tile + rank < end {
                    sorted_values[destinations[k]] = value;
                }
            }
        }
        workgroupBarrier();
    }
}
