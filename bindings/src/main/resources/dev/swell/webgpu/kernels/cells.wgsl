// The memory that workgroup.wgsl needs, for a kernel that has no other use for it.
var<workgroup> cells: array<Number, THREADS>;

fn cell(index: u32) -> Number {
    return cells[index];
}

fn set_cell(index: u32, value: Number) {
    cells[index] = value;
}
