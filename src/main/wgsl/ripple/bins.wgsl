// A counting sort of rings by where their centres are. Each is in exactly one bin, and a bin has no
// size limit, so no cluster can overflow. The rings in a run of bins along a row are one run of `binned`.

// In coarse cells. Tall bins make a search few runs; narrow ones keep the runs short.
const BIN_SIZE = vec2f(1, 3);

// Filling the bins counts these back down, which leaves them at zero for the next frame.
#scratch bin_counts: array<atomic<u32>>
#scratch bin_starts: array<u32>  // like the counts, with one more for the end of the last bin
#scratch binned: array<vec4f, 65536>

fn bin_of(at: vec2f) -> vec2u {
    return min(vec2u(max(at, vec2f(0)) / (BIN_SIZE * grid.cell)), grid.bins - 1);
}

fn count_in_bin(ring: vec4f) {
    let bin = bin_of(ring.xy);
    atomicAdd(&bin_counts[bin.y * grid.bins.x + bin.x], 1);
}

// A running total of the counts, in one workgroup. Each thread takes a stretch of bins.
const SCANNERS = 256u;
var<workgroup> totals: array<u32, SCANNERS>;

@compute @workgroup_size(SCANNERS)
fn start_bins(@builtin(local_invocation_index) thread: u32) {
    let stretch = grid.bins.x * grid.bins.y / SCANNERS + 1;
    let first = thread * stretch;
    let end = min(first + stretch, arrayLength(&bin_starts));
    var own = 0u;
    for (var bin = first; bin < end; bin++) {
        own += atomicLoad(&bin_counts[bin]);
    }
    // Each round doubles the number of stretches in a thread's total.
    var total = own;
    for (var back = 1u; back < SCANNERS; back *= 2) {
        totals[thread] = total;
        workgroupBarrier();
        total += select(0, totals[(thread - back) % SCANNERS], thread >= back);
        workgroupBarrier();
    }
    var start = total - own;
    for (var bin = first; bin < end; bin++) {
        bin_starts[bin] = start;
        start += atomicLoad(&bin_counts[bin]);
    }
}

fn put_in_bin(ring: vec4f) {
    let bin = bin_of(ring.xy);
    let index = bin.y * grid.bins.x + bin.x;
    binned[bin_starts[index] + atomicSub(&bin_counts[index], 1) - 1] = ring;
}
