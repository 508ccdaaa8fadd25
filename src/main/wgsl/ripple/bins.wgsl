// A counting sort of rings by where their centres are. Each is in exactly one bin, and a bin has no
// size limit, so no cluster can overflow. The rings in a run of bins along a row are one run of `binned`.

// In coarse cells. Tall bins make a search few runs; narrow ones keep the runs short.
const BIN_SIZE = vec2f(1, 3);

// Filling the bins counts these back down, which leaves them at zero for the next frame.
#scratch bin_counts: array<atomic<u32>>
#scratch row_counts: array<atomic<u32>>
#scratch bin_starts: array<u32>
#scratch binned: array<vec4f, 65536>

fn bin_of(at: vec2f) -> vec2u {
    return min(vec2u(max(at, vec2f(0)) / (BIN_SIZE * grid.cell)), grid.bins - 1);
}

fn count_in_bin(ring: vec4f) {
    let bin = bin_of(ring.xy);
    atomicAdd(&bin_counts[bin.y * grid.bins.x + bin.x], 1);
    atomicAdd(&row_counts[bin.y], 1);
}

// One thread for each bin, and one more for the end of the last.
@compute @workgroup_size(64)
fn start_bins(@builtin(global_invocation_id) id: vec3u) {
    if id.x <= grid.bins.x * grid.bins.y {
        let row = id.x / grid.bins.x;
        var start = 0u;
        for (var above = 0u; above < row; above++) {
            start += atomicLoad(&row_counts[above]);
        }
        for (var before = row * grid.bins.x; before < id.x; before++) {
            start += atomicLoad(&bin_counts[before]);
        }
        bin_starts[id.x] = start;
    }
}

fn put_in_bin(ring: vec4f) {
    let bin = bin_of(ring.xy);
    let index = bin.y * grid.bins.x + bin.x;
    atomicSub(&row_counts[bin.y], 1);
    binned[bin_starts[index] + atomicSub(&bin_counts[index], 1) - 1] = ring;
}
