// The teams of workgroup.wgsl, on a device with subgroups of any size.

struct Group {
    @builtin(workgroup_id) id: vec3u,
    @builtin(num_subgroups) subgroups: u32,
    @builtin(subgroup_size) subgroup_size: u32,
}

struct Place {
    @builtin(local_invocation_index) index: u32,
    @builtin(subgroup_id) subgroup: u32,
    @builtin(subgroup_invocation_id) lane: u32,
}

// Returns the count of teams. A driver is free to leave subgroups partly empty. If it does, each thread is a team.
fn join_team(group: Group, place: Place) -> u32 {
    let full = group.subgroups * group.subgroup_size == THREADS;
    team_size = select(1, group.subgroup_size, full);
    team = select(place.index, place.subgroup, full);
    thread = team * team_size + select(0, place.lane, full);
    return select(THREADS, group.subgroups, full);
}

fn total_in_team(value: Number) -> Number {
    return select(value, combine_subgroup(value), team_size > 1);
}

fn sum_before_in_team(value: Number) -> Number {
    return select(Number(), subgroupExclusiveAdd(value), team_size > 1);
}
