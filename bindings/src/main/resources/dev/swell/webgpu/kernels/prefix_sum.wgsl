// Each workgroup writes the running sums of one span, starting from what all the spans before it come to.

struct Job {
    count: u32,
    span: u32,
    first_start: u32,
    inclusive: u32,
    // One buffer cannot be bound both to read and to write, so then `sums` is read, and `values` is a stand-in.
    in_place: u32,
}

@group(0) @binding(0) var<uniform> job: Job;
@group(0) @binding(1) var<storage> values: array<Number>;
@group(0) @binding(2) var<storage> starts: array<Number>;
@group(0) @binding(3) var<storage, read_write> sums: array<Number>;

// Memory is fastest when neighbouring threads touch neighbouring values, and adding is fastest when each thread has a
// run of its own. A tile passes through here to get from one order to the other.
var<workgroup> staged: array<Number, TILE>;

fn load_tile(tile: u32, end: u32) {
    var items: array<Number, ITEMS>;
    if job.in_place != 0 {
        for (var k = 0u; k < ITEMS; k++) { // unrolled
            items[k] = sums[min(tile + k * THREADS + thread, end - 1)];
        }
    } else {
        for (var k = 0u; k < ITEMS; k++) { // unrolled
            items[k] = values[min(tile + k * THREADS + thread, end - 1)];
        }
    }
    // Copies of the last value fill the last tile. They reach only sums that are never stored.
    for (var k = 0u; k < ITEMS; k++) { // unrolled
        staged[k * THREADS + thread] = items[k];
    }
}

@compute @workgroup_size(THREADS)
fn prefix_sum(group: Group, place: Place) {
    let teams = join_team(group, place);
    let start = group.id.x * job.span;
    let end = min(start + job.span, job.count);
    var carried = starts[job.first_start + group.id.x];
    for (var tile = start; tile < end; tile += TILE) {
        load_tile(tile, end);
        workgroupBarrier();
        var run: array<Number, ITEMS + 1>;
        run[0] = Number();
        for (var k = 0u; k < ITEMS; k++) { // unrolled
            run[k + 1] = run[k] + staged[thread * ITEMS + k];
        }
        let prefix = workgroup_prefix(run[ITEMS], teams);
        for (var k = 0u; k < ITEMS; k++) { // unrolled
            staged[thread * ITEMS + k] = carried + (prefix.before + select(run[k], run[k + 1], job.inclusive != 0));
        }
        carried += prefix.total;
        workgroupBarrier();
        for (var k = 0u; k < ITEMS; k++) { // unrolled
            let index = tile + k * THREADS + thread;
            let sum = staged[k * THREADS + thread];
            if index < end {
                sums[index] = sum;
            }
        }
    }
}
