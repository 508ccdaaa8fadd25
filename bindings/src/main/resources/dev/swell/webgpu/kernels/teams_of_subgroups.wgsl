// The teams of workgroup.wgsl, on a device with subgroups of any size.

struct Place {
    @builtin(workgroup_id) workgroup: vec3u,
    @builtin(local_invocation_index) index: u32,
    @builtin(num_subgroups) subgroups: u32,
    @builtin(subgroup_id) subgroup: u32,
    @builtin(subgroup_size) size: u32,
    @builtin(subgroup_invocation_id) lane: u32,
}

// A driver is free to leave subgroups partly empty. If it does, each thread is a team.
fn join_team(place: Place) {
    let full = place.subgroups * place.size == THREADS;
    team_size = select(1, place.size, full);
    teams = select(THREADS, place.subgroups, full);
    team = select(place.index, place.subgroup, full);
    thread = team * team_size + select(0, place.lane, full);
}

fn total_in_team(value: Number) -> Number {
    return select(value, combine_subgroup(value), team_size > 1);
}

fn sum_before_in_team(value: Number) -> Number {
    return select(Number(), subgroupExclusiveAdd(value), team_size > 1);
}
