// A counting sort of the young rings by where their centres are. Each is in exactly one bin, and a bin has no
// size limit, so no cluster can overflow. The rings in a run of bins along a row are one run of `binned`.

// In coarse cells. Tall bins make a search few runs; narrow ones keep the runs short.
const BIN_SIZE = vec2f(1, 3);
const SORTERS = 256u;
const MAX_STRETCH = 6u;  // bins for each sorter, in the widest grid

#scratch rings: array<vec4f>          // all of them, in the order of their births
#scratch binned: array<vec4f>
#scratch bin_starts: array<u32>       // each row has one more, for the end of its last bin
#scratch sum_unit: f32                // what 1 is worth in a sum of whole numbers

var<workgroup> tallies: array<atomic<u32>, SORTERS * MAX_STRETCH>;  // each bin's count, then its next free place
var<workgroup> totals: array<u32, SORTERS>;
var<workgroup> young_above: atomic<u32>;
var<workgroup> young_strength: atomic<u32>;  // in 32nds, rounded up

fn bin_of(at: vec2f) -> vec2u {
    return min(vec2u(max(at, vec2f(0)) / (BIN_SIZE * grid.cell)), grid.bins - 1);
}

fn bin_index(column: u32, row: u32) -> u32 {
    return row * (grid.bins.x + 1) + column;
}

fn is_young(ring: vec4f) -> bool {
    return ring.z < grid.reach + MIDDLE_RADIUS * grid.cell;
}

// A workgroup sorts one row of bins. It looks at every ring, so it needs nothing from the others, and one pass will do.
@compute @workgroup_size(SORTERS) @diagnostic(off, swell.zero_workgroup)
fn sort_rings(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) group: vec3u) {
    let stretch = grid.bins.x / SORTERS + 1;
    for (var bin = thread * stretch; bin < (thread + 1) * stretch; bin++) {
        atomicStore(&tallies[bin], 0);
    }
    if thread == 0 {
        atomicStore(&young_above, 0);
        atomicStore(&young_strength, 0);
    }
    workgroupBarrier();
    count_row(thread, group.y);
    workgroupBarrier();
    start_bins(thread, group.y, stretch);
    workgroupBarrier();
    fill_row(thread, group.y);
    if thread == 0 && group.y == 0 {
        // As fine as it can be, if all young rings cresting at one point are to stay under 2^30.
        sum_unit = 0x1p35f / f32(atomicLoad(&young_strength) + 1);
    }
}

fn count_row(thread: u32, row: u32) {
    var above = 0u;
    var strength = 0u;
    for (var i = thread; i < frame.ripple_count; i += SORTERS) {
        let ring = ring_of(ripple_at(i));
        if is_young(ring) {
            let bin = bin_of(ring.xy);
            if bin.y == row {
                atomicAdd(&tallies[bin.x], 1);
            }
            above += u32(bin.y < row);
            strength += u32(ceil(ring.w * 32));
        }
    }
    atomicAdd(&young_above, above);
    atomicAdd(&young_strength, strength);
}

// A running total of the counts. Each thread takes a stretch of bins.
fn start_bins(thread: u32, row: u32, stretch: u32) {
    var own = 0u;
    for (var bin = thread * stretch; bin < (thread + 1) * stretch; bin++) {
        own += atomicLoad(&tallies[bin]);
    }
    // Each round doubles the number of stretches in a thread's total.
    var total = own;
    for (var back = 1u; back < SORTERS; back *= 2) {
        totals[thread] = total;
        workgroupBarrier();
        total += select(0, totals[(thread - back) % SORTERS], thread >= back);
        workgroupBarrier();
    }
    var start = atomicLoad(&young_above) + total - own;
    for (var bin = thread * stretch; bin < min((thread + 1) * stretch, grid.bins.x + 1); bin++) {
        bin_starts[bin_index(bin, row)] = start;
        start += atomicExchange(&tallies[bin], start);
    }
}

fn fill_row(thread: u32, row: u32) {
    for (var i = thread; i < frame.ripple_count; i += SORTERS) {
        let ring = ring_of(ripple_at(i));
        let bin = bin_of(ring.xy);
        if bin.y == row {
            rings[i] = ring;
            if is_young(ring) {
                binned[atomicAdd(&tallies[bin.x], 1)] = ring;
            }
        }
    }
}
