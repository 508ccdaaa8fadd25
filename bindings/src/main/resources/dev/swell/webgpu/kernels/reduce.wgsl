// Each workgroup combines one span of `values` into one of `totals`.

struct Job {
    count: u32,
    span: u32,
    first_total: u32,
    // The bits of the value that changes no total. It may be infinite, which a WGSL constant cannot be.
    identity: u32,
}

@group(0) @binding(0) var<uniform> job: Job;
@group(0) @binding(1) var<storage> values: array<Number>;
@group(0) @binding(2) var<storage, read_write> totals: array<Number>;

@compute @workgroup_size(THREADS)
fn reduce(group: Group, place: Place) {
    let teams = join_team(group, place);
    let identity = bitcast<Number>(job.identity);
    let start = group.id.x * job.span;
    let end = min(start + job.span, job.count);
    var total = identity;
    for (var tile = start; tile < end; tile += TILE) {
        var part = identity;
        for (var k = 0u; k < ITEMS; k++) { // unrolled
            // With no branch around them, all of a tile's loads are in flight at once.
            let index = tile + k * THREADS + thread;
            part = combine(part, select(identity, values[min(index, end - 1)], index < end));
        }
        total = combine(total, part);
    }
    total = workgroup_total(total, teams);
    if thread == 0 {
        totals[job.first_total + group.id.x] = total;
    }
}
