// The least that a dispatch can do and be seen to have run.

@group(0) @binding(0) var<storage, read_write> out: u32;

@compute @workgroup_size(1)
fn main() {
    out++;
}
