// Each thread adds the numbers from 0 to 63 to words that other threads add to as well.
diagnostic(off, swell.zero_workgroup);

@group(0) @binding(0) var<storage, read_write> out: array<atomic<u32>>;

var<workgroup> counters: array<atomic<u32>, 256>;

@compute @workgroup_size(256)
fn in_storage(@builtin(global_invocation_id) id: vec3u) {
    for (var i = 0u; i < 64; i++) {
        atomicAdd(&out[(id.x + i * 4128) & (arrayLength(&out) - 1)], i);
    }
}

@compute @workgroup_size(256)
fn in_workgroup(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {
    atomicStore(&counters[thread], id.x);
    workgroupBarrier();
    for (var i = 0u; i < 64; i += 4) {
        atomicAdd(&counters[(thread + i) % 256], i);
        atomicAdd(&counters[(thread + i + 64) % 256], i + 1);
        atomicAdd(&counters[(thread + i + 128) % 256], i + 2);
        atomicAdd(&counters[(thread + i + 192) % 256], i + 3);
    }
    workgroupBarrier();
    atomicStore(&out[id.x], atomicLoad(&counters[thread]));
}
